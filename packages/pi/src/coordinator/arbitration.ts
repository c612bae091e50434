// Decides, among the sessions of one pet, which is followed and which events remain to be shown. Pure.
import { type Display, ranks, type SessionEvent, type SessionState, type Status } from "./schema.ts";

export type ActiveSession = SessionState & { status: Status };

/** How long an outcome stays before the followed session's status returns. */
export const outcomeHoldMs = 2500;
/** An event that could not be delivered for this long is dropped. */
export const eventLifetimeMs = 10_000;

function compareSessions({ status: a, id: aId }: ActiveSession, { status: b, id: bId }: ActiveSession): number {
  const timeOrder = a.rank === "waiting" ? a.sinceAt - b.sinceAt : b.sinceAt - a.sinceAt;
  return ranks.indexOf(a.rank) - ranks.indexOf(b.rank) || timeOrder || (aId < bId ? -1 : 1);
}

/** Returns the session that has waited longest, else the busy one that was prompted last, else a busy sub-agent. */
export function selectFollowedSession(sessions: readonly SessionState[]): ActiveSession | undefined {
  return sessions.filter((session): session is ActiveSession => session.status !== undefined).sort(compareSessions)[0];
}

/** Whether `event` ended together with the displayed outcome, and adds nothing to it. A label does, and so does an `error` after a `success`. */
function isCoalesced(event: SessionEvent, { last }: Display): boolean {
  if (last?.occurredAt === undefined || last.sessionId === event.sessionId) return false;
  if (event.labelPhrase !== undefined && event.labelPhrase !== last.labelPhrase) return false;
  const isSimultaneous =
    event.runStartedAt < last.occurredAt && Math.abs(event.occurredAt - last.occurredAt) < outcomeHoldMs;
  return isSimultaneous && (event.reaction === "success" || last.reaction === "error");
}

/** Returns `event`, with `expiresAt` updated if its deferral starts or ends, or `undefined` if it is obsolete. */
export function revalidateEvent(
  event: SessionEvent,
  sessions: readonly SessionState[],
  display: Display,
  now: number,
): SessionEvent | undefined {
  const { reaction, expiresAt } = event;
  const owner = sessions.find(({ id }) => id === event.sessionId);
  if (owner && (owner.promptCount > event.promptCount || owner.reactions === "off")) return undefined;
  if (expiresAt !== undefined && now >= expiresAt) return undefined;
  const followedRank = selectFollowedSession(sessions)?.status.rank;
  if (reaction === "waving")
    return followedRank || (display.last?.kind === "greeting" && display.last.sentAt >= event.occurredAt)
      ? undefined
      : event;
  if (followedRank === "waiting") return reaction === "error" ? { ...event, expiresAt: undefined } : undefined;
  if (isCoalesced(event, display)) return undefined;
  return expiresAt === undefined ? { ...event, expiresAt: now + eventLifetimeMs } : event;
}

/** Returns the event to show next: an `error`, else a `success`, else a greeting. */
export function selectEvent(events: readonly SessionEvent[]): SessionEvent | undefined {
  const dueEvents = events.filter(({ expiresAt }) => expiresAt !== undefined);
  const findReaction = (expected: string): SessionEvent | undefined =>
    dueEvents.find(({ reaction }) => reaction === expected);
  return findReaction("error") ?? findReaction("success") ?? dueEvents[0];
}
