import type { OpenPetsReaction } from "@open-pets/client";
import { isBusyReaction } from "@open-pets/fakes/protocol";
import { ScenarioAssertionError } from "../assertion-error.ts";
import { createActionFactory, type Step } from "../step.ts";
import { model } from "./model.ts";
import { pet } from "./pet.ts";
import type { ScriptedToolCall } from "./tools.ts";

/** The token bucket that limits how often a run may change its busy reaction. */
const bucketCapacity = 3;
const refillIntervalMs = 2000;

/** Tool calls at a rate that the extension must throttle. */
export const burst = {
  /** Makes each of `toolCalls` in a separate model turn, `roundCount` times. */
  repeatToolCalls: (roundCount: number, ...toolCalls: ScriptedToolCall[]): Step =>
    createActionFactory("model")(
      `${toolCalls.map(({ text }) => text).join(", ")}, ${roundCount} times without delay`,
      async (context) => {
        for (let round = 0; round < roundCount; round++)
          for (const toolCall of toolCalls) await model.callTools(toolCall).run(context);
      },
    ),

  /**
   * Consumes the busy reactions that follow `thinking`, and then expects `outcome`. The maximum number of changes is
   * computed from the run's measured duration, so that a slow machine cannot fail the assertion.
   */
  expectThrottledReactions: (outcome: OpenPetsReaction): Step => ({
    ...pet.expectReaction(outcome),
    async run(context) {
      const events = context.desktop.shown;
      const startIndex = context.nextDisplayIndex;
      const outcomeEvent = await context.waitUntil(`pet event ${outcome}`, () =>
        events.slice(startIndex).find(({ reaction }) => !isBusyReaction(reaction)),
      );
      context.nextDisplayIndex = events.indexOf(outcomeEvent);
      const changeCount = context.nextDisplayIndex - startIndex;
      const durationMs = Math.round(outcomeEvent.at - (events[startIndex - 1] ?? outcomeEvent).at);
      if (changeCount === 0)
        throw new ScenarioAssertionError(`expected a tool reaction before ${outcome}, but received none`);
      if (changeCount > bucketCapacity + durationMs / refillIntervalMs)
        throw new ScenarioAssertionError(`reaction rate limit exceeded: ${changeCount} changes in ${durationMs} ms`);
      await pet.expectReaction(outcome).run(context);
    },
  }),
};
