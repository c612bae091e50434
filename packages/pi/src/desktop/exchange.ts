// One request to the app: a connection, and one JSON line each way.
// The client's `sendRequest` cannot be aborted, keeps the process alive, and rejects a list of over 85 pets.
import { randomUUID } from "node:crypto";
import { createConnection, type NetConnectOpts } from "node:net";
import { getErrorCode } from "../system/files.ts";
import { readLines } from "../system/sockets.ts";
import { createTimer } from "../system/timers.ts";
import { type DesktopResponse, type FailureCode, requestTimeoutMs } from "./protocol.ts";

/** In characters, which is about 2,500 pets. */
const maxResponseLength = 1 << 19;

const failuresByErrorCode = new Map<unknown, FailureCode>([
  ["invalid_token", "token_refused"],
  ["unknown_lease", "lease_lost"],
  ["unknown_method", "old_app"],
  ["unauthorized", "unauthorized"],
  ["forbidden", "forbidden"],
  ["rate_limited", "rate_limited"],
]);

function parseResponse(line: string | undefined): DesktopResponse {
  try {
    const { ok, result, error } = JSON.parse(line ?? "");
    if (ok === true && result && typeof result === "object") return { result };
    return { failure: ok === false ? (failuresByErrorCode.get(error.code) ?? "refused") : "invalid_response" };
  } catch {
    return { failure: "invalid_response" };
  }
}

/** Sends `envelope` to `endpoint`. `noListenerFailure` is the result if nothing listens there. Never rejects. */
export function exchangeMessage(
  endpoint: NetConnectOpts,
  envelope: object,
  { signal, noListenerFailure }: { signal: AbortSignal | undefined; noListenerFailure: FailureCode },
): Promise<DesktopResponse> {
  if (signal?.aborted) return Promise.resolve({ failure: "connect_failed" });
  return new Promise((resolve) => {
    const socket = createConnection(endpoint).unref();
    const timer = createTimer();
    let failure: FailureCode = "connect_failed";

    function completeRequest(response: DesktopResponse): void {
      resolve(response);
      timer.clear();
      socket.destroy();
    }
    const failRequest = (): void => completeRequest({ failure });

    // A response that arrived while Pi's thread was blocked is read before the immediate runs.
    timer.schedule(requestTimeoutMs, () => (failure === "no_response" ? setImmediate(failRequest) : failRequest()));
    signal?.addEventListener("abort", failRequest, { once: true });
    socket.on("close", failRequest);
    socket.on("error", (error) => {
      if (["ENOENT", "ECONNREFUSED", "ENOTSOCK"].includes(getErrorCode(error) ?? "")) failure = noListenerFailure;
    });
    socket.on("connect", () => {
      failure = "no_response";
      socket.write(`${JSON.stringify({ id: randomUUID(), version: 1, ...envelope })}\n`);
    });
    readLines(socket, maxResponseLength, (line) => completeRequest(parseResponse(line)));
  });
}
