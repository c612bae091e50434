import { oldestPiVersion, pinnedPiVersion } from "@open-pets/support";
import {
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
  createSampleSuite,
  useSampleTargets,
} from "@open-pets/support/samples";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCandidate, createMetadata, getGateFailures, passingRecords, sampleIntegrity } from "./gate-fixtures.ts";

useSampleTargets();

const extensionName = "@open-pets/pi";
const clientName = "@open-pets/client";
const withCandidate = (options) => ({ candidates: [createCandidate(options)] });
const createClientDependent = (range, field = "dependencies") =>
  createCandidate({ fields: { [field]: { [clientName]: range } } });
const failedLookup = { failure: { code: "E500", message: "500 Internal Server Error" } };
const otherRegistry = "http://127.0.0.1:2/";
const betaRelease = { version: "0.2.0-beta.0", distTag: "beta" };
const stablePublished = { lookups: { [extensionName]: createMetadata({ "0.1.0": sampleIntegrity }) } };
const otherBranch = { branchProblems: [{ message: "This is the branch fix.", fix: "" }] };
const twoScenarios = [createSampleScenario(), createSampleScenario({ name: "added" })];
const extendedSuite = { suite: createSampleSuite(twoScenarios), currentSuite: createSampleSuite(twoScenarios) };
const extendedRecords = [oldestPiVersion, pinnedPiVersion].map((piVersion) =>
  createSampleRecord({ piVersion, scenarios: twoScenarios }),
);
const withFailingRecord = (piVersion) => ({ records: [...passingRecords, createSampleFailingRecord({ piVersion })] });
const withPublishedClient = (version) => ({
  lookups: { [clientName]: createMetadata({ [version]: sampleIntegrity }) },
});
const withRepository = (repository, isCaseSensitive = false) => ({
  ...withCandidate({ fields: { repository } }),
  repositoryIdentity: { urls: ["https://github.com/fork/pets", "https://github.com/Team/pets"], isCaseSensitive },
});

