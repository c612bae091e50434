// Decides whether an update is spoken. The app keeps a bubble's text for each reaction that follows while the bubble is
// up, so a phrase that names a session must be replaced by another phrase.
import { type DesktopResponse, isDeliveryUncertain, isShownResponse } from "../desktop/protocol.ts";
import { neutralPhrases, type Speech } from "../speech/phrases.ts";
import { distantPast } from "../system/time.ts";
import type { Update } from "./reconciler.ts";
import type { DeliveryState } from "./schema.ts";

type Bubbles = DeliveryState["bubbles"];

interface PhraseChoice {
  /** Undefined for a plain reaction. */
  phrase: Speech | undefined;
  /** Records the app's `response`. Returns true if the update must be sent again at once, without its phrase. */
  recordResponse(response: DesktopResponse): boolean;
}

export interface PhraseSelector {
  /** Returns what to say with `update` on the pet `petId`. */
  select(petId: string, update: Pick<Update, "delivery" | "speech" | "errorSpeech">): PhraseChoice;
  getBubbles(): Bubbles;
  adoptBubbles(bubbles: Bubbles): void;
}

/** The app's longest bubble for a label's phrase, with its duration preference at the maximum. */
const labelBubbleMs = 13_000;
/** Its default duration. A longer one would keep a whole run speaking, for text that names no session. */
const neutralBubbleMs = 5500;
const errorSpeechIntervalMs = 20_000;
/** How long reactions go without a phrase after the app rejected one. */
const speechRetryMs = 60_000;
/** Limits the extra requests to a remote desktop that stays paused. */
const probeIntervalMs = 30_000;

export function createPhraseSelector(isRemote: boolean): PhraseSelector {
  let bubbles: Bubbles = [];
  let errorSpeechAllowedAt = distantPast;
  let speechAllowedAt = distantPast;
  let probeAllowedAt = distantPast;
  let isProbing = false;

  /** Returns true if the automatic phrase that got `response` must be dropped. */
  function checkRejection({ failure, result }: DesktopResponse, now: number): boolean {
    // A remote reply does not tell bubbles that are off from a pause, but the reply to a plain reaction does.
    isProbing = isRemote && result?.shown === false && now >= probeAllowedAt;
    if (isProbing) probeAllowedAt = now + probeIntervalMs;
    const isRejected = isProbing || failure === "forbidden" || failure === "refused";
    if (isRejected) speechAllowedAt = now + speechRetryMs;
    return isRejected;
  }

  return {
    getBubbles: () => bubbles,
    adoptBubbles(adopted) {
      bubbles = adopted;
    },
    select(petId, { delivery: { reaction, labelPhrase }, speech, errorSpeech }) {
      const now = performance.now();
      const openBubbles = bubbles.filter(({ endsAt }) => now < endsAt);
      const otherBubbles = openBubbles.filter((bubble) => bubble.petId !== petId);
      const neutralPhrase = reaction && otherBubbles.length < openBubbles.length ? neutralPhrases[reaction] : undefined;
      const errorPhrase = now >= errorSpeechAllowedAt ? errorSpeech : undefined;
      const phrase = speech ?? (now >= speechAllowedAt ? (labelPhrase ?? errorPhrase ?? neutralPhrase) : undefined);
      if (errorPhrase) errorSpeechAllowedAt = now + errorSpeechIntervalMs;

      // The user's own speech and an error phrase name no session, so they may stay.
      const mayStay = !phrase || phrase === speech || phrase === errorPhrase;
      const endsAt = now + (labelPhrase ? labelBubbleMs : neutralBubbleMs);
      bubbles = mayStay ? otherBubbles : [...otherBubbles, { petId, endsAt }];
      return {
        phrase,
        recordResponse(response) {
          // A hidden pet, for which the app gives no reason, still takes the text.
          const mayBeApplied =
            isDeliveryUncertain(response.failure) ||
            isShownResponse(response) ||
            (response.result && !response.result.reason);
          if (!mayBeApplied) bubbles = openBubbles;
          if (phrase !== undefined) return phrase !== speech && checkRejection(response, now);
          if (isProbing && !isShownResponse(response)) speechAllowedAt = now;
          isProbing = false;
          return false;
        },
      };
    },
  };
}
