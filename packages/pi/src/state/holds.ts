// Background work, and waits for the user outside Pi's dialogs. Pure. Every timestamp is monotonic time.
import type { HoldSignal } from "../pi/signal-types.ts";

/** One item of background work or one wait, which defers the task's outcome until it ends or expires. */
export interface Hold extends Pick<HoldSignal, "kind" | "key"> {
  readonly expiresAt: number;
}

/** Time after its last start at which a hold whose end was not reported is dropped. */
const holdTimeoutsMs: Record<Hold["kind"], number> = { work: 30 * 60_000, wait: 60 * 60_000 };
/** For each kind. Beyond it, the oldest hold is dropped. */
const maxHoldCount = 256;

export const hasHold = (holds: readonly Hold[], kind: Hold["kind"]): boolean =>
  holds.some((hold) => hold.kind === kind);

/** Returns `holds` itself if `signal` ends a hold that is not in it. A repeated start renews the timeout. */
export function updateHolds(holds: readonly Hold[], signal: HoldSignal, now: number): readonly Hold[] {
  const { kind, key, isActive, isCounted } = signal;
  const index = isActive && isCounted ? -1 : holds.findIndex((hold) => hold.kind === kind && hold.key === key);
  const others = index < 0 ? holds : holds.toSpliced(index, 1);
  if (!isActive) return others;
  const sameKind = others.filter((hold) => hold.kind === kind);
  const evicted = sameKind.length >= maxHoldCount ? sameKind[0] : undefined;
  return [...others.filter((hold) => hold !== evicted), { kind, key, expiresAt: now + holdTimeoutsMs[kind] }];
}
