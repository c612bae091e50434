import {
  type Cell,
  isPassingRecord,
  isTarget,
  type RecordedStep,
  type ScenarioResult,
  type Status,
  type SupportRecord,
} from "@open-pets/support";

export type StatusTone = "success" | "info" | "warning" | "danger" | "neutral";
export type Tone = StatusTone | "earlier";

export const statusLabels: Record<Status, { label: string; tone: StatusTone; description: string }> = {
  withdrawn: {
    label: "Withdrawn",
    tone: "danger",
    description: "This code was withdrawn, so do not install it. Wait for a fix.",
  },
  planned: { label: "Planned", tone: "neutral", description: "No test in a real Pi has been recorded yet." },
  stale: {
    label: "Stale",
    tone: "warning",
    description: "The extension or its tests have changed since it was last tested in a real Pi.",
  },
  failing: {
    label: "Failing",
    tone: "danger",
    description: "On at least one system, the extension fails a test in the newest Pi that was tried.",
  },
  verified: {
    label: "Verified",
    tone: "info",
    description: "On each tested system, the extension passes in the newest Pi that was tried.",
  },
  supported: {
    label: "Supported",
    tone: "success",
    description: "On each tested system, the released extension passes in the newest Pi that was tried.",
  },
};

export type DisplayResult = Cell["result"] | ScenarioResult["result"] | "passed-earlier";

export const resultLabels: Record<DisplayResult, { label: string; tone: Tone }> = {
  passed: { label: "Passed", tone: "success" },
  failed: { label: "Failed", tone: "danger" },
  "passed-earlier": { label: "Passed with an earlier build", tone: "earlier" },
  untested: { label: "Untested", tone: "neutral" },
  "not-applicable": { label: "Not applicable", tone: "neutral" },
};

export const getRecordResult = (record: SupportRecord): "passed" | "failed" =>
  isPassingRecord(record) ? "passed" : "failed";

/**
 * `displayedDigest` is the digest of the code that the site describes. A record outside the targets has the `neutral`
 * tone, because it does not affect the status.
 */
export function getRecordLabel(record: SupportRecord, displayedDigest: string): { label: string; tone: Tone } {
  if (record.digest !== displayedDigest) return resultLabels["passed-earlier"];
  const { label, tone } = resultLabels[getRecordResult(record)];
  return { label, tone: isTarget(record) ? tone : "neutral" };
}

export const flakyLabel = { label: "Passed on retry", tone: "warning" } as const;

/** The grammatical subject that precedes `RecordedStep.text`. */
export const actorLabels: Record<RecordedStep["actor"], string> = {
  user: "The user",
  model: "The model",
  pi: "Pi",
  desktop: "The desktop",
};

export const modeLabels: Record<ScenarioResult["mode"], string> = {
  rpc: "RPC mode",
  print: "print mode",
  json: "JSON mode",
  tui: "interactive mode",
  sdk: "a program that embeds Pi",
};
