import type { ScenarioResult, SupportRecord } from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";

type ResultState = ScenarioResult["result"] | "flaky" | "absent";

export interface ResultChange {
  name: string;
  from: ResultState;
  to: ResultState;
}

function getResultStates({ scenarios }: SupportRecord): Map<string, ResultState> {
  return new Map(scenarios.map(({ name, result, flaky }) => [name, flaky ? "flaky" : result]));
}

export function diffRecords(previous: SupportRecord, current: SupportRecord): ResultChange[] {
  const [previousStates, currentStates] = [getResultStates(previous), getResultStates(current)];
  return [...new Set([...currentStates.keys(), ...previousStates.keys()])]
    .map(
      (name): ResultChange => ({
        name,
        from: previousStates.get(name) ?? "absent",
        to: currentStates.get(name) ?? "absent",
      }),
    )
    .filter(({ from, to }) => from !== to);
}

function formatChange({ from, to }: ResultChange): string {
  if (from === "absent") return `new, and ${to}`;
  return to === "absent" ? "removed" : `${from} → ${to}`;
}

/** Returns one line for each combination of a change and its Pi versions, with the affected scenarios. */
export function summarizeChanges(runs: { record: SupportRecord; changes: ResultChange[] | undefined }[]): string[] {
  if (runs.every(({ changes }) => changes === undefined)) return [];
  const allChanges = runs.flatMap(({ record, changes = [] }) => changes.map((change) => ({ ...change, record })));
  if (allChanges.length === 0) return ["No result differs from the last records."];

  const groups = Map.groupBy(allChanges, (change) => `${change.name} ${formatChange(change)}`);
  const scenarioChanges = [...groups.values()].flatMap((group) => {
    const versions = group.map(({ record }) => record.piVersion);
    const scope = versions.length > 1 && versions.length === runs.length ? "every Pi" : `Pi ${versions.join(", ")}`;
    return group.slice(0, 1).map((change) => ({ name: change.name, label: `${formatChange(change)} on ${scope}` }));
  });
  const lines = [...Map.groupBy(scenarioChanges, ({ label }) => label)].map(
    ([label, group]) => `  ${label}: ${formatTruncatedList(group.map(({ name }) => name))}`,
  );
  return ["Changes from the last records:", ...lines];
}
