import type { ScenarioContext } from "../context/context.ts";
import { type ModelRequest, summaryText } from "../context/model.ts";
import { JsonLinesPi, type PiMessage } from "../pi/rpc.ts";
import { createActionFactory, type Step } from "../step.ts";

/** Sends `command` without waiting for its response, which in some cases follows the summary. */
function requestSummary(context: ScenarioContext, command: PiMessage): Promise<unknown> {
  context.model.autoRespondsToSummaries = false;
  context.getActiveProcess(JsonLinesPi).sendMessage(command);
  return context.waitUntil("summary request", () => context.model.hasPendingRequest(context.activePiName));
}

/** A compaction may request its summary in several parts, so this responds until the `compact` command has ended. */
function createResponseStep(text: string, respond: (request: ModelRequest) => void): Step {
  return createActionFactory("model")(text, (context) =>
    context.getActiveProcess(JsonLinesPi).consumeMessage(context.waiter, "response to compact", ({ command }) => {
      const request = context.model.dequeueRequest(context.activePiName);
      if (request) respond(request);
      return command === "compact";
    }),
  );
}

/** Summaries in RPC mode. The model request stays pending until a step responds to it. */
export const summary = {
  /** Needs the extension behavior "has a /summarize-branch command", because RPC mode has no `/tree`. */
  summarizeBranch: (): Step =>
    createActionFactory("user")("leaves a branch as /tree does, with a summary", (context) =>
      requestSummary(context, { type: "prompt", message: "/summarize-branch" }),
    ),

  compact: (): Step =>
    createActionFactory("user")("types /compact", (context) => requestSummary(context, { type: "compact" })),

  answerRequests: (): Step => createResponseStep("writes the summary", (request) => request.sendResponse(summaryText)),

  failRequests: (): Step =>
    createResponseStep("fails with HTTP 401", (request) => request.sendError(401, "The key has expired")),
};
