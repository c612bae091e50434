import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCanaries, findCanaries } from "../src/context/canaries.ts";

test("a canary is found in any surrounding text, in upper case, and as hex or base64", async () => {
  const canaries = createCanaries();
  const encodings = fc.constantFrom("utf8", "hex", "base64");
  await fc.assert(
    fc.property(fc.string(), fc.string(), encodings, (prefix, suffix, encoding) => {
      const text = Buffer.from(prefix + canaries.reply + suffix).toString(encoding);
      expect(findCanaries(text.toUpperCase(), canaries)).toEqual(["reply"]);
    }),
    { seed: 1 },
  );
});
