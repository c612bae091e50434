import type { ScenarioResult, Support, SupportRecord } from "@open-pets/support";

export interface Replay {
  record: SupportRecord;
  scenario: ScenarioResult;
}

export function listReactions(scenarios: readonly ScenarioResult[]): string[] {
  const steps = scenarios.flatMap((scenario) => scenario.steps);
  return [...new Set(steps.flatMap(({ reactions }) => reactions))];
}

const countPiInstances = ({ steps }: ScenarioResult): number => new Set(steps.flatMap(({ pi }) => pi ?? [])).size;

const replayCriteria = {
  "one-window": {
    preferredName: "a-working-run",
    isEligible: (scenario: ScenarioResult) => countPiInstances(scenario) < 2,
  },
  "several-windows": {
    preferredName: "two-windows",
    isEligible: (scenario: ScenarioResult) => countPiInstances(scenario) > 1,
  },
};

export type ReplayKind = keyof typeof replayCriteria;

/**
 * Selects a passed scenario from the newest record that has one for `kind`: the preferred scenario, or else the one
 * with the most distinct reactions.
 */
export function selectReplay({ decidingRecords }: Support, kind: ReplayKind): Replay | undefined {
  const { preferredName, isEligible } = replayCriteria[kind];
  for (const record of decidingRecords) {
    const candidates = record.scenarios.filter(
      (candidate) => candidate.result === "passed" && isEligible(candidate) && listReactions([candidate]).length > 0,
    );
    const scenario =
      candidates.find((candidate) => candidate.name === preferredName) ??
      candidates.sort((a, b) => listReactions([b]).length - listReactions([a]).length)[0];
    if (scenario) return { record, scenario };
  }
  return undefined;
}