// biome-ignore format: one case per line
test.each([
  ["another branch", "branch", otherBranch, /the branch fix/],
  ["a changed file", "clean tree", { changedPaths: ["a.ts"] }, /a\.ts.*git commit/],
  ["another release's receipt", "clean tree", { changedPaths: ["packages/support/receipts/open-pets-pi-0.0.9.json"] }, /0\.0\.9/],
  ["many changed files, with a truncated list", "clean tree", { changedPaths: Array(500).fill("a") }, /and 492 more/],
  ["a pending changeset", "changesets", { pendingChangesets: ["a.md"] }, /a\.md.*changeset version/],
  ["a package that was never versioned", "changesets", withCandidate({ version: "0.0.0" }), /changeset add/],
  ["no record", "records", { records: [] }, `zx scripts/pi-smoke.mjs --pi ${oldestPiVersion} --pi ${pinnedPiVersion} --missing`],
  ["stale records", "records", { records: passingRecords.map((record) => ({ ...record, digest: "b".repeat(64) })) }, /No committed record/],
  ["no record on the oldest Pi", "records", { records: passingRecords.slice(1) }, `on Pi ${oldestPiVersion}.`],
  ["no record on the pinned Pi", "records", { records: passingRecords.slice(0, 1) }, `on Pi ${pinnedPiVersion}.`],
  ["no record on one Pi, with advice for only that one", "records", { records: passingRecords.slice(1) }, `pi-smoke.mjs --pi ${oldestPiVersion} --missing`],
  ["a digest released as a beta, with no record on the pinned Pi", "records", { records: passingRecords.slice(0, 1), receipts: [createSampleReceipt({ version: "0.1.0-beta.0" })] }, `--released 0.1.0-beta.0 --pi ${pinnedPiVersion} --missing`],
  ["a failure on an intermediate Pi version", "records", withFailingRecord("0.87.1"), /0\.87\.1.*record again/],
  ["records of a shorter suite", "records", extendedSuite, /lacks these scenarios: added/],
  ["a stored suite truncated to match the records", "records", { currentSuite: createSampleSuite(twoScenarios) }, /--update-suite.*lacks these scenarios: added/s],
  ["a failure in a record that lacks a new scenario", "records", { ...extendedSuite, records: [...extendedRecords, createSampleFailingRecord({ piVersion: "0.87.1" })] }, /fail: pi-0\.87\.1/],
  ["a failure on another OS", "records", { records: [...passingRecords, createSampleFailingRecord({ os: { name: "macos", arch: "arm64" } })] }, /macos/],
  ["a source file", "tarball", withCandidate({ files: { "src/index.ts": "" } }), /unreferenced files: src\/index\.ts/],
  ["a stale chunk", "tarball", withCandidate({ files: { "dist/old.js": "" } }), /unreferenced files: dist\/old\.js/],
  ["no changelog", "tarball", withCandidate({ files: { "CHANGELOG.md": undefined } }), /lacks CHANGELOG\.md/],
  ["no main in another package", "tarball", withCandidate({ name: clientName, files: { "dist/index.js": undefined } }), /lacks dist\/index\.js/],
  ["no main", "tarball", withCandidate({ files: { "dist/index.js": undefined } }), /lacks dist\/index\.js/],
  ["no extension", "tarball", withCandidate({ fields: { pi: { extensions: ["./dist/e.js"] } } }), /lacks dist\/e\.js/],
  ["no gallery image", "tarball", withCandidate({ fields: { pi: { image: "https://cdn.jsdelivr.net/npm/@open-pets/pi/a.png" } } }), /lacks a\.png/],
  ["no nested export", "tarball", withCandidate({ fields: { exports: { ".": { types: "./a.d.ts" } } } }), /lacks a\.d\.ts/],
  ["no imported chunk", "tarball", withCandidate({ files: { "dist/index.js": 'import{a}from"./chunk.js"' } }), /lacks dist\/chunk\.js/],
  ["a workspace: range", "tarball", { candidates: [createClientDependent("workspace:*", "devDependencies")] }, /"workspace:\*"/],
  ["a catalog: range", "tarball", { candidates: [createClientDependent("catalog:", "devDependencies")] }, /"catalog:"/],
  ["an unpublished dependency", "dependencies", { candidates: [createClientDependent("2.1.1")] }, /needs @open-pets\/client@2\.1\.1/],
  ["an unpublished peer", "dependencies", { candidates: [createClientDependent("*", "peerDependencies")] }, /needs/],
  ["a dependency at another version", "dependencies", { candidates: [createClientDependent("^3")], ...withPublishedClient("2.1.1") }, /needs/],
  ["a file: dependency", "dependencies", { candidates: [createClientDependent("file:../client")], ...withPublishedClient("2.1.1") }, /needs/],
  ["a dependency later in the publish order", "dependencies", { candidates: [createClientDependent("0.1.0"), createCandidate({ name: clientName })] }, /needs/],
  ["a dependency whose lookup failed", "dependencies", { candidates: [createClientDependent("2.1.1")], lookups: { [clientName]: failedLookup } }, /unknown: 500/],
  ["different content on the registry", "version", { lookups: { [extensionName]: createMetadata({ "0.1.0": "sha512-other" }) } }, /different content.*changeset add/],
  ["content with no integrity", "version", { lookups: { [extensionName]: createMetadata({ "0.1.0": undefined }) } }, /different content/],
  ["a failed lookup", "version", { lookups: { [extensionName]: failedLookup } }, /unknown: 500.*npm view/],
  ["a receipt for different content", "version", { receipts: [createSampleReceipt({ integrity: "sha512-other" })] }, /has a receipt/],
  ["a withdrawn version", "version", { ...stablePublished, receipts: [createSampleReceipt({ withdrawnAt: "2027-01-03T00:00:00Z" })] }, /withdrawn.*changeset add/],
  ["a deprecated version", "version", { lookups: { [extensionName]: createMetadata({ "0.1.0": sampleIntegrity }, { deprecated: ["0.1.0"] }) } }, /deprecated/],
  ["its tag on another commit", "version", { gitTags: { [`${extensionName}@0.1.0`]: "older" } }, /git tag --delete/],
  ["a prerelease as latest", "dist-tag", { ...withCandidate({ ...betaRelease, distTag: "latest" }), ...stablePublished, hasExplicitDistTag: true }, /cannot be tagged latest/],
  ["a prerelease as the first version", "dist-tag", withCandidate(betaRelease), /no stable release/],
  ["latest moving to a lower version", "dist-tag", { ...withCandidate({ version: "0.0.9" }), ...stablePublished }, /back from 0\.1\.0/],
  ["a scoped registry", "registry", { npmConfig: { "@open-pets:registry": otherRegistry } }, /npm config delete @open-pets:registry/],
  ["the default scope's registry", "registry", { npmConfig: { scope: "@corp", "@corp:registry": otherRegistry } }, /@corp:registry/],
  ["publishConfig's registry", "registry", withCandidate({ fields: { publishConfig: { registry: otherRegistry } } }), /npm pkg delete/],
  ["publishConfig's scoped registry", "registry", withCandidate({ fields: { publishConfig: { "@open-pets:registry": otherRegistry } } }), /npm pkg delete/],
  ["a URL with a password, without printing it", "registry", withCandidate({ fields: { publishConfig: { registry: "http://a:b@127.0.0.1:2" } } }), /to another URL/],
  ["another repository", "repository", withRepository({ url: "git+https://github.com/Team/app.git" }), /is https:\/\/github\.com\/Team\/app, but.*npm pkg set repository\.url=/],
  ["no repository", "repository", withRepository(undefined), /missing/],
  ["a repository in another letter case, in GitHub Actions", "repository", withRepository("team/pets", true), /provenance/],
])("refuses %s, in the %s check only", (_case, checkName, overrides, expectedMessage) => {
  expect(getGateFailures(overrides)).toEqual({ [checkName]: expect.any(String) });
  expect(getGateFailures(overrides)[checkName]).toMatch(expectedMessage);
});

