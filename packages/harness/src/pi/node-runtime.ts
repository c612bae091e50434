import { hash } from "node:crypto";
import { access, constants, realpath, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { PreconditionError } from "@open-pets/tooling/program";
import { type Command, runCommand } from "@open-pets/tooling/run-command";
import semver from "semver";
import { z } from "zod";
import { ensureToolDirectory } from "./install.ts";

/** A Node executable that Pi runs on. */
export interface NodeRuntime {
  executable: string;
  version: string;
  /** Identifies the build, because a start-up snapshot loads only in the build that wrote it. */
  buildInfo: object;
}

const harnessNode: NodeRuntime = {
  executable: process.execPath,
  version: process.versions.node,
  buildInfo: { execPath: process.execPath, versions: process.versions, arch: process.arch },
};

/** The lower bound of `engines.node` in the extension and in the pinned Pi. */
const minimumNodeVersion = "22.19.0";

const buildInfoExpression =
  "JSON.stringify({ execPath: process.execPath, versions: process.versions, arch: process.arch })";
const buildInfoSchema = z.looseObject({
  // Bun also reports a `node` version.
  versions: z.looseObject({ node: z.string().refine(semver.valid), bun: z.never().optional() }),
});

/** Expands `~` in `path` and makes it absolute. Returns `undefined` unless it is an executable file. */
export async function resolveExecutable(path: string): Promise<string | undefined> {
  const file = resolve(path.replace(/^~(?=[/\\])/, homedir()));
  return access(file, constants.X_OK).then(
    async () => ((await stat(file)).isFile() ? file : undefined),
    () => undefined,
  );
}

function parseBuildInfo(stdout: string): z.infer<typeof buildInfoSchema> | undefined {
  try {
    return buildInfoSchema.parse(JSON.parse(stdout));
  } catch {
    return undefined;
  }
}

/** Validates the `path` of `--node`, and queries that executable's version. */
export async function resolveNodeRuntime(path: string, signal: AbortSignal): Promise<NodeRuntime> {
  const file = await resolveExecutable(path);
  if (file === undefined) {
    throw new PreconditionError(`--node "${path}" is not an executable file. Pass the path of a Node executable.`);
  }
  const executable = await realpath(file);
  if (!/^node(\.exe)?$/i.test(basename(executable))) {
    throw new PreconditionError(
      `--node "${path}" must be a file named node, or a symlink to one, because npm looks up that name on PATH.`,
    );
  }
  // With an empty environment, as in the sandbox, where a version manager's shim may not work.
  const { ok, stdout, output } = await runCommand([executable, "--print", buildInfoExpression], {
    cwd: checkoutRoot,
    signal,
    env: {},
  });
  const buildInfo = ok ? parseBuildInfo(stdout) : undefined;
  if (buildInfo === undefined) {
    throw new PreconditionError(
      `--node "${path}" did not report a Node version. Pass the path of a Node executable.\n${output}`,
    );
  }
  const version = buildInfo.versions.node;
  if (semver.lt(version, minimumNodeVersion)) {
    throw new PreconditionError(`--node "${path}" is Node ${version}. Pi needs Node ${minimumNodeVersion} or later.`);
  }
  return { executable, version, buildInfo };
}

/** A process that lives for a second gains nothing from optimizing compilers or young-generation collection. */
const fastStartFlags = ["--no-opt", "--no-maglev", "--liftoff-only", "--min-semi-space-size=64"];

/**
 * Returns a command for `node` that starts Pi with about 25% less CPU time. Its snapshot is of an empty program: it
 * contains only Node's compiled built-in modules, which some builds otherwise compile at each start.
 */
export async function createNodeCommand(signal: AbortSignal, node: NodeRuntime = harnessNode): Promise<Command> {
  const command: Command = [node.executable, ...fastStartFlags];
  const cacheKey = hash("sha256", JSON.stringify([node.buildInfo, fastStartFlags])).slice(0, 12);
  const snapshotDirectory = await ensureToolDirectory(`node-snapshots/${cacheKey}`, async (cwd) => {
    await writeFile(join(cwd, "empty.cjs"), "");
    const { ok, output } = await runCommand(
      [...command, "--snapshot-blob=node.blob", "--build-snapshot", "empty.cjs"],
      {
        cwd,
        signal,
        env: {},
      },
    );
    if (!ok)
      throw new PreconditionError(`Node ${node.version} could not write its start-up snapshot into .tools.\n${output}`);
  });
  return [...command, `--snapshot-blob=${join(snapshotDirectory, "node.blob")}`];
}
