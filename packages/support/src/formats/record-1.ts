// Format 1 embeds each scenario's title and steps in the record. It is read-only.
import { z } from "zod";
import { fieldSchemas, type SupportRecord } from "../schema.ts";
import { findDuplicate } from "./find-duplicate.ts";

const scenarioFields = { name: fieldSchemas.scenarioName, title: fieldSchemas.text, mode: fieldSchemas.mode };
const stepsSchema = z.array(fieldSchemas.step);

const scenarioSchema = z.discriminatedUnion("result", [
  z.strictObject({
    ...scenarioFields,
    result: z.literal("passed"),
    steps: stepsSchema.min(1, "expected at least one step for a passed scenario"),
  }),
  z.strictObject({ ...scenarioFields, result: z.literal("failed"), reason: fieldSchemas.text, steps: stepsSchema }),
  z.strictObject({
    ...scenarioFields,
    result: z.literal("not-applicable"),
    reason: z.string().regex(/^needs Pi \S+ or later$/, "expected a reason such as: needs Pi 1.2.3 or later"),
    steps: stepsSchema.max(0, "expected no steps for a not-applicable scenario"),
  }),
]);

export const record1Schema = z.strictObject({
  format: z.literal(1),
  digest: fieldSchemas.digest,
  piVersion: fieldSchemas.version,
  os: z.strictObject({ name: fieldSchemas.osName, release: fieldSchemas.text, arch: fieldSchemas.arch }),
  nodeVersion: fieldSchemas.version,
  clientVersion: fieldSchemas.version,
  recordedAt: fieldSchemas.time,
  commit: fieldSchemas.commit,
  ciRun: fieldSchemas.ciRun,
  desktop: fieldSchemas.desktop,
  scenarios: z
    .array(scenarioSchema)
    .min(1)
    .refine((scenarios) => findDuplicate(scenarios.map(({ name }) => name)) === undefined, "duplicate scenario result"),
});

export function fromRecord1(stored: z.infer<typeof record1Schema>): SupportRecord {
  const scenarios = stored.scenarios.map((result) =>
    result.result === "not-applicable" ? { ...result, needsPi: result.reason.split(" ")[2] } : result,
  );
  return { ...stored, suite: null, scenarios };
}
