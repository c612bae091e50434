import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { expect, test } from "vitest";
import { readSecrets } from "../../release/npm-config.ts";

test("readSecrets finds credentials in .npmrc files, their variable references and the environment", async () => {
  await using directory = await createTempDirectory("openpets-settings-");
  const userconfig = join(directory.path, "user.npmrc");
  await writeFile(userconfig, '//127.0.0.1:1/:_authToken = "in-the-user-file"\r\n_auth=\r\nfund=false\r\n');
  await writeFile(join(directory.path, ".npmrc"), `//127.0.0.1:1/:_password=\${ANY_NAME}\n`);
  const env = {
    ANY_NAME: "by-reference",
    NODE_AUTH_TOKEN: "in-the-environment",
    npm_config_otp: "123456",
    A: "public",
  };
  expect(await readSecrets({ userconfig }, { cwd: directory.path, env })).toEqual([
    "in-the-environment",
    "in-the-user-file",
    "by-reference",
    "123456",
  ]);
});
