import { z } from "zod";
import { ScenarioAssertionError } from "../assertion-error.ts";
import { createPiExitedError, type Waiter } from "../waiter.ts";
import { PipedPi } from "./process.ts";

const messageSchema = z.looseObject({ type: z.string() });
export type PiMessage = z.infer<typeof messageSchema>;

/** Pi in a mode whose stdout is JSON Lines: RPC, JSON or SDK. */
export class JsonLinesPi extends PipedPi {
  readonly #messages: PiMessage[] = [];
  readonly #invalidLines: string[] = [];
  readonly #consumedMessages = new Set<PiMessage>();
  #parseOffset = 0;
  #requestCount = 0;

  get messages(): readonly PiMessage[] {
    this.#parseStdout();
    return this.#messages;
  }

  /** The lines of stdout that are not protocol messages. */
  get invalidLines(): readonly string[] {
    this.#parseStdout();
    return this.#invalidLines;
  }

  get unconsumedMessages(): PiMessage[] {
    return this.messages.filter((message) => !this.#consumedMessages.has(message));
  }

  /** Waits for the first unconsumed message that satisfies `predicate`, and marks it as consumed. */
  consumeMessage(waiter: Waiter, condition: string, predicate: (message: PiMessage) => boolean): Promise<PiMessage> {
    return waiter.waitUntil(condition, () => {
      const message = this.unconsumedMessages.find(predicate);
      if (message) this.#consumedMessages.add(message);
      else if (this.exitStatus !== undefined) throw createPiExitedError(this.exitStatus, condition);
      return message;
    });
  }

  sendMessage(message: PiMessage): void {
    this.writeStdin(`${JSON.stringify(message)}\n`);
  }

  /** Sends the RPC `command`, and returns the `data` of its response. */
  async sendRequest(waiter: Waiter, command: PiMessage): Promise<unknown> {
    const id = `smoke-${++this.#requestCount}`;
    this.sendMessage({ id, ...command });
    const response = await this.consumeMessage(
      waiter,
      `response to ${command.type}`,
      (message) => message.type === "response" && message.id === id,
    );
    if (response.success !== true) {
      throw new ScenarioAssertionError(`RPC command ${command.type} failed`, String(response.error));
    }
    return response.data;
  }

  /** Does not use readline, which also splits at U+2028, a valid character in a JSON string. */
  #parseStdout(): void {
    const endOffset = this.exitStatus === undefined ? this.stdout.lastIndexOf("\n") + 1 : this.stdout.length;
    const lines = this.stdout.slice(this.#parseOffset, endOffset).split("\n");
    this.#parseOffset = endOffset;
    for (const line of lines) {
      if (line.trim() === "") continue;
      try {
        this.#messages.push(messageSchema.parse(JSON.parse(line)));
      } catch {
        this.#invalidLines.push(line);
      }
    }
  }
}
