import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import type { ModelRequest } from "../context/model.ts";
import { createActionFactory, type Step } from "../step.ts";
import type { ScriptedToolCall } from "./tools.ts";

/** The last text that `model.startReply` streams. */
export const partialReplyText = "There is more to come";

const createAction = createActionFactory("model");
const formatReply = ({ canaries }: ScenarioContext): string => `${canaries.reply} is my reply`;

function createResponseStep(text: string, respond: (request: ModelRequest, context: ScenarioContext) => void): Step {
  const step = createAction(text, async (context) =>
    respond(
      await context.waitUntil("model request", () => context.model.dequeueRequest(context.activePiName)),
      context,
    ),
  );
  return { ...step, respondsToModelRequest: true };
}

/** The model's responses. Each request from Pi stays pending until one of these steps responds to it. */
export const model = {
  waitForRequest: (): Step => ({
    run: (context) => context.waitUntil("model request", () => context.model.hasPendingRequest(context.activePiName)),
  }),

  sendReply: (): Step =>
    createResponseStep("answers", (request, context) => request.sendResponse(formatReply(context))),

  startReply: (): Step =>
    createResponseStep("starts a long answer", (request, context) =>
      request.streamText(`${formatReply(context)}. ${partialReplyText}`),
    ),

  truncateReply: (): Step =>
    createResponseStep("stops at the output token limit", (request, context) =>
      request.sendTruncatedResponse(formatReply(context)),
    ),

  callTools: (...toolCalls: ScriptedToolCall[]): Step =>
    createResponseStep(toolCalls.map(({ text }) => text).join(", and "), (request, context) => {
      request.sendResponse(
        formatReply(context),
        toolCalls.map((toolCall) => toolCall.call(context.canaries["tool arguments"], context.activePiName)),
      );
    }),

  failRequest: (httpStatus: number): Step =>
    createResponseStep(`fails with HTTP ${httpStatus}`, (request, context) =>
      request.sendError(httpStatus, `${context.canaries.reply} went wrong`),
    ),

  reportContextOverflow: (): Step =>
    createResponseStep("rejects a context that is too long", (request) =>
      request.sendError(400, "Your input exceeds the context window of this model"),
    ),

  /** Ends the stream that `startReply` opened, for a Pi that would otherwise wait on it indefinitely. */
  closeConnections: (): Step =>
    createAction("closes the connection", ({ model }) => model.server.closeAllConnections()),

  /** Asserts that a request to the model contained `expectedText`, such as a tool's output or a summary. */
  expectInput: (expectedText: string): Step => ({
    run({ model }) {
      if (!model.receivedText.includes(expectedText))
        throw new ScenarioAssertionError(`no model request contained "${expectedText}"`);
    },
  }),
};
