import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { json as readJson } from "node:stream/consumers";
import { z } from "zod";

export interface ToolCall {
  name: string;
  arguments: object;
}

/** Pi's default output limit for a model that declares none. */
const maxOutputTokens = 16_384;

/** One completion request from Pi. It stays open until a step responds to it. */
export class ModelRequest {
  readonly #response: ServerResponse;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  get isOpen(): boolean {
    return !this.#response.destroyed;
  }

  streamText(text: string): void {
    this.#writeChunk({ role: "assistant", content: text }, null);
  }

  sendResponse(text: string, toolCalls: ToolCall[] = []): void {
    this.streamText(text);
    for (const [index, toolCall] of toolCalls.entries()) {
      const id = `call_${crypto.randomUUID().slice(0, 8)}`;
      const functionCall = { name: toolCall.name, arguments: JSON.stringify(toolCall.arguments) };
      this.#writeChunk({ tool_calls: [{ index, id, type: "function", function: functionCall }] }, null);
    }
    this.#endStream(toolCalls.length > 0 ? "tool_calls" : "stop");
  }

  /** Includes `usage`: without it, Pi treats `length` as a context overflow, compacts and retries. */
  sendTruncatedResponse(text: string): void {
    this.streamText(text);
    this.#endStream("length", { prompt_tokens: 1, completion_tokens: maxOutputTokens });
  }

  sendError(status: number, message: string): void {
    this.#response
      .writeHead(status, { "content-type": "application/json" })
      .end(JSON.stringify({ error: { message } }));
  }

  #endStream(finishReason: string, usage?: object): void {
    this.#writeChunk({}, finishReason, usage);
    this.#response.end("data: [DONE]\n\n");
  }

  #writeChunk(delta: object, finishReason: string | null, usage?: object): void {
    if (!this.#response.headersSent) this.#response.writeHead(200, { "content-type": "text/event-stream" });
    const choices = [{ index: 0, delta, finish_reason: finishReason }];
    this.#response.write(
      `data: ${JSON.stringify({ id: "scripted", object: "chat.completion.chunk", choices, usage })}\n\n`,
    );
  }
}

/** Embeds `piName` in a prompt, which routes requests in any mode, even for two sessions of one process. */
export const formatPrompt = (piName: string, text: string): string => `${text} is what [${piName}] needs`;

const requestBodySchema = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.unknown().optional() })),
  tools: z.array(z.unknown()).default([]),
});

/** Searches only user messages, because a tool call may contain the prompt of a sub-agent. */
function parsePiName({ messages }: z.infer<typeof requestBodySchema>): string | undefined {
  const userText = JSON.stringify(messages.filter(({ role }) => role === "user"));
  return [...userText.matchAll(/is what \[(.+?)\] needs/g)].at(-1)?.[1];
}

export const summaryText = "A summary of the conversation.";

/** An OpenAI-compatible server that queues each request until a step responds to it. */
export class ScriptedModel {
  /** All request bodies, concatenated. */
  receivedText = "";
  /** The names of the Pis that have sent a request. */
  readonly requesterNames = new Set<string>();
  /** The targets of the requests that used this server as their HTTP proxy. All are refused. */
  readonly proxiedUrls: string[] = [];
  /** On by default, because the number of summary requests differs by Pi version. */
  autoRespondsToSummaries = true;
  readonly server: Server = createServer((request, response) => void this.#handleRequest(request, response));
  readonly #queue: { piName: string | undefined; request: ModelRequest }[] = [];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.server.on("connect", ({ url = "" }, socket) => {
      this.proxiedUrls.push(url);
      socket.destroy();
    });
  }

  /** A request without a Pi name matches any `piName`. */
  #findRequestIndex(piName: string): number {
    return this.#queue.findIndex((entry) => (entry.piName ?? piName) === piName && entry.request.isOpen);
  }

  hasPendingRequest(piName: string): boolean {
    return this.#findRequestIndex(piName) !== -1;
  }

  /** Removes and returns the oldest open request of `piName`. */
  dequeueRequest(piName: string): ModelRequest | undefined {
    const index = this.#findRequestIndex(piName);
    return index === -1 ? undefined : this.#queue.splice(index, 1)[0]?.request;
  }

  async #handleRequest(httpRequest: IncomingMessage, response: ServerResponse): Promise<void> {
    if (httpRequest.url?.startsWith("http:")) this.proxiedUrls.push(httpRequest.url);
    // An aborted run may truncate the body.
    const rawBody = await readJson(httpRequest).catch(() => undefined);
    const body = requestBodySchema.safeParse(rawBody).data;
    if (body === undefined) return void response.destroy();
    this.receivedText += JSON.stringify(rawBody);
    const piName = parsePiName(body);
    if (piName !== undefined) this.requesterNames.add(piName);
    const request = new ModelRequest(response);
    // Only summary requests have no tools. The summary replaces the prompt, so it must contain `piName`.
    if (body.tools.length === 0 && this.autoRespondsToSummaries) {
      request.sendResponse(piName ? formatPrompt(piName, summaryText) : summaryText);
    } else {
      this.#queue.push({ piName, request });
    }
    this.#onChange();
  }
}
