// When an update that was not shown is tried again. Pure.
import { type FailureCode, isAppAbsent, isDeliveryUncertain } from "../desktop/protocol.ts";
import { distantFuture, distantPast } from "../system/time.ts";
import type { Update } from "./reconciler.ts";
import type { Display, SessionEvent } from "./schema.ts";

/** `not_shown` is the reply of a paused app or a hidden pet. */
export type RetryReason = FailureCode | "not_shown" | "speech_rejected";

export interface Backoff {
  retryKey: string;
  reason: RetryReason;
  failureCount: number;
  retryAt: number;
}

const notShownRetryMs = 4000;
const rateLimitedRetryMs = 10_000;
export const statusRetryMs = 2000;
/** By failure count. The last one repeats, because a pose never expires. */
const retryDelaysMs = [100, 500, 1500, 2000, 4000, 8000, 15_000, 30_000];
/** An app that is absent for this many attempts has quit, and its pose is gone. */
const maxAbsentCount = 5;

function getRetryDelay({ delivery: { kind } }: Update, reason: RetryReason, failureCount: number): number {
  if (reason === "speech_rejected") return 0;
  if (reason === "not_shown") return notShownRetryMs;
  if (reason === "rate_limited") return rateLimitedRetryMs;
  const isAbsent = isAppAbsent(reason);
  if (kind === "status" && (isAbsent || failureCount > 1)) return statusRetryMs;
  if (isAbsent && failureCount >= maxAbsentCount) return distantFuture;
  return retryDelaysMs[Math.min(failureCount, retryDelaysMs.length) - 1] ?? statusRetryMs;
}

export function extendBackoff(backoff: Backoff | undefined, update: Update, reason: RetryReason, now: number): Backoff {
  const { retryKey } = update;
  const failureCount = backoff?.retryKey === retryKey ? backoff.failureCount + 1 : 1;
  return { retryKey, reason, failureCount, retryAt: now + getRetryDelay(update, reason, failureCount) };
}

/** Returns the earliest time for `update`. Another key starts without backoff, unless the service refuses all requests. */
export function getRetryTime(backoff: Backoff | undefined, update: Update): number {
  const applies = backoff && (backoff.retryKey === update.retryKey || backoff.reason === "rate_limited");
  return applies ? backoff.retryAt : distantPast;
}

/** Whether `event` is sent again after it failed for `reason`. */
export function isRetryable(event: SessionEvent, reason: RetryReason, { needsClear }: Display): boolean {
  if (reason === "lease_lost" || reason === "speech_rejected") return true;
  // Without a reply it may have been shown, and it must not be shown twice.
  if (event.reaction === "waving" || isDeliveryUncertain(reason)) return false;
  // An app that starts later must not get a past outcome, and a retry cannot cure a rejected token or scope.
  return isAppAbsent(reason) ? needsClear : !["token_refused", "unauthorized", "forbidden"].includes(reason);
}
