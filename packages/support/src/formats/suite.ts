import { z } from "zod";
import { fieldSchemas } from "../schema.ts";
import { createSuite } from "../suite.ts";
import { findDuplicate } from "./find-duplicate.ts";

const variantSchema = z.strictObject({
  fromPi: fieldSchemas.version,
  fingerprint: fieldSchemas.hash,
  steps: z.array(fieldSchemas.step).min(1),
});

const scenarioSchema = z.strictObject({
  name: fieldSchemas.scenarioName,
  title: fieldSchemas.text,
  mode: fieldSchemas.mode,
  notOn: z.array(fieldSchemas.osName).optional(),
  variants: z.array(variantSchema).min(1),
});

export const suiteSchema = z
  .strictObject({
    format: z.literal(2),
    id: fieldSchemas.hash,
    scenarios: z
      .array(scenarioSchema)
      .min(1)
      .refine((scenarios) => findDuplicate(scenarios.map(({ name }) => name)) === undefined, "duplicate scenario name"),
  })
  .refine(({ id, scenarios }) => id === createSuite(scenarios).id, {
    path: ["id"],
    message: "hash mismatch; the file was modified after it was saved",
  })
  .transform(({ id, scenarios }) => ({ id, scenarios }));
