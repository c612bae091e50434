import type { TimelineEvent } from "./inputs.ts";

export interface Run {
  startMs: number;
  endMs: number;
  events: TimelineEvent[];
}

/** Splits `timeline` after each `agent_settled`. A run starts at its first `agent_start`. */
export function splitRuns(timeline: TimelineEvent[]): Run[] {
  const runs: Run[] = [];
  let events: TimelineEvent[] = [];
  for (const event of timeline) {
    events.push(event);
    if (event.type !== "agent_settled") continue;
    runs.push({ startMs: (events.find(({ type }) => type === "agent_start") ?? event).at, endMs: event.at, events });
    events = [];
  }
  return runs;
}

/** Returns three 40-minute sessions that start at minutes 0, 20 and 40 of `timeline`, scaled down if it is shorter. */
export function sliceOverlappingSessions(timeline: TimelineEvent[]): TimelineEvent[][] {
  const durationMs = Math.min(40 * 60_000, Math.ceil((timeline.at(-1)?.at ?? 0) / 2));
  return [0, durationMs >> 1, durationMs].map((offsetMs) =>
    splitRuns(timeline)
      .filter(({ startMs }) => startMs >= offsetMs && startMs < offsetMs + durationMs)
      .flatMap(({ events }) => events.map((event) => ({ ...event, at: Math.max(0, event.at - offsetMs) }))),
  );
}
