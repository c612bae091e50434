import type { TimelineEvent } from "./inputs.ts";

export interface Question {
  startMs: number;
  endMs: number;
}

/** A question is added to one in `turnsPerQuestion` of the model turns that last at least `minTurnMs`. */
const turnsPerQuestion = 8;
const minTurnMs = 3000;
/** Separates an added question from the events before and after it. */
const marginMs = 500;

export function listQuestions(timeline: TimelineEvent[]): Question[] {
  return timeline.flatMap(({ type, at: startMs }, index) => {
    if (type !== "ui_prompt_start") return [];
    const end = timeline.slice(index).find((event) => event.type === "ui_prompt_end");
    return { startMs, endMs: end?.at ?? Number.POSITIVE_INFINITY };
  });
}

/** Returns `timeline` with questions inserted, unless it has some. No existing event moves. */
export function addQuestions(timeline: TimelineEvent[]): TimelineEvent[] {
  if (listQuestions(timeline).length > 0) return timeline;
  let turnCount = 0;
  return timeline.flatMap((event, index): TimelineEvent[] => {
    const nextEventMs = timeline[index + 1]?.at ?? event.at;
    const isLongTurn = event.type === "turn_start" && nextEventMs - event.at >= minTurnMs;
    if (!isLongTurn || turnCount++ % turnsPerQuestion !== 0) return [event];
    return [
      event,
      { at: event.at + marginMs, type: "ui_prompt_start", kind: "confirm" },
      { at: nextEventMs - marginMs, type: "ui_prompt_end", kind: "confirm" },
    ];
  });
}
