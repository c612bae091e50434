import semver from "semver";
import type { Step } from "../step.ts";

/** The first Pi version with each feature. Every `needsPi` and `selectByPiVersion` must use one of these values. */
export const minPiVersion = {
  projectTrust: "0.79.0",
  settledEvent: "0.80.4",
  tintinwebSubagents: "0.84.0",
  compactionFailed: "0.84.3",
  dialogEvents: "0.84.4",
  busyWhileSummarizing: "0.85.0",
  codeMode: "0.99.0",
  settledAborted: "1.1.0",
  programStatus: "1.1.0",
  piSubagents: "1.2.0",
  reloadWaitsForRun: "1.5.1",
} as const;

/** Selects `steps` on Pi `minVersion` and later, and `fallbackSteps` on earlier versions. */
export function selectByPiVersion(
  minVersion: string,
  steps: Step[],
  fallbackSteps: Step[] = [],
): (piVersion: string) => Step[] {
  return (piVersion) => (semver.gte(piVersion, minVersion) ? steps : fallbackSteps);
}
