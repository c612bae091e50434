import { createServer } from "node:net";
import { join } from "node:path";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { PreconditionError } from "@open-pets/tooling/program";
import { runCommand } from "@open-pets/tooling/run-command";
import { overrideManifest, unpackFiles } from "@open-pets/tooling/tarball";
import { execa } from "execa";
import type { ScenarioContext } from "./context.ts";

/** Returns the checkout, uncommitted changes included, or else the unpacked prebuilt tarball that is under test. */
async function prepareWorkTree({ config: { packages }, sandbox }: ScenarioContext): Promise<string> {
  if (!packages?.isPrebuilt) return checkoutRoot;
  const directory = join(sandbox.root, "tarball");
  // npm would resolve `devDependencies`, which the loopback registry does not serve.
  await unpackFiles(overrideManifest(packages.extension, { devDependencies: undefined }), directory);
  return directory;
}

export interface ServedRepository {
  url: string;
  /** Adds an empty commit to the default branch, and returns its hash. */
  addCommit(): Promise<string>;
}

/** Serves the package as a git repository on loopback. */
export async function serveRepository(context: ScenarioContext): Promise<ServedRepository> {
  const { root, env } = context.sandbox;
  const cwd = await prepareWorkTree(context);
  // These commands do not involve the extension, so a failure is not a scenario failure.
  async function runGit(...args: string[]): Promise<string> {
    const { ok, stdout, output } = await runCommand(["git", ...args], { cwd, env, signal: context.config.signal });
    if (!ok)
      throw new PreconditionError(`git cannot serve the repository. Install git, with \`git daemon\`.\n${output}`);
    return stdout.trim();
  }

  const repositoryPath = "openpets/openpets-for-pi";
  const basePath = join(root, "served");
  const repositoryArgs = ["--git-dir", join(basePath, repositoryPath), "--work-tree", cwd];
  const identityArgs = ["-c", "user.name=smoke", "-c", "user.email=smoke@example.invalid"];
  async function addCommit(): Promise<string> {
    await runGit(...identityArgs, ...repositoryArgs, "commit", "--quiet", "--allow-empty", "--message", "The package");
    return runGit(...repositoryArgs, "rev-parse", "HEAD");
  }
  await runGit("init", "--quiet", "--bare", join(basePath, repositoryPath));
  // Compression and the search for deltas are most of the CPU time of a commit and a clone.
  await runGit(...repositoryArgs, "config", "core.compression", "0");
  await runGit(...repositoryArgs, "config", "pack.window", "0");
  await runGit(...repositoryArgs, "add", "--all");
  await addCommit();

  // One `--inetd` daemon for each connection, because `git daemon` cannot listen on an ephemeral port.
  const server = createServer((socket) => {
    const args = ["daemon", "--inetd", "--export-all", "--log-destination=none", `--base-path=${basePath}`];
    const daemon = execa("git", args, { env, extendEnv: false, buffer: false, reject: false, killDescendants: true });
    socket.on("error", () => socket.destroy());
    daemon.stdout.pipe(socket).pipe(daemon.stdin);
    context.resources.defer(async () => {
      daemon.kill();
      socket.destroy();
      await daemon;
    });
  });
  const url = `git://${context.resources.use(await listenOnLoopback(server)).address}/${repositoryPath}`;
  await runGit("ls-remote", url);
  return { url, addCommit };
}
