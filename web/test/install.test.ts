import { execFileSync } from "node:child_process";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { piCommands } from "@open-pets/support";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { formatScriptCommand, getInstallCommands } from "../src/install/commands.ts";
import { findRepositoryUrl, verifyRepositoryUrl } from "../src/install/repository.ts";

const repositoryUrl = "https://git.example/team/pets";

test("the repository URL precedence is OPENPETS_REPOSITORY_URL, GitHub Actions, then the git remote", async () => {
  await using clone = await mkdtempDisposable(join(tmpdir(), "openpets-site-"));
  const runGit = (...args) => execFileSync("git", args, { cwd: clone.path });
  expect(findRepositoryUrl(clone.path, {})).toBeUndefined();
  runGit("init", "--quiet");
  runGit("remote", "add", "fork", "git@git.example:me/pets.git");
  expect(findRepositoryUrl(clone.path, {})).toBe("https://git.example/me/pets");
  runGit("remote", "add", "origin", "https://me:hunter2@git.example/team/pets.git");
  expect(findRepositoryUrl(clone.path, { OPENPETS_REPOSITORY_URL: " " })).toBe(repositoryUrl);

  const actionsEnv = { GITHUB_SERVER_URL: "https://hub.example", GITHUB_REPOSITORY: "a/b" };
  expect(findRepositoryUrl(clone.path, actionsEnv)).toBe("https://hub.example/a/b");
  expect(findRepositoryUrl(clone.path, { ...actionsEnv, OPENPETS_REPOSITORY_URL: repositoryUrl })).toBe(repositoryUrl);
  expect(() => findRepositoryUrl(clone.path, { OPENPETS_REPOSITORY_URL: "pets" })).toThrow("OPENPETS_REPOSITORY_URL");
});

test("only a local preview may be built without a repository URL", () => {
  expect(() => verifyRepositoryUrl(undefined, "https://pets.example")).toThrow("OPENPETS_REPOSITORY_URL");
  expect(() => verifyRepositoryUrl(repositoryUrl, "https://pets.example")).not.toThrow();
  expect(() => verifyRepositoryUrl(undefined, "http://localhost:4321")).not.toThrow();
  expect(() => verifyRepositoryUrl(undefined, undefined)).not.toThrow();
});

describe("displayed commands", () => {
  test("equal the harness's commands after a release", () => {
    expect(piCommands).toMatchObject(
      getInstallCommands({ isReleased: true, isWithdrawn: false, repositoryUrl, checkoutRoot: "/clone" }),
    );
  });

  test("contain the repository URL and no local path before a release", () => {
    const context = { isReleased: false, isWithdrawn: false, repositoryUrl, checkoutRoot: "/home/me" };
    expect(getInstallCommands(context).install).toBe("pi install git:git.example/team/pets");
    expect(JSON.stringify([getInstallCommands(context), formatScriptCommand(context, "a.mjs")])).not.toContain(
      "/home/me",
    );
  });

  test.each(["/home/me/my clone", "/it's $HOME; `x`", "C:\\Users\\me"])(
    "quote %s as one argument in a preview",
    (checkoutRoot) => {
      const context = { isReleased: false, isWithdrawn: false, repositoryUrl: undefined, checkoutRoot };
      for (const command of Object.values(getInstallCommands(context)))
        expect(split(command).at(-1)).toBe(checkoutRoot);
      expect(split(formatScriptCommand(context, "a.mjs"))).toEqual(["node", `${checkoutRoot}/scripts/a.mjs`]);
    },
  );
});
