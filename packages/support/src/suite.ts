import semver from "semver";
import { computeShortHash } from "./hash.ts";
import type { OsName, ScenarioResult, Suite, SuiteScenario, SupportRecord, Variant } from "./schema.ts";
import { osLabels } from "./targets.ts";

/** The `fromPi` value of a variant that applies to every Pi version. */
export const anyPiVersion = "0.0.0";

export function createSuite(scenarios: SuiteScenario[]): Suite {
  return { id: computeShortHash(scenarios), scenarios };
}

/** Returns `undefined` if the scenario is not applicable to `piVersion` or `os`. */
export function findVariant({ variants, notOn }: SuiteScenario, piVersion: string, os?: OsName): Variant | undefined {
  if (os && notOn?.includes(os)) return undefined;
  return variants.findLast(({ fromPi }) => semver.gte(piVersion, fromPi));
}

export interface ScenarioOutcome {
  failure?: { reason: string; startedStepCount: number };
  flaky?: string;
}

function getOutcome({ result, reason = "", steps, flaky }: ScenarioResult): ScenarioOutcome {
  return result === "failed" ? { failure: { reason, startedStepCount: steps.length } } : { flaky };
}

/** Builds a result with the title and steps of `scenario`. The failed step, if any, gets no reactions. */
export function createScenarioResult(
  scenario: SuiteScenario,
  piVersion: string,
  os: OsName,
  { failure, flaky }: ScenarioOutcome,
): ScenarioResult {
  const { variants, notOn, ...metadata } = scenario;
  if (notOn?.includes(os)) {
    return { ...metadata, result: "not-applicable", reason: `does not apply to ${osLabels[os]}`, steps: [] };
  }
  const steps = findVariant(scenario, piVersion)?.steps;
  if (steps === undefined) {
    const needsPi = variants[0]?.fromPi;
    return { ...metadata, result: "not-applicable", reason: `needs Pi ${needsPi} or later`, needsPi, steps: [] };
  }
  if (failure === undefined) return { ...metadata, result: "passed", ...(flaky && { flaky }), steps };
  const startedSteps = steps.slice(0, failure.startedStepCount);
  const failedStep = startedSteps.splice(-1).map(({ pets: _pets, ...step }) => ({ ...step, reactions: [] }));
  return { ...metadata, result: "failed", reason: failure.reason, steps: [...startedSteps, ...failedStep] };
}

export interface Coverage {
  /** The results that are valid for the suite, in suite order. */
  results: ScenarioResult[];
  /** The applicable scenarios that the record lacks, or ran with a different fingerprint. */
  missing: string[];
}

const indexByName = <Named extends { name: string }>(items: Named[] = []): Map<string, Named> =>
  new Map(items.map((item) => [item.name, item]));

/** Matches the results of `record` against `suite`, which may differ from `record.suite`. */
export function computeCoverage(
  record: Pick<SupportRecord, "piVersion" | "os" | "suite" | "scenarios">,
  suite: Suite,
): Coverage {
  const [piVersion, os] = [record.piVersion, record.os.name];
  const recordedScenarios = indexByName(record.suite?.scenarios);
  const recordedResults = indexByName(record.scenarios.filter(({ result }) => result !== "not-applicable"));
  const coverage: Coverage = { results: [], missing: [] };
  for (const scenario of suite.scenarios) {
    const expectedVariant = findVariant(scenario, piVersion, os);
    const [recordedScenario, result] = [recordedScenarios.get(scenario.name), recordedResults.get(scenario.name)];
    if (expectedVariant === undefined) {
      coverage.results.push(createScenarioResult(scenario, piVersion, os, {}));
    } else if (
      recordedScenario &&
      result &&
      findVariant(recordedScenario, piVersion, os)?.fingerprint === expectedVariant.fingerprint
    ) {
      coverage.results.push(createScenarioResult(scenario, piVersion, os, getOutcome(result)));
    } else {
      coverage.missing.push(scenario.name);
    }
  }
  return coverage;
}
