import type { OpenPetsReaction } from "@open-pets/client";

/** The content that one request displays on a pet. */
export interface DisplayContent {
  reaction?: OpenPetsReaction;
  message?: string;
}

/** Omits the text of `message`, because the result goes into records and the text may be leaked user data. */
export function describeContent({ reaction, message }: DisplayContent): string {
  return [reaction, message !== undefined && "speech"].filter(Boolean).join(" with ");
}

/** The visible state of one pet. */
export interface ScreenState {
  /** The last reaction, until it expires. `undefined` while the pet is idle. */
  badge?: OpenPetsReaction;
  /**
   * The animation. A Motion pet keeps a busy pose until `idle` or an outcome. A Classic pet's ends with its badge, or
   * earlier.
   */
  pose: OpenPetsReaction;
  /** The "needs you" sign, from 5.0. Absent unless it is raised. */
  alert?: true;
  /** Empty for the notice that a paused pet displays. */
  bubble?: DisplayContent;
}

const busyReactions: readonly unknown[] = ["thinking", "working", "editing", "running", "testing", "waiting"];
export const isBusyReaction = (reaction: OpenPetsReaction | undefined): boolean => busyReactions.includes(reaction);

function getBubbleDurationMs({ reaction, message = "" }: DisplayContent): number {
  return Math.max(reaction === "success" || reaction === "error" ? 5000 : 4000, message.length * 70);
}

const getBadgeDurationMs = (reaction: OpenPetsReaction): number => (isBusyReaction(reaction) ? 120_000 : 4000);
const poseDurationsMs: Partial<Record<OpenPetsReaction, number>> = { waving: 1400, success: 1700, error: 2400 };

interface Expiring<Value> {
  value: Value;
  expiresAt: number;
}

const getUnexpiredValue = <Value>(now: number, entry?: Expiring<Value>): Value | undefined =>
  entry && now < entry.expiresAt ? entry.value : undefined;

/** The state that has no expiry. A Classic pet displays only its `alert`. */
type PersistentState = Pick<ScreenState, "pose" | "alert">;

/** One pet's window. The last write wins. */
export class Screen {
  #badge: Expiring<OpenPetsReaction> | undefined;
  #classicPose: Expiring<OpenPetsReaction> | undefined;
  #bubble: Expiring<DisplayContent> | undefined;
  #persistentState: PersistentState = { pose: "idle" };
  /** The state before the current sequence of requests, each of which came before its predecessor's display changed. */
  #undoState: Expiring<PersistentState> | undefined;

  showContent({ reaction, message }: DisplayContent, now: number): void {
    const bubble = { reaction, message: message ?? getUnexpiredValue(now, this.#bubble)?.message };
    this.#bubble = { value: bubble, expiresAt: now + getBubbleDurationMs(bubble) };
    if (reaction === undefined || reaction === "idle") {
      this.#badge = this.#classicPose = undefined;
    } else {
      const badgeDurationMs = getBadgeDurationMs(reaction);
      this.#badge = { value: reaction, expiresAt: now + badgeDurationMs };
      this.#classicPose = { value: reaction, expiresAt: now + (poseDurationsMs[reaction] ?? badgeDurationMs) };
    }
    this.#undoState = {
      value: getUnexpiredValue(now, this.#undoState) ?? this.#persistentState,
      expiresAt: Math.min(this.#bubble.expiresAt, this.#badge?.expiresAt ?? Number.POSITIVE_INFINITY),
    };
    if (reaction === undefined || reaction === "waving") return;
    this.#persistentState = { pose: isBusyReaction(reaction) ? reaction : "idle" };
    if (reaction === "waiting") this.#persistentState.alert = true;
  }

  /** Clears the bubble and badge and restores `#undoState`, unless either has expired since the last request. */
  undoContent(now: number): void {
    const undoState = getUnexpiredValue(now, this.#undoState);
    if (undoState === undefined) return;
    this.#persistentState = undoState;
    this.#badge = this.#classicPose = this.#bubble = this.#undoState = undefined;
  }

  /** Mutates the state object, so that an undo does not raise an alert that the user has acknowledged. */
  clearAlert(): void {
    delete this.#persistentState.alert;
  }

  getState(now: number, format: "classic" | "motion" = "classic"): ScreenState {
    return {
      badge: getUnexpiredValue(now, this.#badge),
      bubble: getUnexpiredValue(now, this.#bubble),
      ...this.#persistentState,
      ...(format === "classic" && { pose: getUnexpiredValue(now, this.#classicPose) ?? "idle" }),
    };
  }

  getExpiryTimes(): number[] {
    return [this.#badge, this.#classicPose, this.#bubble].flatMap((entry) => entry?.expiresAt ?? []);
  }
}
