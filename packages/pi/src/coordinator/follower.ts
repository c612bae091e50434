// The link to a leader in another process, and the detection of one that is suspended or cannot reach the app.
import type { Socket } from "node:net";
import { heartbeatMs } from "../desktop/lease.ts";
import { createTimer, withTimeout } from "../system/timers.ts";
import { openConnection } from "./connection.ts";
import type { CoordinatorDirectory, Term } from "./directory.ts";
import { isCurrentTerm } from "./election.ts";
import { type FollowerMessage, type LeaderMessage, leaderMessageSchema } from "./protocol.ts";
import { ackPollMs, ackTimeoutMs, pingIntervalMs, type Role, type RoleEndReason, type RoleOptions } from "./role.ts";
import type { DeliveryState, SessionState } from "./schema.ts";

export interface FollowerOptions extends RoleOptions {
  socket: Socket;
  directory: CoordinatorDirectory;
  term: Term;
}

/** A follower pings after this many snapshots, because the leader stops writing to one that does not read. */
export const snapshotsPerPing = 16;

/** Whether the leader has an event to show, or a pose to end on a pet that it can reach. */
function hasPendingDelivery({ isAppUnreachable, events, displays, slots }: DeliveryState): boolean {
  const hasRoute = (petId: string): boolean => petId === "" || slots.some(({ lease }) => lease?.petId === petId);
  const needsClear = displays.some((display) => display.needsClear && hasRoute(display.petId));
  return !isAppUnreachable && (events.length > 0 || needsClear);
}

export function startFollower(options: FollowerOptions): Role {
  const { socket, transport, directory, term, getExitDeadline, onMessage, onEnd } = options;
  const [pingTimer, ackTimer] = [createTimer(), createTimer()];
  let sessions: readonly SessionState[] = [];
  let delivery: DeliveryState | undefined;
  let writtenEventIds: string[] = [];
  let scheduledIntervalMs: number | undefined;
  let pendingAckCount = 0;
  let pendingCallCount = 0;
  /** Polls are counted instead of elapsed time, so that this process's own suspension is not held against the leader. */
  let missedPollCount = 0;
  let snapshotCount = 0;
  let appReachedCount = 0;
  let isClosed = false;

  const connection = openConnection<LeaderMessage, FollowerMessage>(socket, leaderMessageSchema, {
    onMessage: receiveMessage,
    onInvalidMessage: () => endRole("incompatible"),
    onClose(mayHaveLostMessages) {
      // Their acknowledgement may be among the lost messages, and an outcome must not be shown twice.
      if (mayHaveLostMessages) onMessage({ type: "ack", eventIds: writtenEventIds });
      endRole(mayHaveLostMessages ? "reset" : "closed");
    },
  });

  // An idle follower sends nothing, so it would not notice that its suspended leader has a successor.
  const stopWatching = directory.watchTerms(checkTerm);

  function endRole(reason: RoleEndReason): void {
    if (!isClosed) onEnd(reason);
  }

  async function checkTerm(): Promise<void> {
    if (!(await isCurrentTerm(directory, term).catch(() => true))) deposeLeader("superseded");
  }

  /** Without `resign`, a leader that still runs would take the closed connection for the end of these sessions. */
  function deposeLeader(reason: RoleEndReason = "closed"): void {
    connection.send({ type: "resign" });
    endRole(reason);
  }

  function getPingInterval(): number | undefined {
    const isPetBusy = delivery && hasPendingDelivery(delivery) && sessions.some(({ reactions }) => reactions !== "off");
    if (isPetBusy || pendingCallCount > 0 || sessions.some(({ status }) => status)) return pingIntervalMs;
    // A suspended leader sends no lease heartbeats.
    const hasFallback = (slotKey: string): boolean =>
      Boolean(delivery?.slots.find(({ key }) => key === slotKey)?.fallback);
    return sessions.some(({ pet }) => pet && !hasFallback(pet.slotKey)) ? heartbeatMs : undefined;
  }

  function updatePingTimer(): void {
    const intervalMs = getPingInterval();
    if (isClosed || intervalMs === scheduledIntervalMs) return;
    scheduledIntervalMs = intervalMs;
    if (intervalMs === undefined) {
      pingTimer.clear();
      return;
    }
    pingTimer.schedule(intervalMs, () => {
      scheduledIntervalMs = undefined;
      sendMessage({ type: "ping" });
      void probeApp();
    });
  }

  /** A leader in a sandbox may be unable to reach an app that this process can reach. */
  async function probeApp(): Promise<void> {
    const shouldProbe = delivery?.isAppUnreachable && sessions.some(({ status }) => status);
    const response = shouldProbe ? await transport.send({ method: "status", params: {} }) : undefined;
    appReachedCount = response?.result && delivery?.isAppUnreachable ? appReachedCount + 1 : 0;
    // After the first success, the app may just have started, and the leader's retry is still to come.
    if (appReachedCount > 1) deposeLeader();
  }

  async function pollForAck(): Promise<void> {
    const pollCount = ++missedPollCount;
    // This read also lets the event loop deliver an acknowledgement that has already arrived.
    await withTimeout(checkTerm(), ackPollMs);
    if (isClosed || pollCount !== missedPollCount) return;
    if (getExitDeadline() !== undefined || pollCount * ackPollMs >= ackTimeoutMs) deposeLeader();
    else ackTimer.schedule(ackPollMs, pollForAck);
  }

  function sendMessage(message: FollowerMessage): void {
    if (isClosed) return;
    const isWritten = connection.send(message);
    if (message.type === "state" && isWritten) writtenEventIds = message.events.map(({ id }) => id);
    if (message.type === "state") sessions = message.sessions;
    if (message.type === "call") pendingCallCount++;
    if (message.type !== "hello" && pendingAckCount++ === 0) ackTimer.schedule(ackPollMs, pollForAck);
    updatePingTimer();
  }

  function receiveMessage(message: LeaderMessage): void {
    if (message.type === "reject") {
      endRole("incompatible");
      return;
    }
    if (message.type === "probe") sendMessage({ type: "ping" });
    if (message.type === "result") pendingCallCount--;
    if (message.type === "ack") {
      missedPollCount = 0;
      if (--pendingAckCount > 0) ackTimer.schedule(ackPollMs, pollForAck);
      else ackTimer.clear();
    }
    if (message.type === "snapshot") {
      delivery = message.snapshot.delivery;
      if (++snapshotCount % snapshotsPerPing === 0) sendMessage({ type: "ping" });
    }
    updatePingTimer();
    onMessage(message);
  }

  return {
    send: sendMessage,
    isAwaitingAck: () => pendingAckCount > 0,
    async close() {
      isClosed = true;
      stopWatching();
      pingTimer.clear();
      ackTimer.clear();
      connection.close();
    },
  };
}
