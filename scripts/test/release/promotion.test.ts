import { publicRegistryUrl } from "@open-pets/support";
import { createSampleReceipt } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { needsPromotion } from "../../release/gate/input.ts";
import { createCandidate, createMetadata, sampleIntegrity } from "./gate-fixtures.ts";

// biome-ignore format: one case per line
test.each([
  ["is not uploaded", ["0.0.1"], {}, true],
  ["has only the staging dist-tag", ["0.0.1", "0.1.0"], { "release-staging": "0.1.0" }, true],
  ["was promoted to another dist-tag", ["0.0.1", "0.1.0"], { next: "0.1.0" }, false],
  ["has another dist-tag and a leftover staging one", ["0.0.1", "0.1.0"], { "release-staging": "0.1.0", next: "0.1.0" }, false],
  ["no longer has a dist-tag", ["0.0.1", "0.1.0"], {}, false],
])("needsPromotion for a version with a receipt that %s", (_label, versions, distTags, expected) => {
  const candidate = createCandidate();
  const metadata = {
    ...createMetadata(Object.fromEntries(versions.map((version) => [version, sampleIntegrity]))),
    distTags: new Map(Object.entries({ latest: "0.0.1", ...distTags })),
  };
  const input = {
    evidence: { receipts: [createSampleReceipt({ version: candidate.version })] },
    receiptRegistry: publicRegistryUrl,
    hasExplicitDistTag: false,
    lookups: new Map([[candidate.name, metadata]]),
  };
  expect(needsPromotion(input, candidate, metadata)).toBe(expected);
});
