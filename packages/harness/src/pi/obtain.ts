import { readFile, realpath } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { oldestPiVersion, pinnedPiVersion } from "@open-pets/support";
import { createIsolatedEnv } from "@open-pets/tooling/isolated-env";
import { PreconditionError } from "@open-pets/tooling/program";
import { type Command, runCommand } from "@open-pets/tooling/run-command";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import semver from "semver";
import { ensurePiInstalled } from "./install.ts";
import { createNodeCommand, type NodeRuntime, resolveExecutable } from "./node-runtime.ts";
import { ensureOhMyPiInstalled, type OhMyPi, ohMyPiPrefix } from "./oh-my-pi.ts";
import { fetchPiReleasesOrThrow } from "./releases.ts";
import { ensureStandalonePi } from "./standalone.ts";

export interface PiCli {
  command: Command;
  /** The output of `pi --version`. */
  version: string;
  /** Compiled with Bun. Records describe the npm build, so its results are not recorded. */
  standalone?: boolean;
  /** Set for oh-my-pi, whose own version `version` then is. Its results are not recorded. */
  ohMyPi?: OhMyPi;
  /** The runtime of `--node`. Without it, Pi runs on the harness's Node. */
  node?: NodeRuntime;
}

/** Environment variables that disable Pi's network access. */
export const offlinePiEnv = { PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1", PI_TELEMETRY: "0" } as const;

/** Returns an isolated, offline environment. `node` comes first on PATH, for npm and `#!/usr/bin/env node` scripts. */
export function createPiEnv(home: string, registryUrl: string, node: NodeRuntime | undefined): Record<string, string> {
  const env: Record<string, string> = { ...createIsolatedEnv(home, registryUrl), ...offlinePiEnv };
  return node ? { ...env, PATH: [dirname(node.executable), env.PATH].join(delimiter) } : env;
}

function verifyMinimumVersion(version: string): void {
  if (semver.lt(version, oldestPiVersion))
    throw new PreconditionError(`Pi ${version} is too old. Use Pi ${oldestPiVersion} or later.`);
}

/** Resolves a version number or `latest`. Returns `null` for any other `piSpec`, such as a path. */
export async function resolvePiVersion(piSpec: string, signal: AbortSignal): Promise<string | null> {
  const normalizedSpec = piSpec.trim().toLowerCase();
  if (normalizedSpec === "latest") return (await fetchPiReleasesOrThrow(signal)).latest;
  return semver.valid(piSpec.trim()) ?? semver.clean(normalizedSpec);
}

const standalonePrefix = /^\s*standalone:/i;
/** Whether `piSpec` names a build other than the npm one that records describe. */
export const isUnrecordedBuild = (piSpec: string): boolean =>
  standalonePrefix.test(piSpec) || ohMyPiPrefix.test(piSpec);

async function createPackageCommand(packageRoot: string, signal: AbortSignal, node?: NodeRuntime): Promise<Command> {
  const { bin, engines, version } = JSON.parse(await readFile(join(packageRoot, "package.json"), "utf8"));
  if (node && !semver.satisfies(node.version, engines?.node ?? "*", { includePrerelease: true })) {
    throw new PreconditionError(`Pi ${version} needs Node ${engines.node}, but --node is Node ${node.version}.`);
  }
  // npm creates no symlinks, so Node can skip resolving the real path of each module.
  return [...(await createNodeCommand(signal, node)), "--preserve-symlinks", join(packageRoot, bin.pi)];
}

async function createPathCommand(path: string): Promise<Command> {
  const file = await resolveExecutable(path);
  if (file !== undefined) return [file];
  throw new PreconditionError(
    `Invalid Pi "${path}": expected a full version such as ${oldestPiVersion}, "latest", or the path of an executable file.`,
  );
}

async function queryPiVersion(command: Command, signal: AbortSignal, node?: NodeRuntime): Promise<string> {
  await using home = await createTempDirectory("pi-smoke-");
  const env = createPiEnv(home.path, "http://127.0.0.1/", node);
  // `output` includes stderr, where old versions print the version.
  const { ok, output } = await runCommand([...command, "--version"], {
    cwd: home.path,
    env,
    signal,
    timeoutMs: 60_000,
  });
  const version = output
    .split("\n")
    .map((line) => semver.clean(line))
    .find(Boolean);
  if (!ok || !version)
    throw new PreconditionError(`\`${command.at(-1)} --version\` failed or printed no version.\n${output}`);
  verifyMinimumVersion(version);
  return version;
}

/**
 * `piSpec` is a version or `latest`, optionally prefixed with `standalone:`, or `oh-my-pi:<version>`, or the path of
 * an executable. A version is installed once, into `.tools`; `onInstall` is called before that.
 */
export async function obtainPi(
  piSpec: string,
  signal: AbortSignal,
  { node, onInstall }: { node?: NodeRuntime; onInstall?: (version: string) => void } = {},
): Promise<PiCli> {
  if (ohMyPiPrefix.test(piSpec)) {
    const version = semver.clean(piSpec.replace(ohMyPiPrefix, ""));
    if (!version)
      throw new PreconditionError(`Invalid Pi "${piSpec}": expected a full version, as in oh-my-pi:19.9.4.`);
    return { ...(await ensureOhMyPiInstalled(version, signal, onInstall)), version };
  }
  const versionOrPath = piSpec.replace(standalonePrefix, "").trim();
  const standalone = standalonePrefix.test(piSpec);
  const version = await resolvePiVersion(versionOrPath, signal);
  let command: Command;
  if (version) {
    verifyMinimumVersion(version);
    const packageRoot = await ensurePiInstalled(version, signal, onInstall);
    command = standalone
      ? [await ensureStandalonePi(version, packageRoot, signal)]
      : await createPackageCommand(packageRoot, signal, node);
  } else if (standalone) {
    throw new PreconditionError(
      `Invalid Pi version "${versionOrPath}": expected a full one, as in standalone:${pinnedPiVersion}.`,
    );
  } else {
    command = await createPathCommand(versionOrPath);
  }
  return { command, version: await queryPiVersion(command, signal, node), standalone, node };
}

/** Returns a command that runs `program` with the path of the SDK. If `pi` is no npm package, installs its version. */
export async function createSdkCommand(pi: PiCli, program: string, signal: AbortSignal): Promise<Command> {
  const entryFile = await realpath(pi.command.at(-1) ?? "");
  const packageRoot =
    entryFile.match(/^(.*[/\\]pi-coding-agent)[/\\]dist[/\\]/)?.[1] ?? (await ensurePiInstalled(pi.version, signal));
  return [...(await createNodeCommand(signal, pi.node)), program, join(packageRoot, "dist", "index.js")];
}