const chunkedFiles = {
  "dist/index.js": '/** import "./example.js" */\nexport * from "./a/chunk.js";',
  "dist/a/chunk.js": 'await import("../lazy.js"); import "../index.js";',
  "dist/lazy.js": "",
  "dist/index.d.ts": 'export * from "./types.js";',
  "dist/types.d.ts": "",
};
const receiptPath = "packages/support/receipts/open-pets-pi-0.1.0.json";

// biome-ignore format: one case per line
test.each([
  ["a valid release", {}],
  ["pending changesets in a rehearsal", { isRehearsal: true, pendingChangesets: ["a.md"] }],
  ["its own receipt, complete or partially written", { changedPaths: [receiptPath, `${receiptPath}.12345`, `packages/support/suites/${createSampleSuite().id}.json`] }],
  ["a failure of another digest", { records: [...passingRecords, createSampleFailingRecord({ digest: "b".repeat(64) })] }],
  ["a failure on an alpha of Pi", withFailingRecord("2.0.0-alpha.1")],
  ["a failure on a Pi version that is no longer a target", withFailingRecord("0.73.0")],
  ["another branch, when only the receipt is left to write", { ...otherBranch, ...stablePublished }],
  ["another package with no README and a source map", withCandidate({ name: clientName, files: { "README.md": undefined, "dist/index.js.map": "" } })],
  ["a fix below a withdrawn version", { ...withCandidate({ version: "0.1.1" }), lookups: { [extensionName]: createMetadata({ "0.1.0": sampleIntegrity, "0.2.0": sampleIntegrity }, { latest: "0.1.0" }) } }],
  ["a package that needs no records", { ...withCandidate({ name: clientName }), records: [] }],
  ["chunks and declarations", withCandidate({ files: chunkedFiles })],
  ["a published dependency", { candidates: [createClientDependent("^2")], ...withPublishedClient("2.1.1") }],
  ["an unpublished optional peer", withCandidate({ fields: { peerDependencies: { a: "*" }, peerDependenciesMeta: { a: { optional: true } } } })],
  ["the same content, tagged on an earlier commit", { ...stablePublished, gitTags: { [`${extensionName}@0.1.0`]: "older" } }],
  ["a prerelease after a stable release", { ...withCandidate(betaRelease), ...stablePublished }],
  ["latest moving to a lower version with an explicit --tag", { ...withCandidate({ version: "0.0.9" }), ...stablePublished, hasExplicitDistTag: true }],
  ["the same registry URL before normalization", { npmConfig: { "@open-pets:registry": "HTTP://127.0.0.1:1" } }],
  ...[{ url: "git+https://github.com/Team/pets.git" }, { url: "git@github.com:team/pets" }, "github:Team/pets", "Team/pets"].map(
    (repository) => [`the repository ${JSON.stringify(repository)}`, withRepository(repository)],
  ),
  ["a published version with --confirm, despite a pending changeset", { ...withRepository(undefined), ...stablePublished, isConfirmation: true, pendingChangesets: ["a.md"] }],
  ["another scope's registry", { npmConfig: { "@corp:registry": otherRegistry } }],
])("passes %s", (_case, overrides) => {
  expect(getGateFailures(overrides)).toEqual({});
});

test("a chain of packages passes in its dependency order and in no other", async () => {
  const chain = [0, 1, 2, 3].map((index) =>
    createCandidate({ name: `p${index}`, fields: { dependencies: index > 0 ? { [`p${index - 1}`]: "^0.1.0" } : {} } }),
  );
  await fc.assert(
    fc.property(fc.shuffledSubarray(chain, { minLength: chain.length }), (candidates) => {
      const isDependencyOrder = candidates.every((candidate, index) => candidate === chain[index]);
      expect(Object.keys(getGateFailures({ candidates }))).toEqual(isDependencyOrder ? [] : ["dependencies"]);
    }),
    { seed: 1, examples: [[chain]] },
  );
});
