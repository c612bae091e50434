import { oldestPiVersion, pinnedPiVersion } from "@open-pets/support";
import { createSampleReceipt, createSampleRecord, createSampleSuite, sampleDigest } from "@open-pets/support/samples";
import { runGate } from "../../release/gate/gate.ts";

export const sampleIntegrity = createSampleReceipt().integrity;
export const passingRecords = [oldestPiVersion, pinnedPiVersion].map((piVersion) => createSampleRecord({ piVersion }));

/** `fields` extends the manifest, and `files` the tarball. A file whose content is `undefined` is omitted. */
export function createCandidate({
  name = "@open-pets/pi",
  version = "0.1.0",
  distTag = "latest",
  fields = {},
  files = {},
} = {}) {
  const manifest = { name, version, main: "./dist/index.js", ...fields };
  const contents = {
    "package.json": "",
    "README.md": "",
    LICENSE: "",
    "CHANGELOG.md": "",
    "dist/index.js": "",
    ...files,
  };
  const fileEntries = Object.entries(contents).flatMap(([path, text]) =>
    text === undefined ? [] : [[path, Buffer.from(text)]],
  );
  const tarball = { manifest, integrity: sampleIntegrity, files: new Map(fileEntries) };
  return { name, version, id: `${name}@${version}`, distTag, digest: sampleDigest, tarball };
}

/** `integrities` maps each version to its integrity. `latest` defaults to the last of those versions. */
export const createMetadata = (
  integrities = {},
  { latest = Object.keys(integrities).at(-1), deprecated = [] } = {},
) => ({
  versions: new Map(
    Object.entries(integrities).map(([version, integrity]) => [
      version,
      { integrity, deprecationMessage: deprecated.includes(version) ? "Withdrawn" : undefined },
    ]),
  ),
  distTags: new Map(latest ? [["latest", latest]] : []),
});

/** Runs the gate on a valid input with the given overrides. Returns the problem text of each failed check, by name. */
export function getGateFailures({
  records = passingRecords,
  receipts = [],
  suite = createSampleSuite(),
  lookups = {},
  gitTags = {},
  ...overrides
} = {}) {
  const results = runGate({
    isRehearsal: false,
    isConfirmation: false,
    repositoryIdentity: { urls: [], isCaseSensitive: false },
    receiptRegistry: "http://127.0.0.1:1/",
    commit: "head",
    branchProblems: [],
    changedPaths: [],
    gitTags: new Map(Object.entries(gitTags)),
    pendingChangesets: [],
    evidence: { suite, records, receipts },
    currentSuite: createSampleSuite(),
    candidates: [createCandidate()],
    hasExplicitDistTag: false,
    registry: "http://127.0.0.1:1/",
    npmConfig: {},
    lookups: new Map(Object.entries({ "@open-pets/pi": createMetadata(), ...lookups })),
    ...overrides,
  });
  const failedResults = results.filter(({ problems }) => problems.length > 0);
  return Object.fromEntries(
    failedResults.map(({ name, problems }) => [
      name,
      problems.map(({ message, fix }) => `${message} ${fix}`).join("\n"),
    ]),
  );
}
