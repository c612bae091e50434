import {
  anyPiVersion,
  createSuite,
  findVariant,
  type RecordedStep,
  type Suite,
  type Variant,
} from "@open-pets/support";
import { PreconditionError } from "@open-pets/tooling/program";
import semver from "semver";
import { resolveSteps, type Scenario } from "../scenario.ts";
import { scenarios as allScenarios } from "../scenarios/index.ts";
import type { Step } from "../step.ts";
import { minPiVersion } from "../steps/index.ts";
import { computeFingerprint } from "./fingerprint.ts";

/** Hashes the options and steps of `scenario` on `piVersion`. Labels, applicability and scheduling are excluded. */
function computeScenarioFingerprint(scenario: Scenario, piVersion: string): string {
  const { name, title, needsPi, needsPosix, slow, skipStatusCheckReason, ...options } = scenario;
  return computeFingerprint({ ...options, steps: resolveSteps(scenario, piVersion) });
}

/** Returns one entry for each action, with the expectations of the assertion steps that follow it. */
function toRecordedSteps(steps: Step[]): RecordedStep[] {
  const recordedSteps: RecordedStep[] = [];
  for (const { action, recorded = {} } of steps) {
    if (action) recordedSteps.push({ ...action, reactions: [] });
    const lastStep = recordedSteps.at(-1);
    lastStep?.reactions.push(...(recorded.reactions ?? []));
    if (lastStep && recorded.pets) lastStep.pets = { ...lastStep.pets, ...recorded.pets };
  }
  return recordedSteps;
}

function listVariants(scenario: Scenario): Variant[] {
  const firstVersion = scenario.needsPi ?? anyPiVersion;
  const laterVersions = semver.sort(
    Object.values<string>(minPiVersion).filter((version) => semver.gt(version, firstVersion)),
  );
  const hasSameSteps = (version: string, otherVersion: string): boolean => {
    const [steps, otherSteps] = [resolveSteps(scenario, version), resolveSteps(scenario, otherVersion)];
    return steps.length === otherSteps.length && steps.every((step, index) => step === otherSteps[index]);
  };
  // Most scenarios have one variant, so identical steps are not hashed again.
  const versions = [firstVersion, ...laterVersions].filter(
    (version, index, allVersions) => index === 0 || !hasSameSteps(version, allVersions[index - 1] ?? version),
  );
  return versions
    .map((fromPi) => ({
      fromPi,
      fingerprint: computeScenarioFingerprint(scenario, fromPi),
      steps: toRecordedSteps(resolveSteps(scenario, fromPi)),
    }))
    .filter(({ fingerprint }, index, variants) => fingerprint !== variants[index - 1]?.fingerprint);
}

/** Describes `scenarios` as data, without running them. */
export function describeCurrentSuite(scenarios: Scenario[] = allScenarios): Suite {
  return createSuite(
    scenarios.map((scenario) => {
      const { name, title, mode = "rpc", needsPosix } = scenario;
      return {
        name,
        title,
        mode,
        ...(needsPosix && { notOn: ["windows" as const] }),
        variants: listVariants(scenario),
      };
    }),
  );
}

/**
 * Throws if a scenario's fingerprint on `piVersion` differs from its variant in `suite`. Variants exist only for the
 * versions in `minPiVersion`, so a scenario that branches on another version would be recorded with the wrong steps.
 */
export function verifyFingerprints(suite: Suite, scenarios: Scenario[], piVersion: string): void {
  for (const scenario of scenarios) {
    const description = suite.scenarios.find(({ name }) => name === scenario.name);
    const variant = description && findVariant(description, piVersion);
    if (variant === undefined || variant.fingerprint === computeScenarioFingerprint(scenario, piVersion)) continue;
    throw new PreconditionError(
      `Fingerprint mismatch: scenario ${scenario.name} on Pi ${piVersion} differs from its variant in the suite. Take its Pi versions from \`minPiVersion\`, and pass no random argument to its steps.`,
    );
  }
}
