// Synthetic evidence for tests and measurements. It is written only to temporary directories.
import { join } from "node:path";
import {
  computeBuildDigest,
  type OsName,
  type RecordedStep,
  type ScenarioResult,
  type SupportRecord,
} from "@open-pets/support";
import { createSampleRecord, createSampleScenario, createSampleSuite } from "@open-pets/support/samples";
import semver from "semver";
import { webDirectory } from "./build-site.ts";

export const computeExtensionDigest = (): Promise<string> => computeBuildDigest(join(webDirectory, "../packages/pi"));

/** 47 versions: 0.74.0 to 0.99.0, and 1.0.0 to 1.20.0. */
const piVersions = Array.from({ length: 47 }, (_, index) => (index < 26 ? `0.${74 + index}.0` : `1.${index - 26}.0`));
const minimumPiVersions = ["0.81.0", "0.85.0", "0.99.0", "1.1.0"];

const twoWindowSteps: RecordedStep[] = [
  { actor: "model", pi: "A", text: "runs the tests", reactions: ["testing"] },
  { actor: "user", pi: "B", text: "starts Pi", reactions: [], pets: { default: "testing" } },
  { actor: "model", pi: "B", text: "answers", reactions: ["success", "testing"] },
];

/** Approximates the real suite's scenario and step counts. One scenario in five sets `needsPi`. */
const scenarios = [
  createSampleScenario({ name: "a-working-run" }),
  createSampleScenario({ name: "two-windows", title: "Two windows share the pet", steps: twoWindowSteps }),
  ...Array.from({ length: 98 }, (_, index) =>
    createSampleScenario({
      name: `sample-${index}`,
      title: `Sample scenario ${index}, with a title about as long as a real one has`,
      steps: [...createSampleScenario().steps, ...createSampleScenario().steps],
      needsPi: minimumPiVersions[index % 20],
    }),
  ),
];
const suite = createSampleSuite(scenarios);

/** Creates a full-size record in which only `failingScenario`, if given, fails. */
export function createFullRecord(
  digest: string,
  piVersion: string,
  name: OsName,
  failingScenario?: string,
): SupportRecord {
  function computeScenarioResult({ needsPi, ...scenario }: ScenarioResult): ScenarioResult {
    if (needsPi && semver.lt(piVersion, needsPi)) return { ...scenario, result: "not-applicable", needsPi, steps: [] };
    if (scenario.name !== failingScenario) return scenario;
    return { ...scenario, result: "failed", reason: "expected idle, but the pet showed success" };
  }
  const os = { name, release: "1", arch: "x64" };
  return createSampleRecord({ digest, piVersion, os, suite, scenarios: scenarios.map(computeScenarioResult) });
}

/** Creates a passing record for each of `piVersions` on `system`. */
export function createFullRecords(digest: string, system: OsName): SupportRecord[] {
  return piVersions.map((version) => createFullRecord(digest, version, system));
}
