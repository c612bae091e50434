// In-memory evidence types. The storage formats are in formats/.
import semver from "semver";
import { z } from "zod";

const createHexSchema = (length: number, description: string) =>
  z.string().regex(new RegExp(`^[0-9a-f]{${length}}$`), `expected ${description} of ${length} lower-case hex digits`);
const text = z.string().min(1);

export const fieldSchemas = {
  text,
  digest: createHexSchema(64, "a SHA-256 digest"),
  hash: createHexSchema(12, "a hash"),
  version: z.string().refine((value) => semver.valid(value) === value, "expected a version such as 1.2.3"),
  scenarioName: z.string().regex(/^[a-z0-9-]+$/, "expected lower-case letters, digits and hyphens"),
  mode: z.enum(["rpc", "print", "json", "tui", "sdk"]),
  osName: z.enum(["linux", "macos", "windows"]),
  arch: z.string().regex(/^[a-z0-9]+$/, "expected an architecture such as x64"),
  time: z.iso.datetime(),
  commit: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/, "expected a full commit hash")
    .nullable(),
  ciRun: z.url({ protocol: /^https$/ }).nullable(),
  desktop: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("stand-in") }),
    z.strictObject({ kind: z.literal("app"), version: text }),
  ]),
  step: z.strictObject({
    actor: z.enum(["user", "model", "pi", "desktop"]),
    text,
    /** The name of the Pi instance, in a scenario with several. */
    pi: text.optional(),
    /** The reactions that the desktop receives before the next step. */
    reactions: z.array(text),
    /** The reaction that each pet then displays, by pet id. */
    pets: z.record(text, text).optional(),
  }),
};

export type RecordedStep = z.infer<typeof fieldSchemas.step>;
export type OsName = z.infer<typeof fieldSchemas.osName>;

/** A scenario's steps for Pi versions from `fromPi` up to the next variant's `fromPi`. */
export interface Variant {
  fromPi: string;
  /** A recorded result is valid while `fingerprint` is unchanged. */
  fingerprint: string;
  steps: RecordedStep[];
}

export interface SuiteScenario {
  name: string;
  title: string;
  mode: z.infer<typeof fieldSchemas.mode>;
  /** The operating systems on which the scenario is not applicable. */
  notOn?: OsName[];
  /** Sorted by ascending `fromPi`. The scenario is not applicable to a Pi version below the first. */
  variants: Variant[];
}

export interface Suite {
  /** The hash of `scenarios`. */
  id: string;
  scenarios: SuiteScenario[];
}

export interface ScenarioResult extends Pick<SuiteScenario, "name" | "title" | "mode"> {
  result: "passed" | "failed" | "not-applicable";
  /** Set if `result` is `failed` or `not-applicable`. */
  reason?: string;
  /** The minimum Pi version, if the scenario is not applicable because Pi is older. */
  needsPi?: string;
  /** The first attempt's failure reason, if the scenario passed on retry. */
  flaky?: string;
  /** For a failed result, only the started steps. */
  steps: RecordedStep[];
}

export interface SupportRecord {
  format: 1 | 2;
  digest: string;
  /** `null` in format 1. */
  suite: Suite | null;
  piVersion: string;
  os: { name: OsName; release: string; arch: string };
  nodeVersion: string;
  clientVersion: string;
  recordedAt: string;
  /** The time of the earliest run, if results of earlier runs were reused. */
  firstRecordedAt?: string;
  commit: string | null;
  ciRun: string | null;
  desktop: z.infer<typeof fieldSchemas.desktop>;
  scenarios: ScenarioResult[];
}

export interface Receipt {
  name: string;
  version: string;
  digest: string;
  integrity: string;
  confirmedAt: string;
  /** The suite that the release is evaluated against. `null` for other packages and for a format 1 release. */
  suite: Suite | null;
  /** The cells that had a record at release time. `findLostRecords` checks them. */
  cells: string[];
  /** The registry's URL, with a trailing slash. A receipt without one counts as the public npm registry's. */
  registry?: string;
  withdrawnAt?: string;
  /** Shown to users. */
  withdrawalReason?: string;
}

export interface Evidence {
  /** The current suite, against which unreleased code is evaluated. */
  suite: Suite | undefined;
  records: SupportRecord[];
  receipts: Receipt[];
}
