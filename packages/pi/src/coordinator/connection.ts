import type { Socket } from "node:net";
import type { GenericSchema } from "valibot";
import { guardCallback } from "../system/errors.ts";
import { getErrorCode } from "../system/files.ts";
import { readLines } from "../system/sockets.ts";
import { decodeMessage, encodeMessage, type FollowerMessage, type LeaderMessage } from "./protocol.ts";

export interface Connection<Outgoing> {
  /** Returns whether the operating system has accepted `message` already. */
  send(message: Outgoing): boolean;
  /** Flushes what was sent, then closes. No listener is called afterwards. */
  close(): void;
}

export interface ConnectionListener<Incoming> {
  onMessage(message: Incoming): void;
  /** Called for a line that is invalid or longer than `maxMessageLength`. */
  onInvalidMessage(): void;
  /** `mayHaveLostMessages` is true after a failed write, which discards what was received but not yet read. */
  onClose(mayHaveLostMessages: boolean): void;
}

/** In characters. It must exceed the desktop's response limit, because the leader relays responses. */
const maxMessageLength = 1 << 20;

/** Exchanges messages over `socket`, which does not keep the process alive. Incoming ones are validated by `schema`. */
export function openConnection<Incoming, Outgoing extends FollowerMessage | LeaderMessage>(
  socket: Socket,
  schema: GenericSchema<unknown, Incoming>,
  listener: ConnectionListener<Incoming>,
): Connection<Outgoing> {
  let isClosed = false;
  let hasWriteFailed = false;
  socket.unref();
  // `close` follows every error.
  socket.on("error", (error) => {
    hasWriteFailed ||= getErrorCode(error) === "EPIPE";
  });
  socket.on(
    "close",
    guardCallback(() => isClosed || listener.onClose(hasWriteFailed)),
  );
  readLines(socket, maxMessageLength, (line) => {
    if (isClosed) return;
    const message = line === undefined ? undefined : decodeMessage(schema, line, performance.now());
    if (message === undefined) listener.onInvalidMessage();
    else listener.onMessage(message);
  });

  return {
    send(message) {
      if (isClosed || socket.destroyed) return false;
      socket.write(encodeMessage(message, performance.now()));
      return !socket.errored && socket.writableLength === 0;
    },
    close() {
      isClosed = true;
      socket.destroySoon();
    },
  };
}
