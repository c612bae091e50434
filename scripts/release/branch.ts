import { type ExecResult, runCommand } from "@open-pets/tooling/run-command";
import type { Problem } from "./results.ts";

const releaseBranch = "main";

/** Checks that `root` is on `main` and not behind its remote. Queries the remote with `ls-remote`, without fetching. */
export async function findBranchProblems(root: string, signal: AbortSignal): Promise<Problem[]> {
  const runGit = (...args: string[]): Promise<ExecResult> => runCommand(["git", ...args], { cwd: root, signal });
  const branch = (await runGit("branch", "--show-current")).stdout;
  if (branch !== releaseBranch) {
    const message = `Releases require the branch ${releaseBranch}, but HEAD is ${branch ? `on the branch ${branch}` : "detached"}.`;
    return [{ message, fix: `merge the changes to release, then \`git switch ${releaseBranch}\`` }];
  }

  const trackedRemote = (await runGit("config", `branch.${releaseBranch}.remote`)).stdout;
  const remotes = (await runGit("remote")).stdout.split("\n").filter(Boolean);
  const remote = [trackedRemote, "origin"].find((name) => remotes.includes(name)) ?? remotes[0];
  if (remote === undefined) return [];

  const lsRemoteResult = await runGit("ls-remote", "--", remote, `refs/heads/${releaseBranch}`);
  if (!lsRemoteResult.ok) {
    const message = `Could not query the remote ${remote}, so ${releaseBranch} may be behind it.`;
    return [{ message, fix: `run this again once \`git ls-remote ${remote}\` succeeds` }];
  }
  const [remoteCommit] = lsRemoteResult.stdout.split("\t");
  if (!remoteCommit || (await runGit("merge-base", "--is-ancestor", remoteCommit, "HEAD")).ok) return [];
  const message = `${releaseBranch} is behind ${remote}/${releaseBranch}.`;
  return [{ message, fix: `\`git pull ${remote} ${releaseBranch}\`` }];
}
