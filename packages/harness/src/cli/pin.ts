import { readFileSync, renameSync } from "node:fs";
import { cp, glob, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { isTargetPi, readWorkspacePatterns, writePinnedPiVersion } from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { PreconditionError } from "@open-pets/tooling/program";
import { type ExecResult, runCommand } from "@open-pets/tooling/run-command";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { resolvePiVersion } from "../pi/obtain.ts";
import type { Options } from "./options.ts";

const workspaceFileName = "pnpm-workspace.yaml";
/** The files that a pin edits. The lockfile is last: the set-up fails on one that is ahead of the catalog. */
export const pinFileNames = [workspaceFileName, "pnpm-lock.yaml"];
const installTimeoutMs = 600_000;

/** Copies the files that `pnpm install` reads. */
async function copyManifests(root: string, destination: string): Promise<void> {
  const manifests = readWorkspacePatterns(join(root, workspaceFileName)).map((pattern) => `${pattern}/package.json`);
  const patterns = [...pinFileNames, "package.json", ".npmrc", "patches", ...manifests];
  for await (const path of glob(patterns, { cwd: root })) {
    await cp(join(root, path), join(destination, path), { recursive: true });
  }
}

/**
 * Updates the lockfile in `cwd`, and the settings that a new Pi may need. pnpm itself adds a version that is below its
 * default minimum release age to `minimumReleaseAgeExclude`.
 */
async function installWorkspace(cwd: string, signal: AbortSignal): Promise<ExecResult> {
  const options = { cwd, signal, timeoutMs: installTimeoutMs };
  const installCommand = ["pnpm", "install", "--recursive", "--no-frozen-lockfile"] as const;
  const result = await runCommand(installCommand, options);
  if (!result.output.includes("ERR_PNPM_IGNORED_BUILDS")) return result;
  // The workspace uses only Pi's types, so a new dependency's install script is denied in `allowBuilds`.
  const { stdout } = await runCommand(["pnpm", "ignored-builds"], options);
  const pendingList = /Awaiting approval:\n(?: +.*\n?)*/.exec(stripVTControlCharacters(stdout))?.[0] ?? "";
  const denyFlags = [...pendingList.matchAll(/^ +(\S+)/gm)].map(([, name]) => `--allow-build=!${name}`);
  return await runCommand([...installCommand, ...denyFlags], options);
}

/**
 * Pins Pi `version` in the workspace at `root`, and returns the names of the files that changed.
 * It installs in a temporary copy, so that a failure or an interruption leaves `root` unchanged.
 */
export async function pinPi(root: string, version: string, signal: AbortSignal): Promise<string[]> {
  if (!isTargetPi(version)) {
    throw new PreconditionError(
      `Pi ${version} cannot be pinned: it is a prerelease, or outside the targets in packages/support/src/targets.ts.`,
    );
  }
  // On the file system of `root`, so that pnpm can hard-link and the renames are atomic.
  const toolsDirectory = join(root, ".tools");
  await mkdir(toolsDirectory, { recursive: true });
  await using copy = await createTempDirectory(".pinning-", toolsDirectory);
  await copyManifests(root, copy.path);
  writePinnedPiVersion(join(copy.path, workspaceFileName), version);
  const result = await installWorkspace(copy.path, signal);
  if (!result.ok)
    throw new PreconditionError(`pnpm could not install Pi ${version}. No file was changed.\n${result.output}`);

  // Synchronous, so that no signal handler runs between the renames.
  const changedNames = pinFileNames.filter(
    (name) => !readFileSync(join(copy.path, name)).equals(readFileSync(join(root, name))),
  );
  for (const name of changedNames) renameSync(join(copy.path, name), join(root, name));
  return changedNames;
}

/** Implements `--pin`, and returns the exit code. */
export async function runPinCommand(piSpec: string, { json }: Options, signal: AbortSignal): Promise<number> {
  const version = (await resolvePiVersion(piSpec, signal)) ?? piSpec;
  console.error(`Pinning Pi ${version}`);
  const changedNames = await pinPi(checkoutRoot, version, signal);
  console.error(changedNames.length > 0 ? `Updated ${changedNames.join(" and ")}.` : "It was already pinned.");
  // A new process, whose set-up installs the new lockfile and whose modules read the new pin.
  const statusArgs = [join(checkoutRoot, "scripts", "pi-smoke.mjs"), "--status", ...(json ? ["--json"] : [])];
  const { exitCode = 2 } = await execa(process.execPath, statusArgs, {
    stdio: "inherit",
    reject: false,
    cancelSignal: signal,
  });
  signal.throwIfAborted();
  return exitCode;
}
