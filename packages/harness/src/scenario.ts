import semver from "semver";
import type { ContextOptions } from "./context/config.ts";
import { type Step, withPi } from "./step.ts";
import { programStatus } from "./steps/index.ts";
import { minPiVersion } from "./steps/versions.ts";

export interface Scenario extends ContextOptions {
  name: string;
  title: string;
  /** Minimum Pi version. On an older one, the scenario is recorded as not applicable. */
  needsPi?: string;
  /** The scenario needs POSIX signals or FIFOs, and is recorded as not applicable on Windows. */
  needsPosix?: true;
  /** The scenario waits for several seconds, so it is scheduled first. */
  slow?: true;
  /** Disables the `programStatus` assertions of a `tui` scenario. The value says why the pet differs from Pi's status. */
  skipStatusCheckReason?: string;
  /** A function element returns the steps for `piVersion`, where behaviour differs between versions. */
  steps: (Step | Step[] | ((piVersion: string) => Step[]))[];
}

function withStatusChecks(step: Step): Step[] {
  const preChecks = step.respondsToModelRequest ? [programStatus.expectMatchOnModelRequest()] : [];
  return [...(step.pi ? withPi(step.pi, preChecks) : preChecks), step, programStatus.expectMatch()];
}

/** Returns the steps that run on `piVersion`. In `tui` mode, a `programStatus` assertion follows each step. */
export function resolveSteps(scenario: Scenario, piVersion: string): Step[] {
  const steps = scenario.steps.flatMap((element) => (typeof element === "function" ? element(piVersion) : element));
  const shouldCheckStatus =
    scenario.mode === "tui" && !scenario.skipStatusCheckReason && semver.gte(piVersion, minPiVersion.programStatus);
  return shouldCheckStatus ? steps.flatMap(withStatusChecks) : steps;
}
