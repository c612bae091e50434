import { listChangedPaths } from "@open-pets/tooling/git-status";
import { runOrThrow } from "@open-pets/tooling/run-or-throw";

export interface Repository {
  getHeadCommit(): Promise<string>;
  /** Lists every modified, staged or untracked file. */
  listChangedPaths(): Promise<string[]>;
  /** Maps each tag name to its commit. */
  listTags(): Promise<Map<string, string>>;
  createTag(name: string, commit: string): Promise<void>;
  writeArchive(commit: string, outputPath: string): Promise<void>;
}

export function openRepository(root: string, signal: AbortSignal): Repository {
  const runGit = (action: string, ...args: string[]): Promise<string> =>
    runOrThrow(action, ["git", ...args], { cwd: root, signal });
  return {
    getHeadCommit: () => runGit("resolve HEAD; a release needs a git clone", "rev-parse", "--verify", "HEAD"),
    listChangedPaths: () => listChangedPaths(root, signal),
    async listTags() {
      const format = "%(refname:strip=2) %(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)";
      const output = await runGit("list the tags", "for-each-ref", `--format=${format}`, "refs/tags");
      return new Map(output.split("\n").map((line) => line.split(" ") as [string, string]));
    },
    async createTag(name, commit) {
      // Unlike `git tag`, `update-ref` needs no identity, key or editor. The empty old value forbids moving a tag.
      await runGit(`create the tag ${name}`, "update-ref", `refs/tags/${name}`, commit, "");
    },
    async writeArchive(commit, outputPath) {
      await runGit(`archive commit ${commit}`, "archive", "--format=tar", `--output=${outputPath}`, commit);
    },
  };
}
