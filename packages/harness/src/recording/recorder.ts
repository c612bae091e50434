import {
  type Evidence,
  findFirstReceipt,
  type MergeResult,
  mergeRecord,
  replaceCurrentSuite,
  type Suite,
  type SupportRecord,
} from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import { diffRecords } from "./changes.ts";
import type { RunMetadata } from "./record.ts";

/** Saves `record`. The result has no `file` if it must not be saved. */
export type Recorder = (record: SupportRecord) => Promise<MergeResult>;

interface RecorderOptions {
  evidenceRoot: string;
  printWarning(message: string): void;
}

/** Saves `record` without discarding a failure that another run has saved since `initialEvidence` was loaded. */
export async function saveRunRecord(
  record: SupportRecord,
  initialEvidence: Evidence,
  { evidenceRoot, printWarning }: RecorderOptions,
): Promise<MergeResult> {
  const result = await mergeRecord(evidenceRoot, record, initialEvidence.records);
  const prefix = `Pi ${record.piVersion}: a concurrent run recorded`;
  const failedNames = diffRecords(record, result.record).flatMap(({ name, to }) => (to === "failed" ? name : []));
  if (result.file === undefined) printWarning(`${prefix} other code or scenarios, so this run is not recorded.`);
  if (failedNames.length > 0) {
    printWarning(`${prefix} a failure of ${formatTruncatedList(failedNames)}, which is kept. --missing reruns it.`);
  }
  return result;
}

/** Returns the names of the scenarios that `storedSuite` has and `suite` lacks. */
export function findRemovedScenarios(storedSuite: Suite | undefined, suite: Suite): string[] {
  return (storedSuite?.scenarios ?? [])
    .map(({ name }) => name)
    .filter((name) => !suite.scenarios.some((scenario) => scenario.name === name));
}

export function createRecorder(evidence: Evidence, { digest, suite }: RunMetadata, options: RecorderOptions): Recorder {
  const { evidenceRoot, printWarning } = options;
  const release = findFirstReceipt(evidence.receipts, digest);
  if (release && release.suite?.id !== suite.id) {
    printWarning(
      `Nothing will be recorded: this is the code of ${release.name}@${release.version}, which was released with a different suite. Use --released ${release.version}.`,
    );
    return async (record) => ({ record, file: undefined });
  }

  // A run with fewer scenarios must not shrink the suite that every record is checked against.
  const removedNames = findRemovedScenarios(evidence.suite, suite);
  if (removedNames.length > 0) {
    printWarning(
      `These records will not count, since suite.json also has ${removedNames.join(", ")}. If the removal is intended, run: zx scripts/pi-smoke.mjs --update-suite`,
    );
  }
  return async (record) => {
    if (removedNames.length === 0 && evidence.suite?.id !== suite.id) {
      await replaceCurrentSuite(evidenceRoot, evidence.suite, suite);
    }
    return saveRunRecord(record, evidence, options);
  };
}
