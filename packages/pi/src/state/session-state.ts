// Derives what a session publishes from its throttled reaction and its settings. Pure.
import type { SessionEvent, Status } from "../coordinator/schema.ts";
import type { Reaction } from "../reactions.ts";
import type { Settings } from "../settings/definitions.ts";
import type { DisplayState, TransientEvent } from "./throttle.ts";

export interface PublishOptions {
  reactions: Settings["reactions"];
  minRunSeconds: Settings["minRunSeconds"];
  isSubAgent: boolean;
  hasUI: boolean;
}

export type ClaimSource = Pick<DisplayState, "currentReaction" | "isSettled" | "promptCount">;

/** The history of a session's reaction, as far as its claim to the pet depends on it. */
export interface Claim extends Omit<ClaimSource, "currentReaction"> {
  readonly reaction: Reaction | undefined;
  /** Whether the session has ever left its idle state. */
  readonly hasBeenActive: boolean;
  /** When the session left its idle state. It stays the same through all runs of a task. */
  readonly runStartedAt: number;
  /** `runStartedAt`, or the time of a later prompt within the task. */
  readonly promptedAt: number;
  /** When the task's first run started, which a dialog may precede. */
  readonly firstPromptedAt?: number;
  readonly claimId: number;
  /** When the current task's last question opened, if it had one. */
  readonly askedAt?: number;
}

export const initialClaim: Claim = {
  reaction: undefined,
  isSettled: false,
  promptCount: 0,
  hasBeenActive: false,
  runStartedAt: 0,
  promptedAt: 0,
  claimId: 0,
};

export function updateClaim(previous: Claim, source: ClaimSource, now: number): Claim {
  const { currentReaction: reaction, isSettled, promptCount } = source;
  const isRunStart = previous.reaction === undefined && reaction !== undefined;
  const isPrompted = isRunStart || promptCount !== previous.promptCount;
  const isQuestionChange = (previous.reaction === "waiting") !== (reaction === "waiting");
  const run = isRunStart ? { hasBeenActive: true, runStartedAt: now, askedAt: undefined } : {};
  const question = isQuestionChange && reaction === "waiting" ? { askedAt: now } : {};
  return {
    ...previous,
    ...run,
    ...question,
    reaction,
    isSettled,
    promptCount,
    firstPromptedAt:
      (isRunStart ? undefined : previous.firstPromptedAt) ?? (promptCount === previous.promptCount ? undefined : now),
    promptedAt: isPrompted ? now : previous.promptedAt,
    // A prompt during a question must not raise the app's alert again.
    claimId: previous.claimId + Number(isQuestionChange || (isPrompted && reaction !== "waiting")),
  };
}

export function getStatus(claim: Claim, options: PublishOptions): Status | undefined {
  const { reaction, promptedAt, claimId, askedAt, isSettled } = claim;
  if (!reaction || options.reactions === "off") return undefined;
  if (reaction === "waiting") return { reaction, rank: "waiting", claimId, sinceAt: askedAt ?? promptedAt };
  const order = { claimId, sinceAt: promptedAt };
  if (options.reactions === "all")
    return { reaction, rank: options.isSubAgent || isSettled ? "sub_agent" : "busy", ...order };
  // An answered question must not stay on the pet, and `idle` would be untrue.
  return askedAt === undefined ? undefined : { reaction: "working", rank: "quiet", ...order };
}

/** Returns the reaction that shows `event`, if `options` allow one. The leader sends `idle` by itself where it is needed. */
export function getEventReaction(
  event: TransientEvent,
  options: PublishOptions,
  runDurationMs: number,
): SessionEvent["reaction"] | undefined {
  if (options.reactions === "off" || options.isSubAgent) return undefined;
  if (event === "greeting") return options.reactions === "all" && options.hasUI ? "waving" : undefined;
  if (event === "success" && options.reactions === "quiet" && runDurationMs < options.minRunSeconds * 1000)
    return undefined;
  return event === "idle" ? undefined : event;
}
