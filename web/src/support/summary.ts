import { getCell, isTarget, type OsName, packageName, type Support, targets } from "@open-pets/support";
import { formatCount, formatList, formatSystem, formatSystemList, formatVersionRange } from "./format.ts";
import { type DisplayResult, statusLabels } from "./labels.ts";
import type { VersionRange } from "./ranges.ts";
import { findUntestedSystems, listPiVersions } from "./records.ts";

const maxListedVersions = 5;

export interface ResultGroup {
  result: DisplayResult;
  /** The versions and systems, such as "Pi 1.3.0 and 1.11.0 on Linux". */
  scope: string;
}

/** Above `maxListedVersions`, includes the count, so that unrecorded versions in the interval are not implied. */
function formatVersionList(descendingVersions: string[]): string {
  if (descendingVersions.length <= maxListedVersions) return `Pi ${formatList(descendingVersions.toReversed())}`;
  return `${descendingVersions.length} Pi versions from ${formatVersionRange(descendingVersions)}`;
}

/** Systems share a group only if `listVersions` returns equal lists for them. */
function groupSystems(result: DisplayResult, listVersions: (os: OsName) => string[]): ResultGroup[] {
  const systemsByVersions = Map.groupBy(targets.systems, (os) => listVersions(os).join(" "));
  systemsByVersions.delete("");
  return [...systemsByVersions].map(([versionsKey, osNames]) => ({
    result,
    scope: `${formatVersionList(versionsKey.split(" "))} on ${formatSystemList(osNames)}`,
  }));
}

/** Groups the results that determine the status, followed by the passes of earlier builds. */
export function summarizeResults(support: Support): ResultGroup[] {
  const decidingSupport = { ...support, records: support.decidingRecords };
  const versions = listPiVersions(support.decidingRecords);
  const testedGroups = (["passed", "failed"] as const).flatMap((result) =>
    groupSystems(result, (os) => versions.filter((version) => getCell(decidingSupport, version, os).result === result)),
  );
  const untestedSystems = findUntestedSystems(support.decidingRecords, targets.systems);
  const untestedGroups: ResultGroup[] =
    untestedSystems.length === 0 ? [] : [{ result: "untested", scope: formatSystemList(untestedSystems) }];
  const earlierGroups = groupSystems("passed-earlier", (os) =>
    listPiVersions(support.earlierRecords.filter((record) => record.os.name === os && isTarget(record))),
  );
  return [...testedGroups, ...untestedGroups, ...earlierGroups];
}

/** A scenario that was not run does not imply a missing feature: it may only use an event that the Pi lacks. */
export const formatNotApplicableCount = (count: number): string =>
  `${formatCount(count, "test scenario")} ${count === 1 ? "needs" : "need"} a newer Pi`;

/** Formats the text that the version lookup shows after a version's results. */
export function formatRangeNotes({ records, notApplicableScenarios }: VersionRange, displayedDigest: string): string {
  const untestedSystems = findUntestedSystems(records, targets.systems);
  const excludedSystems = records.filter((record) => !isTarget(record)).map(formatSystem);
  return [
    records.some(({ digest }) => digest !== displayedDigest) && "An earlier build's result may not hold for this one.",
    excludedSystems.length > 0 && `We do not support it on ${formatList(excludedSystems)}.`,
    untestedSystems.length > 0 && `Untested on ${formatSystemList(untestedSystems)}.`,
    notApplicableScenarios.length > 0 && `${formatNotApplicableCount(notApplicableScenarios.length)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function getLastTestedAt({ records }: Support): string | undefined {
  return records.map(({ recordedAt }) => recordedAt).sort((a, b) => Date.parse(b) - Date.parse(a))[0];
}

/** Formats the status description and the release state as two sentences. */
export function formatHeadline({ status, receipt }: Support): string {
  if (status === "withdrawn") return statusLabels[status].description;
  const releaseText = receipt
    ? `Version ${receipt.version} of ${packageName} is on npm.`
    : "There is no release to install from npm, but you can install it from its source.";
  return `${statusLabels[status].description} ${releaseText}`;
}

/** Describes the desktop that `records` were tested against, so that a simulation is never presented as the app. */
export function describeDesktop({ records }: Pick<Support, "records">): string {
  const realAppCount = records.filter(({ desktop }) => desktop.kind === "app").length;
  if (realAppCount === 0) return "a simulated desktop app";
  return realAppCount === records.length
    ? "the desktop app"
    : "the desktop app in some tests and a simulated one in others";
}
