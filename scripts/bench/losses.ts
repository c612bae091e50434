// Finds the questions and outcomes of concurrent sessions that their pet never displayed.
import type { TimelineEvent } from "./inputs.ts";
import { listQuestions } from "./questions.ts";
import { continuationGapMs, getExpectedOutcomes, type RecordedRequest } from "./score.ts";

export interface LossCount {
  expectedCount: number;
  lostCount: number;
}

/** Outcomes of different sessions within this interval may be displayed as one. */
const coalescingWindowMs = 2500;
/** An outcome that arrives later than this after its run counts as lost. */
const outcomeTimeoutMs = 10_000;

/** A question is lost unless the pet displays `waiting` at some time while it is open. */
export function countLostQuestions(timelines: TimelineEvent[][], displayed: RecordedRequest[]): LossCount {
  const questions = timelines.flatMap(listQuestions);
  const lostQuestions = questions.filter(
    ({ startMs, endMs }) =>
      !displayed.some(
        ({ at, reaction }, index) =>
          reaction === "waiting" && at <= endMs && (displayed[index + 1]?.at ?? Number.POSITIVE_INFINITY) > startMs,
      ),
  );
  return { expectedCount: questions.length, lostCount: lostQuestions.length };
}

/** Counts `success` and `error`, except where another session's question or outcome takes precedence. */
export function countLostOutcomes(timelines: TimelineEvent[][], displayed: RecordedRequest[]): LossCount {
  const outcomesBySession = timelines.map((timeline) =>
    getExpectedOutcomes(timeline).filter(({ reaction }) => reaction !== "idle"),
  );
  const outcomes = outcomesBySession.flatMap((sessionOutcomes, sessionIndex) => {
    const otherQuestions = timelines.toSpliced(sessionIndex, 1).flatMap(listQuestions);
    const otherOutcomes = outcomesBySession.toSpliced(sessionIndex, 1).flat();
    return sessionOutcomes.filter(
      ({ run }) =>
        !otherQuestions.some(({ startMs, endMs }) => startMs <= run.endMs + continuationGapMs && run.endMs < endMs) &&
        !otherOutcomes.some(({ run: { endMs } }) => endMs < run.endMs && run.endMs - endMs < coalescingWindowMs),
    );
  });
  const lostOutcomes = outcomes.filter(({ reaction: expected, run, nextRunMs }) => {
    // The `error` of a run's last tool can still be displayed when the run ends.
    const startMs = Math.max(run.startMs, run.endMs - coalescingWindowMs);
    const endMs = Math.min(nextRunMs, run.endMs + outcomeTimeoutMs);
    return !displayed.some(({ at, reaction }) => reaction === expected && startMs <= at && at <= endMs);
  });
  return { expectedCount: outcomes.length, lostCount: lostOutcomes.length };
}
