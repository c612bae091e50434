import { isPassingRecord, isTarget, type ScenarioResult, type Support, type SupportRecord } from "@open-pets/support";
import { filterScenarios, listDisplayedRecords } from "./records.ts";

/** Consecutive recorded Pi versions that have identical results on every system. */
export interface VersionRange {
  /** Sorted newest first. An unrecorded version between two entries is not part of the range. */
  versions: string[];
  /** The records of the newest version, which represent the whole range. They may be of an earlier build. */
  records: SupportRecord[];
  /** The scenarios that require a newer Pi, by the records of the displayed code. */
  notApplicableScenarios: ScenarioResult[];
  /** The nearest newer range that has `notApplicableScenarios`, if they are a subset of this range's. */
  baseRange: VersionRange | undefined;
  /** The subset of `notApplicableScenarios` that is not in `baseRange`. */
  newlyNotApplicableScenarios: ScenarioResult[];
}

/** The scenarios of an earlier build are ignored, because they belong to another suite. */
function computeResultsKey(records: SupportRecord[], digest: string): string {
  const getSortedNames = (scenarios: ScenarioResult[]): string[] => scenarios.map(({ name }) => name).sort();
  return JSON.stringify(
    records.map((record) => [
      [record.os.name, record.os.arch, isTarget(record), isPassingRecord(record)],
      record.digest === digest && [
        getSortedNames(filterScenarios("failed", record)),
        getSortedNames(filterScenarios("not-applicable", record)),
      ],
    ]),
  );
}

/** Groups the displayed records into ranges, sorted newest first. */
export function groupVersionRanges(support: Support): VersionRange[] {
  const { digest } = support;
  const ranges: VersionRange[] = [];
  for (const [version, records] of Map.groupBy(listDisplayedRecords(support), ({ piVersion }) => piVersion)) {
    const newerRange = ranges.at(-1);
    if (newerRange && computeResultsKey(newerRange.records, digest) === computeResultsKey(records, digest)) {
      newerRange.versions.push(version);
      continue;
    }
    const scenariosByName = new Map(
      records
        .filter((record) => record.digest === digest)
        .flatMap((record) => filterScenarios("not-applicable", record))
        .filter(({ needsPi }) => needsPi)
        .map((scenario) => [scenario.name, scenario]),
    );
    const nearestLimitedRange = ranges.findLast((range) => range.notApplicableScenarios.length > 0);
    const baseRange = nearestLimitedRange?.notApplicableScenarios.every(({ name }) => scenariosByName.has(name))
      ? nearestLimitedRange
      : undefined;
    const notApplicableScenarios = [...scenariosByName.values()];
    const newlyNotApplicableScenarios = notApplicableScenarios.filter(
      ({ name }) => !baseRange?.notApplicableScenarios.some((scenario) => scenario.name === name),
    );
    ranges.push({ versions: [version], records, notApplicableScenarios, baseRange, newlyNotApplicableScenarios });
  }
  return ranges;
}
