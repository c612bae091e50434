import { z } from "zod";
import { fieldSchemas } from "../schema.ts";

const commonFields = {
  name: z.string().regex(/^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*$/, "expected an npm package name"),
  version: fieldSchemas.version,
  digest: fieldSchemas.digest,
  integrity: z.string().regex(/^sha512-[A-Za-z0-9+/]{86}==$/, "expected a sha512 integrity string"),
  confirmedAt: fieldSchemas.time,
};

/** Parses format 1 or 2. For format 1, `suite` defaults to `null` and `cells` to `[]`. */
export const receiptSchema = z
  .discriminatedUnion("format", [
    z.strictObject({ format: z.literal(1), ...commonFields }),
    z.strictObject({
      format: z.literal(2),
      ...commonFields,
      registry: z.url({ protocol: /^https?$/ }).optional(),
      withdrawnAt: fieldSchemas.time.optional(),
      withdrawalReason: fieldSchemas.text.optional(),
      suite: fieldSchemas.hash.nullable(),
      cells: z.array(z.string().regex(/^pi-[\w.+-]+$/, "expected a name such as pi-1.2.3-linux-x64")),
    }),
  ])
  .transform(({ format: _format, ...stored }) => ({ suite: null, cells: [], ...stored }));
