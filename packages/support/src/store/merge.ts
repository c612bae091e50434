// Resolves a conflict between two runs that recorded the same digest and cell at the same time.
import { formatCellName } from "../names.ts";
import type { ScenarioResult, Suite, SupportRecord } from "../schema.ts";
import { computeCoverage } from "../suite.ts";

/** Whether `records` has a record that the same run wrote as `record`. */
export function includesRecord(records: readonly SupportRecord[], record: SupportRecord): boolean {
  const getKey = (item: SupportRecord): string => `${formatCellName(item)} ${item.digest} ${item.recordedAt}`;
  return records.map(getKey).includes(getKey(record));
}

const filterFailures = (results: ScenarioResult[]): ScenarioResult[] =>
  results.filter(({ result }) => result === "failed");

/**
 * Returns the results of the newer of the two records for `suite`, with each pass that the other failed as a failure.
 * Returns `undefined` if `concurrentRecord` failed a scenario that `suite` lacks, or has with another fingerprint.
 */
export function mergeRecords(
  record: SupportRecord,
  suite: Suite,
  concurrentRecord: SupportRecord,
): SupportRecord | undefined {
  const { results, missing } = computeCoverage(concurrentRecord, suite);
  if (filterFailures(results).length < filterFailures(concurrentRecord.scenarios).length) return undefined;
  // `record` is the older one if its run reused every result.
  const isOlder = Date.parse(record.recordedAt) < Date.parse(concurrentRecord.recordedAt);
  const [olderRecord, newerRecord] =
    isOlder && missing.length === 0
      ? [record, { ...concurrentRecord, suite, scenarios: results }]
      : [{ ...concurrentRecord, scenarios: results }, record];
  const failures = filterFailures(olderRecord.scenarios);
  if (failures.length === 0) return newerRecord;
  return {
    ...newerRecord,
    firstRecordedAt: newerRecord.firstRecordedAt ?? olderRecord.recordedAt,
    scenarios: newerRecord.scenarios.map(
      (result) => (result.result === "passed" && failures.find(({ name }) => name === result.name)) || result,
    ),
  };
}
