import { z } from "zod";
import { computeShortHash } from "../hash.ts";
import { fieldSchemas, type ScenarioResult, type Suite, type SupportRecord } from "../schema.ts";
import { createScenarioResult, findVariant, type ScenarioOutcome } from "../suite.ts";
import { findDuplicate } from "./find-duplicate.ts";

export const record2Schema = z.strictObject({
  format: z.literal(2),
  digest: fieldSchemas.digest,
  suite: fieldSchemas.hash,
  piVersion: fieldSchemas.version,
  os: fieldSchemas.osName,
  arch: fieldSchemas.arch,
  run: z.strictObject({
    at: fieldSchemas.time,
    firstAt: fieldSchemas.time.optional(),
    commit: fieldSchemas.commit,
    ci: fieldSchemas.ciRun,
    osRelease: fieldSchemas.text,
    node: fieldSchemas.version,
    client: fieldSchemas.version,
    desktop: fieldSchemas.desktop,
  }),
  /** Grouped by `reason`, because one defect often fails many scenarios. `at` maps a name to its started step count. */
  failed: z.array(
    z.strictObject({ reason: fieldSchemas.text, at: z.record(fieldSchemas.scenarioName, z.int().nonnegative()) }),
  ),
  flaky: z.record(fieldSchemas.scenarioName, fieldSchemas.text),
  notApplicable: z.array(fieldSchemas.scenarioName),
  passed: z.array(fieldSchemas.scenarioName),
  checksum: fieldSchemas.hash,
});

export type Record2 = z.infer<typeof record2Schema>;

const getFailedNames = ({ failed }: Record2): string[] => failed.flatMap(({ at }) => Object.keys(at));

/** Yields a `field: problem` message for each conflict within `stored`, or between `stored` and `suite`. */
export function* findInconsistencies(stored: Record2, suite: Suite): Generator<string> {
  const { checksum, ...content } = stored;
  const executedNames = [...stored.passed, ...getFailedNames(stored)];
  const listedNames = [...executedNames, ...stored.notApplicable];
  const duplicateName = findDuplicate(listedNames);
  if (duplicateName) yield `passed: duplicate result for ${duplicateName}`;
  for (const name of Object.keys(stored.flaky))
    if (!stored.passed.includes(name)) yield `flaky: ${name} is not in passed`;
  for (const name of listedNames) {
    if (!suite.scenarios.some((scenario) => scenario.name === name)) yield `suite: unknown scenario ${name}`;
  }
  for (const scenario of suite.scenarios) {
    const applies = findVariant(scenario, stored.piVersion, stored.os) !== undefined;
    if (applies && !executedNames.includes(scenario.name)) yield `passed: missing result for ${scenario.name}`;
    if (!applies && !stored.notApplicable.includes(scenario.name)) yield `notApplicable: missing ${scenario.name}`;
  }
  if (checksum !== computeShortHash(content)) yield "checksum: mismatch; the file was modified after it was saved";
}

export function fromRecord2(stored: Record2, suite: Suite): SupportRecord {
  const { digest, piVersion, run } = stored;
  const outcomes = new Map<string, ScenarioOutcome>(
    Object.entries(stored.flaky).map(([name, flaky]) => [name, { flaky }]),
  );
  for (const { reason, at } of stored.failed) {
    for (const [name, startedStepCount] of Object.entries(at))
      outcomes.set(name, { failure: { reason, startedStepCount } });
  }
  return {
    format: 2,
    digest,
    suite,
    piVersion,
    os: { name: stored.os, release: run.osRelease, arch: stored.arch },
    nodeVersion: run.node,
    clientVersion: run.client,
    recordedAt: run.at,
    ...(run.firstAt && { firstRecordedAt: run.firstAt }),
    commit: run.commit,
    ciRun: run.ci,
    desktop: run.desktop,
    scenarios: suite.scenarios.map((scenario) =>
      createScenarioResult(scenario, piVersion, stored.os, outcomes.get(scenario.name) ?? {}),
    ),
  };
}

export function toRecord2(record: SupportRecord, suite: Suite): Record2 {
  // Sorted by name, so that reordering scenarios does not change the file.
  const sortedResults = record.scenarios.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const filterByResult = (expected: ScenarioResult["result"]): ScenarioResult[] =>
    sortedResults.filter(({ result }) => result === expected);
  const content: Omit<Record2, "checksum"> = {
    format: 2,
    digest: record.digest,
    suite: suite.id,
    piVersion: record.piVersion,
    os: record.os.name,
    arch: record.os.arch,
    run: {
      at: record.recordedAt,
      firstAt: record.firstRecordedAt,
      commit: record.commit,
      ci: record.ciRun,
      osRelease: record.os.release,
      node: record.nodeVersion,
      client: record.clientVersion,
      desktop: record.desktop,
    },
    failed: [...Map.groupBy(filterByResult("failed"), ({ reason = "" }) => reason)].map(([reason, results]) => ({
      reason,
      at: Object.fromEntries(results.map(({ name, steps }) => [name, steps.length])),
    })),
    flaky: Object.fromEntries(filterByResult("passed").flatMap(({ name, flaky }) => (flaky ? [[name, flaky]] : []))),
    notApplicable: filterByResult("not-applicable").map(({ name }) => name),
    passed: filterByResult("passed").map(({ name }) => name),
  };
  return { ...content, checksum: computeShortHash(content) };
}
