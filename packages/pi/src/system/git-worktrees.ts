// Reads git's administrative files, as described in gitrepository-layout(5), because spawning git is slow.
import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { isNotFoundError, readTextFile, resolveExistingPrefix } from "./files.ts";

export interface Worktrees {
  /** The root of the worktree that contains the directory. */
  current: string;
  /** Undefined if the repository is bare. */
  main: string | undefined;
  /** The roots of the linked worktrees, sorted. */
  linked: string[];
}

const maxPointerBytes = 8192;

/** Returns the path that `file` holds, which may be relative to the file's directory. */
async function readPointer(file: string): Promise<string> {
  const text = await readTextFile(file, maxPointerBytes);
  return resolveExistingPrefix(resolve(dirname(file), text.replace(/^gitdir: |[\r\n]+$/g, "")));
}

/** Returns the repository's common directory, if `directory` is the root of a worktree and not of a submodule. */
async function findCommonDirectory(directory: string): Promise<string | undefined> {
  const gitPath = join(directory, ".git");
  return readPointer(gitPath).then(
    (gitDirectory) => readPointer(join(gitDirectory, "commondir")).catch(() => undefined),
    // A `.git` that cannot be read as a file is the common directory itself.
    (error) => (isNotFoundError(error) ? undefined : gitPath),
  );
}

/** Returns the worktrees of the repository that contains the real path `directory`, if any. */
export async function findWorktrees(directory: string): Promise<Worktrees | undefined> {
  const commonDirectory = await findCommonDirectory(directory);
  if (commonDirectory === undefined)
    return directory === dirname(directory) ? undefined : findWorktrees(dirname(directory));

  const linked: string[] = [];
  for (const name of await readdir(join(commonDirectory, "worktrees")).catch(() => [])) {
    const gitFile = await readPointer(join(commonDirectory, "worktrees", name, "gitdir")).catch(() => undefined);
    if (gitFile) linked.push(dirname(gitFile));
  }
  const main = basename(commonDirectory) === ".git" ? dirname(commonDirectory) : undefined;
  return { current: directory, main, linked: linked.sort() };
}
