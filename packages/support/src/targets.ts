import semver from "semver";
import { readPinnedPiVersion, resolveWorkspaceFile } from "./pinned-pi.ts";
import type { OsName, SupportRecord } from "./schema.ts";

export const packageName = "@open-pets/pi";
export const clientPackageName = "@open-pets/client";

/** The Pi versions and operating systems for which support is claimed. Other records do not affect the status. */
export interface Targets {
  oldestPiVersion: string;
  /** Excluded Pi versions above the minimum, as semver versions or ranges. */
  droppedPiVersions: readonly string[];
  systems: readonly OsName[];
}

export const targets: Targets = {
  oldestPiVersion: "0.74.0",
  droppedPiVersions: [],
  systems: ["linux", "macos", "windows"],
};

/** A prerelease of Pi is never a target. */
export function isTargetPi(version: string, { oldestPiVersion, droppedPiVersions }: Targets = targets): boolean {
  const isDropped = droppedPiVersions.some((range) => semver.satisfies(version, range));
  return semver.prerelease(version) === null && semver.gte(version, oldestPiVersion) && !isDropped;
}

export function isTarget(record: Pick<SupportRecord, "piVersion" | "os">, supportTargets: Targets = targets): boolean {
  return supportTargets.systems.includes(record.os.name) && isTargetPi(record.piVersion, supportTargets);
}

export const oldestPiVersion: string = targets.oldestPiVersion;
/** The harness's default Pi version. `packages/pi` takes its types from the same catalog entry. */
export const pinnedPiVersion: string = readPinnedPiVersion(resolveWorkspaceFile());
/** A sample of the target Pi versions, in ascending order. */
export const matrixPiVersions: readonly string[] = [
  ...new Set([oldestPiVersion, "0.80.10", "0.87.1", "1.3.0", pinnedPiVersion]),
].filter((version) => isTargetPi(version));

export const osLabels: Readonly<Record<OsName, string>> = { linux: "Linux", macos: "macOS", windows: "Windows" };

type PiCommandName = "install" | "projectInstall" | "update" | "remove" | "projectRemove";

/** Returns Pi's package commands for `source`, such as `npm:<name>` or `git:<url>`. */
export function createPiCommands(source: string): Record<PiCommandName, string> {
  return {
    install: `pi install ${source}`,
    projectInstall: `pi install -l ${source}`,
    update: `pi update ${source}`,
    remove: `pi remove ${source}`,
    projectRemove: `pi remove -l ${source}`,
  };
}

/** The commands that the harness runs and the site shows. */
export const piCommands = {
  ...createPiCommands(`npm:${packageName}`),
  /** Run in the root of a clone, after `npm install`. */
  cloneInstall: "pi install .",
  cloneRemove: "pi remove .",
} as const;
