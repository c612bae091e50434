import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { piCommands } from "@open-pets/support";
import {
  createSampleEvidence,
  createSampleReceipt,
  createSampleRecord,
  sampleDigest,
} from "@open-pets/support/samples";
import { describe, expect, test } from "vitest";
import { createCard } from "../src/support/card.ts";
import { computeSiteSupport } from "../src/support/read.ts";
import { formatHeadline } from "../src/support/summary.ts";
import { computeExtensionDigest } from "../tools/sample-evidence.ts";
import { expectStatus, guidePath } from "./site-assertions.ts";
import { createSiteFixture, getNormalizedText } from "./site-fixture.ts";

const withdrawnAt = "2027-02-01T00:00:00Z";
const registry = "https://mirror.example/";

const computeWithReceipts = (receipts, buildDigest = sampleDigest) =>
  computeSiteSupport(createSampleEvidence({ records: [createSampleRecord()], receipts }), buildDigest);

test("a site of withdrawn code shows the reason as text, and offers no command that fetches the code", async () => {
  const digest = await computeExtensionDigest();
  const reason = `It hangs <img src=x id=injected> &amp; <!-- insert matrix --> <code>--flag</code>`;
  await using site = await createSiteFixture({
    records: [createSampleRecord({ digest })],
    receipts: [createSampleReceipt({ digest, withdrawnAt, withdrawalReason: reason })],
  });
  expectStatus(site, "withdrawn");
  expect(site.readCard()).toMatchObject({
    package: { version: null },
    withdrawals: [{ version: "0.1.0", withdrawnAt, reason, remove: piCommands.remove }],
  });
  for (const path of ["/", guidePath, `${guidePath}evidence/`]) {
    const notice = site.parsePage(path).querySelector("[data-withdrawn]");
    expect(notice.querySelector("q").textContent).toBe(reason);
    expect(getNormalizedText(notice)).toContain(piCommands.remove);
  }
  // A record's steps may quote an install command.
  expect(site.readText(site.readCard().tested.runs[0].evidence)).toContain("do not install it");

  const searchFragments = globSync(join(site.outputDirectory, "pagefind/fragment/*")).map((file) =>
    gunzipSync(readFileSync(file)).toString(),
  );
  expect(searchFragments.join()).toContain("pi remove git:");
  const pageTexts = site.listPagePaths().map((path) => getNormalizedText(site.parsePage(path).body));
  for (const text of [...pageTexts, ...searchFragments, site.readText("/integrations/pi.json")])
    expect(text).not.toMatch(/\b(pi|omp) (install|update)\b|install again|you can install|this installs from/);
});

test("a withdrawn release is not selected, and is listed until a newer release supersedes it", () => {
  const withdrawn = createSampleReceipt({ version: "0.1.1", digest: "b".repeat(64), withdrawnAt });
  const withdrawals = [{ version: "0.1.1", withdrawnAt, reason: null }];
  expect(computeWithReceipts([createSampleReceipt(), withdrawn], withdrawn.digest)).toMatchObject({
    status: "supported",
    receipt: { version: "0.1.0" },
    withdrawals,
  });
  expect(computeWithReceipts([withdrawn])).toMatchObject({ status: "verified", receipt: undefined, withdrawals });
  expect(computeWithReceipts([withdrawn, createSampleReceipt({ version: "0.1.2" })]).withdrawals).toEqual([]);
});

describe("a receipt from another registry", () => {
  const describePublicState = (support) => [createCard(support, piCommands), formatHeadline(support)];

  test.each([
    ["a release", { registry, version: "0.2.0" }],
    ["a withdrawal of other code", { registry, version: "0.2.0", digest: "b".repeat(64), withdrawnAt }],
  ])("changes nothing for %s", (_name, fields) => {
    for (const publicReceipts of [[], [createSampleReceipt()]]) {
      expect(describePublicState(computeWithReceipts([...publicReceipts, createSampleReceipt(fields)]))).toEqual(
        describePublicState(computeWithReceipts(publicReceipts)),
      );
    }
  });

  test("withdraws the displayed code without naming a version that npm never had", () => {
    const receipt = createSampleReceipt({ registry, withdrawnAt, withdrawalReason: "It hangs" });
    expect(createCard(computeWithReceipts([receipt]), piCommands)).toMatchObject({
      status: "withdrawn",
      withdrawals: [{ version: null, withdrawnAt, reason: "It hangs", remove: null }],
    });
  });
});
