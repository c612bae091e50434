import { compareRecords, type OsName, type ScenarioResult, type Support, type SupportRecord } from "@open-pets/support";

export const filterScenarios = (result: ScenarioResult["result"], { scenarios }: SupportRecord): ScenarioResult[] =>
  scenarios.filter((scenario) => scenario.result === result);

/** Returns the records of the displayed code and those of earlier builds, by descending Pi version. */
export function listDisplayedRecords({ records, earlierRecords }: Support): SupportRecord[] {
  return [...records, ...earlierRecords].sort(compareRecords);
}

export const listPiVersions = (records: SupportRecord[]): string[] => [
  ...new Set(records.map(({ piVersion }) => piVersion)),
];

export function findUntestedSystems(records: SupportRecord[], systems: readonly OsName[]): OsName[] {
  return systems.filter((name) => !records.some(({ os }) => os.name === name));
}
