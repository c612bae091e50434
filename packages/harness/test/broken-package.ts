import { readFile } from "node:fs/promises";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { packageName } from "@open-pets/support";
import { packFiles } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { model, pi, tools, user } from "../src/steps/index.ts";

/** Packs `broken-extension.ts` into a tarball in a temporary directory. */
export async function createBrokenPackage(manifestOverrides = {}) {
  const manifest = {
    name: packageName,
    version: "1.0.0",
    type: "module",
    pi: { extensions: ["./dist/extension.js"] },
    dependencies: { "@open-pets/client": "*" },
    ...manifestOverrides,
  };
  const source = await readFile(join(import.meta.dirname, "broken-extension.ts"), "utf8");
  const files = new Map([
    ["package.json", Buffer.from(JSON.stringify(manifest))],
    ["dist/extension.js", Buffer.from(stripTypeScriptTypes(source))],
  ]);
  const directory = await createTempDirectory("broken é ");
  return { ...directory, tarball: await packFiles(files, join(directory.path, "package.tgz")) };
}

/** Returns a scenario with no pet assertion, so that only an invariant can fail it. */
export function createFaultScenario(fault, { env = {}, lastSteps = [] } = {}) {
  const runSteps = [user.sendPrompt(), model.callTools(tools.readFile), model.sendReply(), pi.waitForRunEnd()];
  return {
    name: fault.replace(/\W+/g, "-"),
    title: fault,
    env: { FAULT: fault, ...env },
    steps: [user.startPi(), runSteps, lastSteps, user.quitPi()],
  };
}
