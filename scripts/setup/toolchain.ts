// Installs pnpm and the dependencies into the clone. It runs before they exist, so it imports only Node's built-ins.
import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getSpawnArguments } from "./spawn-arguments.ts";

const rootDirectory = join(import.meta.dirname, "..", "..");
const lockTimeoutMs = 600_000;
const lockRetryMs = 250;

const logProgress = (text: string): void => console.error(`set-up: ${text}`);

function prependPath(directory: string): void {
  process.env.PATH = [directory, process.env.PATH].join(delimiter);
}

function runInstaller(command: string, ...args: string[]): void {
  // stdout goes to stderr, so that `--json` output stays valid on a first run.
  const { status } = spawnSync(...getSpawnArguments(command, args, { cwd: rootDirectory, stdio: [null, 2, 2] }));
  if (status !== 0) {
    throw new Error(`\`${command} ${args.join(" ")}\` failed. Fix what it reports, then run this again.`);
  }
}

/** Serializes set-ups of one clone. The lock is a listening port, which a crash cannot leave behind. */
async function acquireLock(): Promise<Server> {
  const port = 20_000 + (hash("sha256", rootDirectory, "buffer").readUInt16BE() % 10_000);
  for (let waitedMs = 0; waitedMs < lockTimeoutMs; waitedMs += lockRetryMs) {
    const server = createServer().listen(port, "127.0.0.1");
    if (await once(server, "listening").catch(() => false)) return server;
    if (waitedMs === 0) logProgress(`waiting for another set-up of this clone (it holds port ${port})`);
    await sleep(lockRetryMs);
  }
  throw new Error(
    `port ${port} stayed in use for 10 minutes. Terminate the process that holds it, then run this again.`,
  );
}

/** Calls `install` unless the stamp in `directory` equals `expected`. The stamp is written last, so an interrupted install is repeated. */
async function ensureInstalled(directory: string, expected: string, install: () => void): Promise<void> {
  const stampFile = join(directory, ".installed");
  const isInstalled = (): boolean => existsSync(stampFile) && readFileSync(stampFile, "utf8") === expected;
  if (isInstalled()) return;
  await using _lock = await acquireLock();
  if (isInstalled()) return;
  install();
  writeFileSync(stampFile, expected);
}

function getGlobalPnpmVersion(): string | undefined {
  const options = { cwd: rootDirectory, encoding: "utf8" as const };
  return spawnSync(...getSpawnArguments("pnpm", ["--version"], options)).stdout?.trim();
}

async function ensurePnpm(): Promise<void> {
  const specifier: string = JSON.parse(readFileSync(join(rootDirectory, "package.json"), "utf8")).packageManager;
  const directory = join(rootDirectory, ".tools", "pnpm");
  if (!existsSync(directory) && `pnpm@${getGlobalPnpmVersion()}` === specifier) return;
  await ensureInstalled(directory, specifier, () => {
    logProgress(`installing ${specifier} into .tools/`);
    rmSync(directory, { recursive: true, force: true });
    mkdirSync(directory, { recursive: true });
    // pnpm's install script links its native executable, and npm 12 runs only the scripts that this field allows.
    writeFileSync(join(directory, "package.json"), JSON.stringify({ allowScripts: { pnpm: true } }));
    runInstaller("npm", "install", "--prefix", directory, "--loglevel=error", specifier);
  });
  prependPath(join(directory, "node_modules", ".bin"));
}

async function ensureDependencies(): Promise<void> {
  const lockfileHash = hash("sha256", readFileSync(join(rootDirectory, "pnpm-lock.yaml")));
  const directory = join(rootDirectory, "node_modules");
  // `npm install`, which prepares a clone for `pi install .`, prunes what pnpm hoisted, and pnpm does not detect that.
  const npmLockfile = join(directory, ".package-lock.json");
  // An install without `--recursive` unlinks the hoisted tools.
  const hasHoistedTools = existsSync(join(directory, ".bin", "zx"));
  if (existsSync(npmLockfile) || !hasHoistedTools) rmSync(join(directory, ".installed"), { force: true });
  await ensureInstalled(directory, `${lockfileHash} ${rootDirectory}`, () => {
    logProgress("installing dependencies");
    if (existsSync(npmLockfile)) rmSync(directory, { recursive: true });
    // These override `recursiveInstall` and `trustLockfile`, which pnpm-workspace.yaml sets for `pi install git:…`.
    // pnpm 11.0 rejects `--no-trust-lockfile`, but ignores an unknown `--config.*`.
    const workspaceFlags = ["--recursive", "--config.trust-lockfile=false"];
    runInstaller("pnpm", "install", ...workspaceFlags, "--frozen-lockfile", "--config.confirm-modules-purge=false");
  });
  prependPath(join(directory, ".bin"));
}

/** Installs what is missing, and puts this Node, pnpm and the repository's tools first on `PATH`. */
export async function installToolchain(): Promise<void> {
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  prependPath(dirname(process.execPath));
  await ensurePnpm();
  await ensureDependencies();
}
