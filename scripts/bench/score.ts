import type { OpenPetsReaction } from "@open-pets/client";
import { Screen } from "@open-pets/fakes/protocol";
import type { TimelineEvent } from "./inputs.ts";
import { type Run, splitRuns } from "./runs.ts";

export interface RecordedRequest {
  at: number;
  reaction?: OpenPetsReaction;
}

export interface Score {
  requestCount: number;
  /** Reactions that were replaced within `flickerThresholdMs`. */
  flickerCount: number;
  incorrectOutcomeCount: number;
}

interface ExpectedOutcome {
  reaction: OpenPetsReaction;
  run: Run;
  nextRunMs: number;
}

const flickerThresholdMs = 250;
/** A run that starts within this gap continues the previous run, which then has no expected outcome. */
export const continuationGapMs = 200;

/** A call that fails within this time after its dialog closed was refused by the user. */
const refusalWindowMs = 100;
/** Identifies a test run among the calls that have no `test` label. */
const testCommandPattern = /\b(?:test|pytest|vitest|jest)\b/;

/** Returns whether the last batch of top-level calls in `events` failed, or the last test run to end did. */
function hasKnownFailure(events: TimelineEvent[]): boolean {
  const calls = new Map<string, { isTest: boolean; dialogClosedAt?: number }>();
  let [batchFailed, testFailed, isNewBatch] = [false, false, false];
  for (const event of events) {
    if (event.type === "turn_start") isNewBatch = true;
    else if (event.type === "ui_prompt_end") for (const call of calls.values()) call.dialogClosedAt = event.at;
    else if (event.type === "tool_execution_start")
      calls.set(event.toolCallId, { isTest: event.test ?? testCommandPattern.test(event.command ?? "") });
    else if (event.type === "tool_execution_end") {
      const { isTest, dialogClosedAt = Number.NEGATIVE_INFINITY } = calls.get(event.toolCallId) ?? {};
      const isRefused = event.isError && event.at - dialogClosedAt <= refusalWindowMs;
      if (isTest && !isRefused) testFailed = event.isError;
      if (event.parentToolCallId !== undefined) continue;
      batchFailed = (event.isError && !isRefused) || (batchFailed && !isNewBatch);
      isNewBatch = false;
    }
  }
  return batchFailed || testFailed;
}

function getExpectedOutcome({ events }: Run): OpenPetsReaction {
  const stopReason = events.findLast((event) => event.type === "agent_end")?.stopReason;
  if (stopReason === "aborted" || events.some((event) => event.type === "agent_settled" && event.aborted))
    return "idle";
  return stopReason === "error" || stopReason === "length" || hasKnownFailure(events) ? "error" : "success";
}

/** Derives from `timeline` each run's expected final reaction, and the start time of the next run. */
export function getExpectedOutcomes(timeline: TimelineEvent[]): ExpectedOutcome[] {
  return splitRuns(timeline).flatMap((run, index, runs) => {
    const nextRunMs = runs[index + 1]?.startMs ?? Number.POSITIVE_INFINITY;
    return nextRunMs - run.endMs > continuationGapMs ? [{ reaction: getExpectedOutcome(run), run, nextRunMs }] : [];
  });
}

export function computeScore(timeline: TimelineEvent[], requests: RecordedRequest[]): Score {
  const findLastRequest = (beforeMs: number): RecordedRequest | undefined =>
    requests.findLast(({ at }) => at < beforeMs);
  return {
    requestCount: requests.length,
    flickerCount: requests.filter(
      ({ at }, index) => (requests[index + 1]?.at ?? Number.POSITIVE_INFINITY) - at < flickerThresholdMs,
    ).length,
    incorrectOutcomeCount: getExpectedOutcomes(timeline).filter(
      ({ reaction, nextRunMs }) => findLastRequest(nextRunMs)?.reaction !== reaction,
    ).length,
  };
}

/** Measures the time in which a session is busy but the pet has no badge. An outcome's badge lasts 4 s. */
export function measureFalseIdleTime(
  timelines: TimelineEvent[][],
  requests: RecordedRequest[],
): { percent: number; longestMs: number } {
  const sampleIntervalMs = 10;
  const runs = timelines.flatMap(splitRuns);
  const lastEndMs = Math.max(...runs.map(({ endMs }) => endMs));
  const screen = new Screen();
  const pendingRequests = requests.toSorted((a, b) => a.at - b.at);
  let [busyMs, idleMs, consecutiveIdleMs, longestMs] = [0, 0, 0, 0];
  for (let nowMs = 0; nowMs < lastEndMs; nowMs += sampleIntervalMs) {
    for (; pendingRequests[0] && pendingRequests[0].at <= nowMs; pendingRequests.shift())
      screen.showContent(pendingRequests[0], pendingRequests[0].at);
    const isBusy = runs.some(({ startMs, endMs }) => startMs <= nowMs && nowMs < endMs);
    const isFalseIdle = isBusy && screen.getState(nowMs).badge === undefined;
    if (isBusy) busyMs += sampleIntervalMs;
    if (isFalseIdle) idleMs += sampleIntervalMs;
    consecutiveIdleMs = isFalseIdle ? consecutiveIdleMs + sampleIntervalMs : 0;
    longestMs = Math.max(longestMs, consecutiveIdleMs);
  }
  return { percent: busyMs && (100 * idleMs) / busyMs, longestMs };
}
