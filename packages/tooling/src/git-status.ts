import { runOrThrow } from "./run-or-throw.ts";

/** Lists every modified, staged or untracked file of the repository at `root`, whatever the user's git configuration. */
export async function listChangedPaths(root: string, signal: AbortSignal): Promise<string[]> {
  // Without `--no-optional-locks`, `git status` rewrites the index.
  const status = await runOrThrow(
    "read the git status",
    ["git", "--no-optional-locks", "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"],
    { cwd: root, signal },
  );
  return status.split("\0").flatMap((entry) => entry.slice("XY ".length) || []);
}
