import type { OpenPetsReaction } from "@open-pets/client";
import type { ShownEvent } from "@open-pets/fakes/app";
import { type DisplayContent, describeContent, isBusyReaction } from "@open-pets/fakes/protocol";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import type { Step } from "../step.ts";

export interface PetTarget {
  /** Defaults to the app's default pet. */
  petId?: string;
}

interface EventOptions extends PetTarget {
  /** Reactions that may precede the expected one, in this order, depending on Pi's timing or version. */
  optionalPreceding?: OpenPetsReaction[];
}

/** Both delays are measured from the start of the last action. */
interface ReactionOptions extends EventOptions {
  minDelayMs?: number;
  maxDelayMs?: number;
}

interface StableReactionOptions extends PetTarget {
  durationMs?: number;
}

/** Exceeds the extension's delay before it sends an outcome. */
const quietPeriodMs = 350;
/** A timer may fire 1 or 2 ms early, as measured by another process's clock. */
const timerToleranceMs = 5;

const peekEvent = (context: ScenarioContext): ShownEvent | undefined => context.desktop.shown[context.nextDisplayIndex];

/** The order of these depends on timing, when a parent and its sub-agent both send them. */
const workReactions = ["thinking", "working"];

/** Consumes the pending `workReactions`, and returns the event after them. */
function skipWorkReactions(context: ScenarioContext): ShownEvent | undefined {
  let event = peekEvent(context);
  for (; event && workReactions.includes(describeContent(event)); event = peekEvent(context))
    context.nextDisplayIndex++;
  return event;
}

/** Consumes the next pet event, after any of `options.optionalPreceding`, and asserts that it matches `expected`. */
async function expectNextEvent(context: ScenarioContext, expected: string, options: EventOptions): Promise<ShownEvent> {
  async function consumeEvent(): Promise<ShownEvent> {
    const event = await context.waitUntil(`pet event ${expected}`, () => peekEvent(context), { failOnExit: "any" });
    context.nextDisplayIndex++;
    return event;
  }
  let event = await consumeEvent();
  for (const optional of options.optionalPreceding ?? [])
    if (describeContent(event) === optional) event = await consumeEvent();
  if (describeContent(event) !== expected)
    throw new ScenarioAssertionError(`expected ${expected}, but the pet showed ${describeContent(event)}`);
  const expectedPetId = options.petId ?? context.desktop.app.defaultPet.id;
  if (event.pet !== expectedPetId)
    throw new ScenarioAssertionError(
      `expected ${expected} on the pet ${expectedPetId}, but it was sent to ${event.pet}`,
    );
  return event;
}

