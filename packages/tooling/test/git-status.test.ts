import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listChangedPaths } from "../src/git-status.ts";
import { runOrThrow } from "../src/run-or-throw.ts";
import { createTempDirectory } from "../src/temp-directory.ts";

const { signal } = new AbortController();

test("lists each changed file by its exact path, although git is configured to hide untracked files", async () => {
  await using directory = await createTempDirectory("repository-");
  const root = directory.path;
  const runGit = (...args) => runOrThrow("run git", ["git", ...args], { cwd: root, signal });
  await runGit("init");
  await runGit("config", "status.showUntrackedFiles", "no");
  await mkdir(join(root, "records"));
  await writeFile(join(root, "records", "new é.json"), "");
  await writeFile(join(root, "staged.ts"), "");
  await runGit("add", "staged.ts");
  expect(await listChangedPaths(root, signal)).toEqual(["staged.ts", "records/new é.json"]);
});

test("an unreadable repository is an error, not a clean tree", async () => {
  await using directory = await createTempDirectory("repository-");
  await writeFile(join(directory.path, ".git"), "");
  await expect(listChangedPaths(directory.path, signal)).rejects.toThrow("Could not read the git status");
});
