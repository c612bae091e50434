// Compares what one pet should show with what was last delivered to it, and returns the difference. Pure.
import { type DesktopResponse, isDeliveryUncertain, isShownResponse } from "../desktop/protocol.ts";
import { isBusy, type Reaction } from "../reactions.ts";
import type { Speech } from "../speech/phrases.ts";
import { distantPast } from "../system/time.ts";
import { type ActiveSession, outcomeHoldMs, selectEvent, selectFollowedSession } from "./arbitration.ts";
import type { ShowCall } from "./protocol.ts";
import type { Priority } from "./rate-limit.ts";
import type { Display, SessionEvent, SessionState } from "./schema.ts";

type LastDelivery = NonNullable<Display["last"]>;

/** One request to a pet. */
export interface Update {
  /** What `Display.last` becomes once it is shown. */
  delivery: Omit<LastDelivery, "sentAt">;
  dueAt: number;
  priority: Priority;
  /** Consecutive updates with the same key share one retry backoff. */
  retryKey: string;
  event?: SessionEvent;
  speech?: Speech;
  errorSpeech?: Speech;
}

/** The app's badge expires after 120 s, and each renewal shows a bubble. */
const renewalMs = 110_000;
/** How long the user's own reaction stays before the followed session's status returns. */
const manualHoldMs = 4000;

function getHoldEnd({ last }: Display): number {
  if (last?.kind === "outcome") return last.sentAt + outcomeHoldMs;
  return last?.kind === "manual" && last.reaction ? last.sentAt + manualHoldMs : distantPast;
}

function planEvent(event: SessionEvent, display: Display): Update {
  const { id, reaction, sessionId, occurredAt, labelPhrase } = event;
  const update = { event, dueAt: distantPast, priority: "essential", retryKey: id } as const;
  if (reaction === "waving") return { ...update, delivery: { kind: "greeting", reaction } };
  const { last } = display;
  // Another session's error, or its name, must be seen before this outcome replaces it.
  const isLastImportant = last?.reaction === "error" || last?.labelPhrase !== undefined;
  const mustWait = isLastImportant && last?.sessionId !== sessionId && event.runStartedAt < (last?.sentAt ?? 0);
  const dueAt = mustWait ? getHoldEnd(display) : distantPast;
  return { ...update, dueAt, delivery: { kind: "outcome", reaction, sessionId, occurredAt, labelPhrase } };
}

function describeStatus({ id, status }: ActiveSession): Update["delivery"] {
  return {
    kind: "status",
    reaction: status.reaction,
    sessionId: id,
    claimId: status.claimId,
    labelPhrase: status.labelPhrase,
  };
}

export function describeManualRequest(
  { sessionId, reaction, speech }: ShowCall,
  sessions: readonly SessionState[],
): Pick<Update, "delivery" | "speech"> {
  const followed = selectFollowedSession(sessions);
  const statusReaction = followed?.status.reaction;
  // Speech without a reaction would clear the badge of a run.
  const repeatsStatus = followed && isBusy(statusReaction) && (reaction ?? statusReaction) === statusReaction;
  if (repeatsStatus) return { delivery: describeStatus(followed), speech };
  return {
    delivery: { kind: "manual", reaction, sessionId: !followed && isBusy(reaction) ? sessionId : undefined },
    speech,
  };
}

function planStatus(session: ActiveSession, display: Display): Update | undefined {
  const { reaction, rank, claimId, sinceAt, errorSpeech } = session.status;
  const { last } = display;
  const shown = last?.kind === "status" ? last.reaction : undefined;
  // The app raises its alert once per `waiting`, so each question needs its own.
  const isNewQuestion = rank === "waiting" && (last?.sessionId !== session.id || last.claimId !== claimId);
  const isCurrent = shown === reaction && !isNewQuestion;
  if (rank === "quiet" && (isCurrent || !display.needsClear)) return undefined;

  const isNewerThanHold = (rank === "waiting" || rank === "busy") && sinceAt > (last?.sentAt ?? distantPast);
  const changeAt = isNewerThanHold ? distantPast : getHoldEnd(display);
  const isShowingWork = isBusy(shown) && shown !== "waiting";
  return {
    delivery: describeStatus(session),
    dueAt: last && isCurrent ? last.sentAt + renewalMs : changeAt,
    priority: rank === "waiting" ? "essential" : isShowingWork && reaction !== "error" ? "change" : "start",
    retryKey: `${session.id} ${claimId}`,
    errorSpeech,
  };
}

/** Returns the next update of a pet that has these `sessions` and `events`, or `undefined` if it is up to date. */
export function planUpdate(
  display: Display,
  sessions: readonly SessionState[],
  events: readonly SessionEvent[],
): Update | undefined {
  const event = selectEvent(events);
  // A greeting does not end a status on the pet, so `idle` must precede it.
  if (event && (event.reaction !== "waving" || !display.needsClear)) return planEvent(event, display);
  const followed = selectFollowedSession(sessions);
  if (followed) return planStatus(followed, display);

  const { last } = display;
  const isUsersChoice = last?.kind === "manual" && sessions.some(({ id, isOpen }) => isOpen && id === last.sessionId);
  if (!display.needsClear || (isUsersChoice && !event)) return undefined;
  return {
    delivery: { kind: "clear", reaction: "idle" },
    dueAt: distantPast,
    priority: "essential",
    retryKey: `clear ${event?.id}`,
  };
}

const isLasting = ({ kind, reaction }: Update["delivery"]): boolean => kind === "status" || isBusy(reaction);
const clearingReactions: readonly (Reaction | undefined)[] = ["idle", "success", "error"];

/** Returns the display while `delivery` is in flight, or after it got no reply. */
export function markUncertain({ petId, needsClear }: Display, delivery: Update["delivery"]): Display {
  return { petId, needsClear: needsClear || isLasting(delivery) };
}

/** Returns the display after the app answered `delivery` with `shown: false` for a hidden pet. */
function markHidden(display: Display, delivery: Update["delivery"]): Display {
  const { petId, needsClear, isHiddenStatus } = display;
  if (!needsClear && isLasting(delivery)) return { petId, needsClear: true, isHiddenStatus: true };
  if (isHiddenStatus && clearingReactions.includes(delivery.reaction)) return { petId, needsClear: false };
  // A hidden pet applies the request, so `last` is no longer what it would show.
  return { petId, needsClear, isHiddenStatus };
}

/** Returns the display after the app confirmed `delivery`. */
function markShown({ petId, needsClear }: Display, delivery: Update["delivery"], sentAt: number): Display {
  const remainsBusy = needsClear && !clearingReactions.includes(delivery.reaction);
  return { petId, needsClear: isLasting(delivery) || remainsBusy, last: { ...delivery, sentAt } };
}

/** Returns the display after `response`, given the `display` before `delivery` was sent. */
export function markResponse(
  display: Display,
  delivery: Update["delivery"],
  response: DesktopResponse,
  sentAt: number,
): Display {
  if (isShownResponse(response)) return markShown(display, delivery, sentAt);
  if (isDeliveryUncertain(response.failure)) return markUncertain(display, delivery);
  // The app gives no reason for a hidden pet.
  return response.result && response.result.reason === undefined ? markHidden(display, delivery) : display;
}
