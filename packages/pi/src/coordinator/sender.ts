// Sends the leader's requests, and tracks what their responses reveal about the app.
import { type DesktopRequest, type DesktopResponse, isAppAbsent, type Transport } from "../desktop/protocol.ts";
import type { Log } from "../log.ts";
import { createTimer } from "../system/timers.ts";
import { appendRequest, getAllowedTime, type Priority } from "./rate-limit.ts";
import type { GetExitDeadline } from "./role.ts";
import type { DeliveryState } from "./schema.ts";

type SenderState = Pick<DeliveryState, "isAppUnreachable" | "forbiddenMethods" | "requestLog">;

export interface Sender {
  /** Calls must not overlap. `isFinal` marks a reaction that ends a status, which an exiting leader does not abort early. */
  sendRequest(request: DesktopRequest, isFinal?: boolean): Promise<DesktopResponse>;
  /** Sends a request that changes nothing on the desktop. It may overlap any other. */
  sendQuery(method: "status" | "pets.list"): Promise<DesktopResponse>;
  /** Returns the earliest time at which the rate limit allows a request of `priority`. */
  getAllowedTime(priority: Priority): number;
  getState(): SenderState;
  adoptState(state: Partial<SenderState>): void;
  /** Aborts the request in flight after `exitRequestTimeoutMs`, unless it is final. */
  applyExitTimeout(): void;
  /** Aborts the request in flight, and fails every later `sendRequest`. */
  close(): void;
}

export interface SenderOptions {
  transport: Transport;
  log: Log;
  getExitDeadline: GetExitDeadline;
}

/** At exit, how long a request may delay the final reaction. */
const exitRequestTimeoutMs = 120;

export function createSender({ transport, log, getExitDeadline }: SenderOptions): Sender {
  const forbiddenMethods = new Set<string>();
  const abortTimer = createTimer();
  let requestLog: DeliveryState["requestLog"] = [];
  let isAppUnreachable = false;
  let inFlight: { controller: AbortController; isFinal: boolean } | undefined;
  let isClosed = false;

  async function sendAndRecord(request: DesktopRequest, signal?: AbortSignal): Promise<DesktopResponse> {
    const logBefore = requestLog;
    if (transport.isRemote) requestLog = appendRequest(requestLog, performance.now());
    const logAfter = requestLog;
    const response = await transport.send(request, signal);
    if (response.failure === "connect_failed" && requestLog === logAfter) requestLog = logBefore;
    isAppUnreachable = isAppAbsent(response.failure) || response.failure === "connect_failed";
    if (response.failure === "forbidden") forbiddenMethods.add(request.method);
    else if (!response.failure) forbiddenMethods.delete(request.method);
    // Heartbeats would displace everything else from the recent log lines.
    if (request.method !== "lease.heartbeat" || response.failure) {
      log.write(request.method, request.params.reaction, response.failure ?? "accepted");
    }
    return response;
  }

  function applyExitTimeout(): void {
    if (inFlight && !inFlight.isFinal) abortTimer.schedule(exitRequestTimeoutMs, () => inFlight?.controller.abort());
  }

  return {
    applyExitTimeout,
    async sendRequest(request, isFinal = false) {
      if (isClosed) return { failure: "no_response" };
      inFlight = { controller: new AbortController(), isFinal };
      if (getExitDeadline() !== undefined) applyExitTimeout();
      const response = await sendAndRecord(request, inFlight.controller.signal);
      inFlight = undefined;
      abortTimer.clear();
      return response;
    },
    sendQuery: (method) => sendAndRecord({ method, params: {} }),
    getAllowedTime: (priority) => getAllowedTime(requestLog, priority),
    getState: () => ({ isAppUnreachable, forbiddenMethods: [...forbiddenMethods], requestLog }),
    adoptState(state) {
      for (const method of state.forbiddenMethods ?? []) forbiddenMethods.add(method);
      requestLog = state.requestLog ?? requestLog;
    },
    close() {
      isClosed = true;
      abortTimer.clear();
      inFlight?.controller.abort();
    },
  };
}
