// Keeps all sessions within the remote service's 30 requests per fixed window of 60 s. Pure.
// The window's start is unknown, so the limit is applied to a sliding window.

import { distantPast } from "../system/time.ts";
import type { DeliveryState } from "./schema.ts";

type RequestLog = DeliveryState["requestLog"];

/** How many requests may be in the window before one of each priority has to wait. */
const requestLimits = {
  /** From one busy reaction to another. */
  change: 16,
  /** To a tool's error, or to a busy reaction from rest, a question or an error. */
  start: 22,
  /** Questions, outcomes, `idle` and the user's commands. */
  essential: 30,
};
export type Priority = keyof typeof requestLimits;

/** Includes a margin for variable network latency. */
const rateWindowMs = 61_000;

/** After this many requests in the window, changes are spaced out, so that they do not use up their share at once. */
const changeBurstCount = 4;
const changeIntervalMs = 4500;

/** Returns the earliest time at which a request of `priority` may be sent. */
export function getAllowedTime(requestLog: RequestLog, priority: Priority): number {
  const getSentAt = (countFromEnd: number): number => requestLog.at(-countFromEnd)?.sentAt ?? distantPast;
  const windowOpensAt = getSentAt(requestLimits[priority]) + rateWindowMs;
  if (priority !== "change") return windowOpensAt;
  return Math.max(windowOpensAt, Math.min(getSentAt(changeBurstCount) + rateWindowMs, getSentAt(1) + changeIntervalMs));
}

export function appendRequest(requestLog: RequestLog, sentAt: number): RequestLog {
  return [...requestLog, { sentAt }].filter((request) => sentAt - request.sentAt < rateWindowMs);
}
