import type { ScenarioResult } from "@open-pets/support";
import semver from "semver";
import type { Scenario } from "../scenario.ts";

/** The details of a failure, which are also fields of `--json`. They may contain paths, and are never recorded. */
export interface Diagnosis {
  problems: { message: string; detail?: string }[];
  /** The last action before the failed step. */
  after?: string;
  expected: string[];
  observed: string[];
  piOutput: string;
  /** The path of the trace file. */
  trace?: string;
}

export interface ScenarioRun {
  result: ScenarioResult;
  /** Set for a failure, and for the first attempt of a flaky pass. */
  diagnosis?: Diagnosis;
}

/** One execution of a scenario, before triage. */
export interface Attempt extends ScenarioRun {
  passedStepCount: number;
  /** Set for a failure. */
  traceText?: string;
}

export function createResult(
  { name, title, mode = "rpc" }: Scenario,
  fields: Omit<ScenarioResult, "name" | "title" | "mode">,
): ScenarioResult {
  return { name, title, mode, ...fields };
}

/** Returns a `not-applicable` run if `scenario` needs a newer Pi or POSIX. Nothing else skips a scenario. */
export function skipIfNotApplicable(scenario: Scenario, piVersion: string): ScenarioRun | undefined {
  const { needsPi, needsPosix } = scenario;
  const createSkippedRun = (reason: string): ScenarioRun => ({
    result: createResult(scenario, { result: "not-applicable", reason, steps: [] }),
  });
  if (needsPi !== undefined && semver.lt(piVersion, needsPi)) return createSkippedRun(`needs Pi ${needsPi} or later`);
  if (needsPosix && process.platform === "win32") return createSkippedRun("does not apply to Windows");
  return undefined;
}
