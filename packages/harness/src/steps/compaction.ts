import { type ModelRequest, summaryText } from "../context/model.ts";
import { createActionFactory, type Step } from "../step.ts";
import { terminal } from "./terminal.ts";

/** Pi may request a summary in several parts, so this calls `respond` for every request until Pi emits `endEvent`. */
function createResponseStep(text: string, endEvent: string, respond: (request: ModelRequest) => void): Step {
  return createActionFactory("model")(text, (context) => {
    const { timings } = context.activeInstance;
    const piName = context.activePiName;
    const initialCount = timings.countEvents(endEvent);
    return context.waitUntil(`Pi event ${endEvent}`, () => {
      for (let request = context.model.dequeueRequest(piName); request; request = context.model.dequeueRequest(piName))
        respond(request);
      return timings.countEvents(endEvent) > initialCount;
    });
  });
}

/** `/compact` in the terminal. The summary request stays pending until a step responds, so the pet can be asserted. */
export const compaction = {
  requestSummary: (): Step =>
    createActionFactory("user")("types /compact, and presses Enter", async (context) => {
      const { model } = context;
      const initialLength = model.receivedText.length;
      model.autoRespondsToSummaries = false;
      await terminal.typeText("/compact").run(context);
      await terminal.pressKey("Enter").run(context);
      await context.waitUntil("summary request", () => model.receivedText.length > initialLength);
    }),

  sendSummary: (): Step =>
    createResponseStep("writes the summary", "session_compact", (request) => request.sendResponse(summaryText)),

  failSummary: (): Step =>
    createResponseStep("fails with HTTP 401", "session_compact_failed", (request) =>
      request.sendError(401, "The key has expired"),
    ),
};
