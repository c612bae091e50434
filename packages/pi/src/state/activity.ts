import type { EndReason } from "../pi/event-types.ts";
import type { Signal } from "../pi/signal-types.ts";
import type { ToolKind } from "../pi/tool-classifier.ts";

type ToolReaction = Exclude<ToolKind, "own">;
export type Outcome = "success" | "error" | "idle";

/** Lasts from a prompt until Pi settles. Retries and compaction are attempts within one run. */
export interface Run {
  readonly openTools: readonly { tool: ToolReaction; isNested: boolean }[];
  /** The reaction while no tool is open. */
  readonly fallbackReaction: "thinking" | ToolReaction;
  /** Whether `fallbackReaction` comes from a nested call of a script that is still open. */
  readonly isInScript: boolean;
  /** Whether the current attempt has started its first turn. */
  readonly hasStartedTurn: boolean;
  /** Whether a later turn has started, and no tool has started since. */
  readonly isAwaitingNextBatch: boolean;
  readonly hasBatchFailed: boolean;
  /** Whether a top-level test call of the current batch failed, which a parallel one that passes does not undo. */
  readonly hasBatchTestFailed: boolean;
}

/** What Pi is doing. */
export interface Activity {
  readonly run?: Run;
  /** Set only outside a run. */
  readonly isCompacting?: true;
  readonly isDialogOpen?: boolean;
  /** Whether the last test run failed. It outlives a run, because a later run may continue the task. */
  readonly hasTestFailed?: boolean;
  /** Whether an earlier run of the task ended on a failed batch, and no tool has started since. */
  readonly hasEarlierBatchFailed?: boolean;
}

export interface ActivityTransition {
  activity: Activity;
  /** A one-time event that the transition produced. */
  event?: "tool_failed" | Outcome;
}

/** Highest priority first. */
const reactionPriority: readonly ToolReaction[] = ["testing", "editing", "running", "working"];
const outcomeByEndReason: Record<EndReason, Outcome> = { finished: "success", failed: "error", aborted: "idle" };

const initialRun: Run = {
  openTools: [],
  fallbackReaction: "thinking",
  isInScript: false,
  hasStartedTurn: false,
  isAwaitingNextBatch: false,
  hasBatchFailed: false,
  hasBatchTestFailed: false,
};

function startTool(run: Run, tool: ToolReaction, isNested: boolean): Run {
  // The first tool of a later turn starts a new batch, which clears the previous batch's failure.
  const newBatch = run.isAwaitingNextBatch && { hasBatchFailed: false, hasBatchTestFailed: false };
  return { ...run, ...newBatch, openTools: [...run.openTools, { tool, isNested }], isAwaitingNextBatch: false };
}

function endTool(activity: Activity, run: Run, signal: Signal & { type: "tool_end" }): ActivityTransition {
  const { tool, isNested, result } = signal;
  if (tool === "own") return { activity };
  const endedIndex = run.openTools.findIndex((open) => open.tool === tool && open.isNested === isNested);
  const openTools = run.openTools.filter((_open, index) => index !== endedIndex);
  const isTestRun = tool === "testing" && result !== "refused";
  const hasTestFailed = isTestRun ? result === "failed" || run.hasBatchTestFailed : activity.hasTestFailed;
  // A script may catch a nested call's error, so only a top-level call fails its batch.
  if (result === "failed" && !isNested) {
    const failure = { hasBatchFailed: true, hasBatchTestFailed: run.hasBatchTestFailed || isTestRun };
    // Falls back to `working`, so that the failed tool's reaction does not reappear after `error`.
    const next: Run = { ...run, ...failure, openTools, fallbackReaction: "working", isInScript: false };
    return { activity: { ...activity, hasTestFailed, run: next }, event: "tool_failed" };
  }
  const isScriptEnd = run.isInScript && !isNested && tool === "working";
  const fallbackReaction = isScriptEnd ? run.fallbackReaction : result === "refused" ? "working" : tool;
  return {
    activity: { ...activity, hasTestFailed, run: { ...run, openTools, fallbackReaction, isInScript: isNested } },
  };
}

export function reduceActivity(activity: Activity, signal: Signal): ActivityTransition {
  const { run, isCompacting, ...rest } = activity;
  switch (signal.type) {
    case "session_start":
    case "hold":
      return { activity };
    case "interrupted":
    case "session_switch":
      return { activity: {} };
    case "dialog_start":
    case "dialog_end":
      return { activity: { ...activity, isDialogOpen: signal.type === "dialog_start" } };
    case "compaction_start":
      return { activity: run ? activity : { ...rest, isCompacting: true } };
    case "compaction_end":
      // `/compact` can fail without a preceding `compaction_start`.
      if (!isCompacting && (run || !signal.isManual || signal.endReason !== "failed")) return { activity };
      // An automatic compaction is followed by a run, which provides the outcome.
      return { activity: rest, event: signal.isManual ? outcomeByEndReason[signal.endReason] : "idle" };
    case "attempt_start": {
      const previous = run ?? initialRun;
      const isAwaitingNextBatch = previous.isAwaitingNextBatch || previous.hasBatchFailed;
      const next = { ...previous, openTools: [], isInScript: false, hasStartedTurn: false, isAwaitingNextBatch };
      return { activity: { ...rest, run: next } };
    }
  }
  if (!run) return { activity };
  switch (signal.type) {
    case "turn_start": {
      const isAwaitingNextBatch = run.isAwaitingNextBatch || run.hasStartedTurn;
      return { activity: { ...rest, run: { ...run, hasStartedTurn: true, isAwaitingNextBatch } } };
    }
    case "tool_start":
      return {
        activity:
          signal.tool === "own"
            ? activity
            : { ...rest, hasEarlierBatchFailed: false, run: startTool(run, signal.tool, signal.isNested) },
      };
    case "tool_end":
      return endTool(activity, run, signal);
    case "run_end": {
      const hasEarlierBatchFailed = run.hasBatchFailed || activity.hasEarlierBatchFailed;
      const hasKnownFailure = signal.endReason === "finished" && (hasEarlierBatchFailed || activity.hasTestFailed);
      return {
        activity: { ...rest, hasEarlierBatchFailed },
        event: hasKnownFailure ? "error" : outcomeByEndReason[signal.endReason],
      };
    }
  }
}

/** Returns the highest-priority reaction of the open tools. A script has none between its nested calls. */
export function getOpenToolReaction({ openTools, isInScript }: Run): ToolReaction | undefined {
  const candidates = openTools.filter(({ tool, isNested }) => isNested || tool !== "working" || !isInScript);
  return reactionPriority.find((reaction) => candidates.some(({ tool }) => tool === reaction));
}
