// Synthetic evidence for the tests of every package. It is written only to temporary directories.
import {
  anyPiVersion,
  computeShortHash,
  createSuite,
  type Evidence,
  packageName,
  type Receipt,
  type ScenarioResult,
  type Suite,
  type SupportRecord,
  saveCurrentSuite,
  saveReceipt,
  saveRecord,
  targets,
} from "../src/index.ts";

export const sampleDigest = "a".repeat(64);

/** Overwrites `targets` with fixed values, so that a test is independent of the real targets. */
export function useSampleTargets(): void {
  Object.assign(targets, { oldestPiVersion: "0.74.0", droppedPiVersions: [], systems: ["linux", "macos", "windows"] });
}

export function createSampleScenario(overrides: Partial<ScenarioResult> = {}): ScenarioResult {
  return {
    name: "a-run",
    title: "A run from prompt to answer",
    mode: "rpc",
    result: "passed",
    steps: [
      { actor: "user", text: "starts Pi", reactions: ["waving"] },
      { actor: "user", text: "sends a prompt", reactions: ["thinking"] },
      { actor: "model", text: "edits a file", reactions: ["editing"] },
      { actor: "model", text: "runs the tests", reactions: ["testing"] },
      { actor: "model", text: "answers", reactions: ["success"] },
      { actor: "user", text: "quits Pi", reactions: ["idle"] },
    ],
    ...overrides,
  };
}

/** Derives each fingerprint from the scenario's name, and each `fromPi` from its `needsPi`. */
export function createSampleSuite(scenarios: ScenarioResult[] = [createSampleScenario()]): Suite {
  return createSuite(
    scenarios.map(({ name, title, mode, needsPi = anyPiVersion, steps }) => ({
      name,
      title,
      mode,
      variants: [
        {
          fromPi: needsPi,
          fingerprint: computeShortHash(name),
          steps: steps.length > 0 ? steps : createSampleScenario().steps,
        },
      ],
    })),
  );
}

/** `suite` defaults to a suite of exactly the record's scenarios. */
export function createSampleRecord(overrides: Partial<SupportRecord> = {}): SupportRecord {
  return {
    format: 2,
    suite: createSampleSuite(overrides.scenarios),
    digest: sampleDigest,
    piVersion: "1.11.0",
    os: { name: "linux", release: "6.1.0", arch: "x64" },
    nodeVersion: "24.16.0",
    clientVersion: "2.1.1",
    recordedAt: "2027-01-02T12:00:00.000Z",
    commit: "c".repeat(40),
    ciRun: null,
    desktop: { kind: "stand-in" },
    scenarios: [createSampleScenario()],
    ...overrides,
  };
}

export function createSampleFailingRecord(overrides: Partial<SupportRecord> = {}): SupportRecord {
  const failed = createSampleScenario({ result: "failed", reason: "expected idle, but the pet showed success" });
  return createSampleRecord({ scenarios: [failed], ...overrides });
}

/** `suite` defaults to `null`, so every record of the digest counts, as for a format 1 release. */
export function createSampleReceipt(overrides: Partial<Receipt> = {}): Receipt {
  return {
    suite: null,
    cells: [],
    name: packageName,
    version: "0.1.0",
    digest: sampleDigest,
    integrity: `sha512-${"A".repeat(86)}==`,
    confirmedAt: "2027-01-02T13:00:00.000Z",
    ...overrides,
  };
}

/** `suite` defaults to the first record's suite. */
export function createSampleEvidence({ records = [], receipts = [], suite }: Partial<Evidence> = {}): Evidence {
  return { suite: suite ?? records[0]?.suite ?? createSampleSuite(), records, receipts };
}

export async function saveEvidence(root: string, evidence: Partial<Evidence>): Promise<void> {
  const { suite, records, receipts } = createSampleEvidence(evidence);
  if (suite) await saveCurrentSuite(root, suite);
  for (const receipt of receipts) await saveReceipt(root, receipt);
  for (const record of records) await saveRecord(root, record);
}
