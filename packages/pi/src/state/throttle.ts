// Decides when the displayed reaction changes. Every timestamp is monotonic time in milliseconds.
import type { HoldSignal, Signal } from "../pi/signal-types.ts";
import type { Reaction } from "../reactions.ts";
import { distantPast } from "../system/time.ts";
import { type Activity, getOpenToolReaction, type Outcome, reduceActivity } from "./activity.ts";
import { type Hold, hasHold, updateHolds } from "./holds.ts";

/** Minimum display time of a tool's `error`, which the next turn would otherwise replace at once. */
const errorHoldMs = 1500;
/** Display time of a tool's reaction after `tool_end`, because an edit takes milliseconds and a turn takes seconds. */
const toolHoldMs = 10_000;
/** Delay of an outcome, because an extension or a closing dialog may start another run. */
const outcomeDelayMs = 200;
/** Delay of an outcome after background work ends, because its package then starts a run to process the result. */
const wakeDelayMs = 3000;
/** Delay of a tool's `error` on a host that reports an abort only after the tool's end. */
const abortReportDelayMs = 400;
/** Delay of `waiting` outside a run, where the user probably opened the dialog and is answering it. */
const idleDialogDelayMs = 2000;
/** Token bucket that limits changes between busy reactions within a run. */
const bucketCapacity = 3;
const bucketRefillMs = 2000;

/** Displayed once, unlike `currentReaction`. */
export type TransientEvent = "greeting" | Outcome;

export interface DisplayState {
  readonly activity: Activity;
  /** The persistent reaction. `undefined` while the session is idle. */
  readonly currentReaction: Reaction | undefined;
  /** Whether the session is busy only with background work. */
  readonly isSettled: boolean;
  /** Counts the runs that do not continue an earlier run, or process the result of its background work. */
  readonly promptCount: number;
  readonly holds: readonly Hold[];
  /** Until this time, a run is expected to follow background work that has ended. */
  readonly wakeExpectedUntil: number;
  readonly hasGreeted: boolean;
  readonly toolEndedAt: number;
  readonly dialogOpenedAt: number;
  readonly errorDueAt: number;
  readonly errorHeldUntil: number;
  /** Time at which the token bucket is full. */
  readonly bucketFullAt: number;
  readonly pendingOutcome: { outcome: Outcome; dueAt: number } | undefined;
}

export interface ThrottleResult {
  state: DisplayState;
  transientEvent?: TransientEvent;
  /** Time at which the state next changes without a signal. */
  nextUpdateAt?: number;
}

export const initialDisplayState: DisplayState = {
  activity: {},
  currentReaction: undefined,
  isSettled: false,
  promptCount: 0,
  holds: [],
  wakeExpectedUntil: distantPast,
  hasGreeted: false,
  toolEndedAt: distantPast,
  dialogOpenedAt: distantPast,
  errorDueAt: distantPast,
  errorHeldUntil: distantPast,
  bucketFullAt: distantPast,
  pendingOutcome: undefined,
};

const isActive = ({ run, isCompacting }: Activity): boolean => Boolean(run ?? isCompacting);

const hasBackgroundWork = ({ holds, wakeExpectedUntil }: DisplayState, now: number): boolean =>
  now < wakeExpectedUntil || (holds.length > 0 && hasHold(holds, "work"));

function scheduleOutcome(state: DisplayState, outcome: Outcome, dueAt: number): DisplayState {
  return { ...state, pendingOutcome: { outcome, dueAt } };
}

/** Keeps `waiting` for `outcomeDelayMs` after an answer outside a run, because the answer may start one. */
function endQuestion(state: DisplayState, now: number): DisplayState {
  if (state.currentReaction !== "waiting" || isActive(state.activity)) return state;
  return scheduleOutcome(state, state.pendingOutcome?.outcome ?? "idle", now + outcomeDelayMs);
}

function applyHoldSignal(state: DisplayState, signal: HoldSignal, now: number): DisplayState {
  const holds = updateHolds(state.holds, signal, now);
  if (holds === state.holds) return state;
  const next = { ...state, holds };
  if (signal.kind === "wait")
    return signal.isActive ? { ...next, errorHeldUntil: distantPast } : endQuestion(next, now);
  if (signal.isActive) return next;
  const ended = { ...next, wakeExpectedUntil: now + wakeDelayMs };
  // A run that is open or follows can recover from the failure, and provides the outcome.
  return signal.failed && !state.activity.run ? scheduleOutcome(ended, "error", now) : ended;
}

