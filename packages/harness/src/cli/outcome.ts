import type { SupportRecord } from "@open-pets/support";
import type { ResultChange } from "../recording/changes.ts";
import type { ScenarioRun } from "../runner/result.ts";

/** The results on one Pi. */
export interface PiRun {
  /** The value of `--pi` that selects it. */
  piSpec: string;
  /** True for the Bun build of its version. */
  standalone?: boolean;
  /** True for oh-my-pi. `record.piVersion` is then its own version. */
  isOhMyPi?: boolean;
  /** True with `--node`. The version is `record.nodeVersion`. */
  hasCustomNode?: boolean;
  /** With `--missing`, includes the reused results. */
  record: SupportRecord;
  /** The scenarios that ran. With `--released`, only the failed and flaky ones. */
  scenarioRuns: ScenarioRun[];
  /** The number of results that come from an earlier record. */
  reusedResultCount: number;
  /** The differences from the previous record of this Pi and OS, if one exists. */
  changes: ResultChange[] | undefined;
  /** The path of the record, if it was saved. */
  file?: string;
}

export interface Outcome {
  runs: PiRun[];
  /** The Pis that could not run. Their records are unchanged. */
  notRun: { piSpec: string; reason: string }[];
}

export function getExitCode({ runs, notRun }: Outcome): number {
  if (notRun.length > 0) return 2;
  return runs.some(({ record }) => record.scenarios.some(({ result }) => result === "failed")) ? 1 : 0;
}