/** Assertions on the pet's events. An event that no step consumes fails the scenario. */
export const pet = {
  expectReaction: (reaction: OpenPetsReaction, options: ReactionOptions = {}): Step => ({
    needsExtension: true,
    expectedReactions: [...(options.optionalPreceding ?? []).map((optional) => `(${optional})`), reaction],
    recorded: { reactions: [reaction], ...(options.petId && { pets: { [options.petId]: reaction } }) },
    async run(context) {
      const event = await expectNextEvent(context, reaction, options);
      const delayMs = Math.round(event.at - context.lastActionAt);
      if (options.minDelayMs && delayMs < options.minDelayMs - timerToleranceMs)
        throw new ScenarioAssertionError(
          `${reaction} arrived after ${delayMs} ms, expected at least ${options.minDelayMs} ms`,
        );
      if (options.maxDelayMs && delayMs > options.maxDelayMs)
        throw new ScenarioAssertionError(
          `${reaction} arrived after ${delayMs} ms, expected at most ${options.maxDelayMs} ms`,
        );
    },
  }),

  /**
   * Asserts that the pet displays `reaction` in its badge (none for `idle`) and its pose throughout
   * `options.durationMs`, and receives no event in that time.
   */
  expectStableReaction: (reaction: OpenPetsReaction, options: StableReactionOptions = {}): Step => ({
    needsExtension: true,
    expectedReactions: [`still ${reaction}`],
    recorded: { pets: { [options.petId ?? "default"]: reaction } },
    async run(context) {
      const { app } = context.desktop;
      const id = options.petId ?? app.defaultPet.id;
      const findMismatch = (): string | false => {
        const unexpectedEvent = app.shown.slice(context.nextDisplayIndex).find((event) => event.pet === id);
        if (unexpectedEvent) return `it was sent ${describeContent(unexpectedEvent)}`;
        const screen = app.getScreenState(id);
        if (screen === undefined) return "its window is closed";
        if ((screen.badge ?? "idle") !== reaction) return `it shows ${screen.badge ?? "nothing"}`;
        // The pose of a greeting or an outcome ends before its badge.
        const hasWrongPose = screen.pose !== reaction && [screen.pose, reaction].some(isBusyReaction);
        return hasWrongPose && `its pose is ${screen.pose}`;
      };
      const maxWaitMs = options.durationMs ?? quietPeriodMs;
      const mismatch = await context.waitUntil("display change", findMismatch, { maxWaitMs });
      if (mismatch) throw new ScenarioAssertionError(`expected the pet to still show ${reaction}, but ${mismatch}`);
    },
  }),

  /**
   * For sessions that have exited together, in any order. Consumes every event, and asserts that the last is `idle`
   * and that none is an outcome.
   */
  expectIdleAfterBusyReactions: (): Step => ({
    ...pet.expectReaction("idle"),
    async run(context) {
      const { shown } = context.desktop;
      for (const event of shown.slice(context.nextDisplayIndex, -1)) {
        if (!isBusyReaction(event.reaction) && event.reaction !== "idle") break;
        context.nextDisplayIndex++;
      }
      await expectNextEvent(context, "idle", {});
    },
  }),

  /** Unlike `expectStableReaction`, ignores the display, which may hold a greeting that is about to expire. */
  expectNoEvent: (durationMs: number = quietPeriodMs): Step => ({
    needsExtension: true,
    async run(context) {
      const event = await context.waitUntil("pet event", () => peekEvent(context), { maxWaitMs: durationMs });
      if (event) throw new ScenarioAssertionError(`expected no event, but the pet showed ${describeContent(event)}`);
    },
  }),

  /** Like `expectNoEvent`, but accepts one `idle`, from a leader that cannot know whether the previous one was shown. */
  expectAtMostOneIdle: (): Step => ({
    needsExtension: true,
    async run(context) {
      const event = await context.waitUntil("pet event", () => peekEvent(context), { maxWaitMs: quietPeriodMs });
      if (!event) return;
      await expectNextEvent(context, "idle", {});
      await pet.expectNoEvent().run(context);
    },
  }),

  /** Asserts that for `durationMs` the pet stays busy, and receives only `thinking` and `working`, in any order. */
  expectOnlyWork: (durationMs: number): Step => ({
    needsExtension: true,
    expectedReactions: ["still busy"],
    async run(context) {
      const event = await context.waitUntil("pet event", () => skipWorkReactions(context), { maxWaitMs: durationMs });
      const { app } = context.desktop;
      const displayed = event ? describeContent(event) : (app.getScreenState(app.defaultPet.id)?.badge ?? "nothing");
      if (!workReactions.includes(displayed))
        throw new ScenarioAssertionError(`expected the pet to stay busy, but it showed ${displayed}`);
    },
  }),

  /** Like `expectReaction`, after any number of `thinking` and `working` reactions. */
  expectOutcomeAfterWork: (outcome: "success" | "error"): Step => ({
    ...pet.expectReaction(outcome),
    async run(context) {
      await context.waitUntil(`pet event ${outcome}`, () => skipWorkReactions(context), { failOnExit: "any" });
      await expectNextEvent(context, outcome, {});
    },
  }),

  /** If `message` is omitted, any text matches. The canary check still applies to it. */
  expectMessage({ message, reaction }: DisplayContent, options: EventOptions = {}): Step {
    const expected = describeContent({ reaction, message: message ?? "" });
    return {
      needsExtension: true,
      expectedReactions: [expected],
      recorded: { reactions: reaction ? [reaction] : [] },
      async run(context) {
        const event = await expectNextEvent(context, expected, options);
        if (message !== undefined && event.message !== message)
          throw new ScenarioAssertionError(`pet.say message mismatch: expected "${message}"`, event.message);
      },
    };
  },
};