/** Work whose end was never reported cannot yield `success`. */
function removeExpiredHolds(state: DisplayState, now: number): DisplayState {
  const holds = state.holds.filter(({ expiresAt }) => now < expiresAt);
  const isResultUnknown = hasHold(state.holds, "work") && !hasHold(holds, "work");
  const next = { ...state, holds };
  return isResultUnknown && state.pendingOutcome?.outcome === "success" ? scheduleOutcome(next, "idle", now) : next;
}

/** Drops all holds. A task whose background work has not ended has no outcome. */
function clearHolds(state: DisplayState, now: number): DisplayState {
  const next = { ...state, holds: [], wakeExpectedUntil: distantPast };
  return hasHold(state.holds, "work") ? scheduleOutcome(next, "idle", now) : next;
}

/** Starts a run or a compaction, which cancels the error hold. `previous` is the state before it. */
function startActivity(previous: DisplayState, activity: Activity, now: number): DisplayState {
  const { outcome = "idle", dueAt = distantPast } = previous.pendingOutcome ?? {};
  // A pending `idle` follows a dialog, not a run that this one could continue.
  const isWoken = now < previous.wakeExpectedUntil || (outcome !== "idle" && now < dueAt);
  const isSameTask = isWoken || hasBackgroundWork(previous, now);
  const isTaskSuspended = !activity.run && hasBackgroundWork(previous, now);
  return {
    ...previous,
    activity: isSameTask ? activity : { ...activity, hasTestFailed: false, hasEarlierBatchFailed: false },
    promptCount: previous.promptCount + Number(!isWoken),
    // A compaction leaves the outcome of a task that has background work.
    ...(!isTaskSuspended && { pendingOutcome: undefined, wakeExpectedUntil: distantPast }),
    errorHeldUntil: distantPast,
    toolEndedAt: distantPast,
    bucketFullAt: distantPast,
  };
}

function holdError(state: DisplayState, errorDueAt: number): DisplayState {
  const shownAt = state.currentReaction === "error" ? state.errorDueAt : errorDueAt;
  return { ...state, errorDueAt: shownAt, errorHeldUntil: errorDueAt + errorHoldMs };
}

function applySignal(state: DisplayState, signal: Signal, now: number): DisplayState {
  if (signal.type === "hold") return applyHoldSignal(state, signal, now);
  const { activity, event } = reduceActivity(state.activity, signal);
  const isRunAfterCompaction = activity.run && !state.activity.run && state.activity.isCompacting;
  if (isActive(activity) && (!isActive(state.activity) || isRunAfterCompaction))
    return startActivity(state, activity, now);

  const next = { ...state, activity };
  switch (signal.type) {
    case "dialog_start":
      return { ...next, dialogOpenedAt: now, errorHeldUntil: distantPast };
    case "dialog_end":
      return endQuestion(next, now);
    case "tool_end": {
      const ended = { ...next, toolEndedAt: now };
      return event ? holdError(ended, now + (signal.mayBeAborted ? abortReportDelayMs : 0)) : ended;
    }
    case "interrupted":
    case "session_switch": {
      const ended = { ...clearHolds(next, now), errorHeldUntil: distantPast };
      const hasOutcome = state.currentReaction || state.pendingOutcome;
      return hasOutcome ? scheduleOutcome(ended, ended.pendingOutcome?.outcome ?? "idle", now) : ended;
    }
    case "compaction_end":
      if (hasBackgroundWork(state, now)) return event === "error" ? holdError(next, now) : next;
      break;
    case "run_end": {
      if (signal.endReason !== "aborted") break;
      // An error that is not due yet was caused by this abort.
      const aborted = { ...clearHolds(next, now), ...(now < state.errorDueAt && { errorHeldUntil: distantPast }) };
      return event ? scheduleOutcome(aborted, "idle", now) : aborted;
    }
  }
  if (!event || event === "tool_failed") return next;
  const mayContinue = "endReason" in signal && signal.endReason === "finished";
  return scheduleOutcome(next, event, now + (mayContinue ? outcomeDelayMs : 0));
}

function selectBusyReaction(state: DisplayState, now: number): ThrottleResult {
  const {
    currentReaction,
    activity: { run },
  } = state;
  const toolHeldUntil = state.toolEndedAt + toolHoldMs;
  const toolReaction = run && getOpenToolReaction(run);
  const canExpire = run && !toolReaction && (run.isAwaitingNextBatch || run.isInScript);
  const requested = toolReaction ?? (!run || (canExpire && now >= toolHeldUntil) ? "working" : run.fallbackReaction);
  if (requested === currentReaction)
    return { state, nextUpdateAt: canExpire && now < toolHeldUntil ? toolHeldUntil : undefined };

  // Replacing a stale `waiting` or `error` is never rate-limited.
  const isExempt = currentReaction === undefined || currentReaction === "waiting" || currentReaction === "error";
  const tokenAvailableAt = state.bucketFullAt - (bucketCapacity - 1) * bucketRefillMs;
  if (!isExempt && now < tokenAvailableAt) return { state, nextUpdateAt: tokenAvailableAt };
  const bucketFullAt = isExempt ? state.bucketFullAt : Math.max(state.bucketFullAt, now) + bucketRefillMs;
  return selectBusyReaction({ ...state, currentReaction: requested, bucketFullAt }, now);
}

function selectReaction(state: DisplayState, now: number): ThrottleResult {
  const { activity, pendingOutcome, currentReaction, errorDueAt, errorHeldUntil, holds } = state;
  const waitingDueAt =
    isActive(activity) || currentReaction === "waiting" ? now : state.dialogOpenedAt + idleDialogDelayMs;
  const dialogDueAt = activity.isDialogOpen ? waitingDueAt : undefined;
  if ((activity.isDialogOpen && now >= waitingDueAt) || (holds.length > 0 && hasHold(holds, "wait")))
    return { state: { ...state, currentReaction: "waiting" } };
  if (now < errorHeldUntil) {
    if (now < errorDueAt) return { state, nextUpdateAt: errorDueAt };
    return { state: { ...state, currentReaction: "error" }, nextUpdateAt: errorHeldUntil };
  }
  if (isActive(activity)) return selectBusyReaction(state, now);
  if (hasBackgroundWork(state, now)) {
    const result = selectBusyReaction(state, now);
    return { ...result, nextUpdateAt: findEarliest(now, [result.nextUpdateAt, state.wakeExpectedUntil, dialogDueAt]) };
  }
  if (pendingOutcome && now < pendingOutcome.dueAt) return { state, nextUpdateAt: pendingOutcome.dueAt };
  return {
    state: {
      ...state,
      activity: { isDialogOpen: activity.isDialogOpen },
      currentReaction: undefined,
      pendingOutcome: undefined,
    },
    transientEvent: pendingOutcome?.outcome,
    nextUpdateAt: dialogDueAt,
  };
}

/** Returns the earliest of `times` that is later than `now`. */
function findEarliest(now: number, times: (number | undefined)[]): number | undefined {
  const laterTimes = times.filter((time): time is number => time !== undefined && time > now);
  return laterTimes.length > 0 ? Math.min(...laterTimes) : undefined;
}

/** Applies `signals`, which is empty for a timer tick, and selects the reaction to display at `now`. */
export function updateDisplayState(
  previous: DisplayState,
  now: number,
  signals: readonly Signal[] = [],
): ThrottleResult {
  const current = previous.holds.length > 0 ? removeExpiredHolds(previous, now) : previous;
  const updated = signals.reduce((state, signal) => applySignal(state, signal, now), current);
  const { state, transientEvent, nextUpdateAt } = selectReaction(updated, now);
  // Some versions of Pi emit `session_start` twice.
  const isOpened = signals.some(
    ({ type }) => type === "session_switch" || (type === "session_start" && !previous.hasGreeted),
  );
  const greets = isOpened && !state.currentReaction && (transientEvent ?? "idle") === "idle";
  const isSettled = !isActive(state.activity) && hasBackgroundWork(state, now);
  return {
    state: { ...state, isSettled, hasGreeted: state.hasGreeted || isOpened },
    transientEvent: greets ? "greeting" : transientEvent,
    nextUpdateAt:
      state.holds.length > 0
        ? findEarliest(now, [nextUpdateAt, ...state.holds.map(({ expiresAt }) => expiresAt)])
        : nextUpdateAt,
  };
}
