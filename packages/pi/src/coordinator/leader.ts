// Collects the states of all processes for the dispatcher, answers their calls, and sends them its snapshots.
import type { Socket } from "node:net";
import type { Log } from "../log.ts";
import { distantPast } from "../system/time.ts";
import { createTimer, withTimeout } from "../system/timers.ts";
import { runCall } from "./calls.ts";
import { type Connection, openConnection } from "./connection.ts";
import { createDetailsCollector } from "./details-collector.ts";
import { createDispatcher } from "./dispatcher.ts";
import { snapshotsPerPing } from "./follower.ts";
import { createHandover, getBusyPetIds, toUnknownDisplay } from "./handover.ts";
import type { Leadership } from "./leadership.ts";
import {
  type Call,
  type FollowerMessage,
  followerMessageSchema,
  type Hello,
  type LeaderMessage,
  protocolVersion,
} from "./protocol.ts";
import { exitReserveMs, pingIntervalMs, type Role, type RoleOptions } from "./role.ts";
import type { SessionEvent, SessionState } from "./schema.ts";

export interface LeaderOptions extends RoleOptions {
  leadership: Leadership;
  log: Log;
  onEventAborted(event: SessionEvent): void;
}

interface Peer {
  send(message: LeaderMessage): void;
  /** Absent for this process. */
  connection?: Connection<LeaderMessage>;
  hello?: Hello;
  /** Absent until its first `state` message. */
  sessions?: SessionState[];
  /** Ticks are counted instead of elapsed time, so that the leader's own suspension is not held against a follower. */
  silentTickCount: number;
  snapshotsSinceMessage: number;
  snapshotJson?: string;
  /** Resolves at its next message, or when its connection closes. */
  probe?: PromiseWithResolvers<void>;
}

/** A follower that sends nothing for this many ticks, 6 to 8 s, is ignored until it does. */
const maxSilentTickCount = 4;

/** A slower probe means that the machine is loaded, so an exiting leader repeats it. */
const slowProbeMs = 20;

const isResponsive = (peer: Peer): boolean => peer.silentTickCount < maxSilentTickCount;
const isActive = (peer: Peer): boolean => isResponsive(peer) && Boolean(peer.sessions?.some(({ status }) => status));

export function startLeader(options: LeaderOptions): Role {
  const { leadership, transport, log, getExitDeadline, onMessage, onEnd } = options;
  const self: Peer = { send: onMessage, silentTickCount: 0, snapshotsSinceMessage: 0 };
  const peers = new Set([self]);
  const detailsCollector = createDetailsCollector();
  const tickTimer = createTimer();
  let isTicking = false;
  let isClosed = false;

  const dispatcher = createDispatcher({
    transport,
    log,
    getExitDeadline,
    getSessions,
    verifyTerm: leadership.verify,
    onChange: publishSnapshot,
    onEventAborted: options.onEventAborted,
  });
  const handover = createHandover({
    leadership,
    getExitDeadline,
    adoptState: dispatcher.adoptState,
    onTimeout: applyPeerChanges,
  });
  dispatcher.adoptState(leadership.carryOver ?? {});
  // What this process read in an earlier term would look like a restart of the app.
  transport.invalidateDiscovery();

  function getSessions(): SessionState[] | undefined {
    if (handover.isPending()) return undefined;
    const sessions = [...peers].flatMap((peer) =>
      (peer.sessions ?? []).map((session) => (isResponsive(peer) ? session : { ...session, status: undefined })),
    );
    // What a killed leader left on the pet is cleared only for a session whose reactions are on.
    if (sessions.some(({ reactions }) => reactions !== "off")) handover.adoptMarkedDisplays();
    return sessions;
  }

  function publishSnapshot(extraBusyPetIds: readonly string[] = []): void {
    if (isClosed || handover.isPending()) return;
    const delivery = dispatcher.getState();
    const activeFollowers = [...peers].filter((peer) => peer !== self && isActive(peer));
    const activeProcessIds = activeFollowers.flatMap(({ hello }) => hello?.processId ?? []);
    const displays = [...delivery.displays, ...handover.getMarkedDisplays()];
    const activeLeaderId = isActive(self) ? self.hello?.processId : undefined;
    const snapshot = { term: leadership.term, activeProcessIds, activeLeaderId, delivery: { ...delivery, displays } };
    const snapshotJson = JSON.stringify(snapshot);
    leadership.setBusyPetIds([...getBusyPetIds(snapshot.delivery), ...extraBusyPetIds]);
    for (const peer of peers) {
      // An unflushed write to a suspended follower would keep this process alive.
      const isReading = peer === self || peer.snapshotsSinceMessage < 2 * snapshotsPerPing;
      if (!peer.hello || !isReading || peer.snapshotJson === snapshotJson) continue;
      peer.snapshotJson = snapshotJson;
      peer.snapshotsSinceMessage++;
      peer.send({ type: "snapshot", snapshot });
    }
  }

  function runTick(): void {
    isTicking = false;
    for (const peer of peers) if (peer !== self && isActive(peer)) peer.silentTickCount++;
    void leadership.refresh().then(resendClearedStatuses);
    // A restarted app shows nothing, and fails no request.
    void transport.refresh()?.then(dispatcher.scheduleDispatch);
    applyPeerChanges();
  }

  /** Marks each status as unknown that the `idle` of an exiting process may have replaced at or before `clearedAt`. */
  function resendClearedStatuses(clearedAt: number | undefined): void {
    if (clearedAt === undefined) return;
    const displays = dispatcher
      .getState()
      .displays.filter(({ last }) => last?.kind === "status" && last.sentAt < clearedAt);
    dispatcher.adoptState({ displays: displays.map(toUnknownDisplay) });
    dispatcher.scheduleDispatch();
  }

  function applyPeerChanges(): void {
    if (isClosed) return;
    const needsTick = [...peers].some(isActive);
    if (needsTick && !isTicking) tickTimer.schedule(pingIntervalMs, runTick);
    if (!needsTick) tickTimer.clear();
    isTicking = needsTick;
    if (handover.isPending() && self.sessions) {
      const connectedProcessIds = [...peers].flatMap(({ hello, sessions }) =>
        hello && sessions ? hello.processId : [],
      );
      handover.update(connectedProcessIds, connectedProcessIds.length < peers.size);
    }
    dispatcher.scheduleDispatch();
  }

  /** Followers that exit at the same time may not have run yet on a loaded machine, and would have no time for an election. */
  function probeFollowers(): Promise<unknown> | undefined {
    const startedAt = performance.now();
    const timeoutMs = (getExitDeadline() ?? distantPast) - exitReserveMs - startedAt;
    const followers = timeoutMs > 0 ? [...peers].filter((peer) => peer !== self && isActive(peer)) : [];
    const replies = followers.map((peer) => {
      peer.probe = Promise.withResolvers();
      peer.send({ type: "probe" });
      return peer.probe.promise;
    });
    if (replies.length === 0) return undefined;
    return withTimeout(Promise.all(replies), timeoutMs).then(
      () => performance.now() - startedAt > slowProbeMs && probeFollowers(),
    );
  }

  function handleCall(caller: Peer, id: number, call: Call): void {
    runCall(call, {
      dispatcher,
      isHandoverPending: handover.isPending,
      listSessions: () =>
        [...peers].flatMap((peer) =>
          (peer.sessions ?? []).map((state) => ({
            pid: peer.hello?.pid ?? 0,
            state,
            isUnresponsive: !isResponsive(peer),
          })),
        ),
      collectDetails: () => detailsCollector.collect([...peers].filter(({ sessions }) => sessions?.length)),
      countSuspendedLeaders: leadership.countSuspendedLeaders,
      probeFollowers: () => (caller === self ? probeFollowers() : undefined),
      // This process may be about to die of SIGINT.
      waitForWrites: () => (caller === self ? leadership.waitForWrites() : undefined),
    }).then(
      (result) => isClosed || caller.send({ type: "result", id, result }),
      () => log.write("internal_error", "leader"),
    );
  }

  function receiveMessage(peer: Peer, message: FollowerMessage): void {
    if (isClosed) return;
    if (message.type === "hello") {
      peer.hello = { ...message, snapshot: undefined };
      handover.receiveHello(message, peer === self);
      return;
    }
    if (message.type === "resign") {
      onEnd("deposed");
      return;
    }
    const needsUpdate = message.type !== "ping" || !isResponsive(peer) || peer.snapshotsSinceMessage > snapshotsPerPing;
    peer.probe?.resolve();
    peer.silentTickCount = 0;
    peer.snapshotsSinceMessage = 0;
    const events = message.type === "state" ? message.events : [];
    if (message.type === "state") peer.sessions = message.sessions.map((session) => preserveClaimTime(session, peer));
    for (const event of events) dispatcher.addEvent(event);
    if (needsUpdate) applyPeerChanges();
    // A successor must learn of an event before its sender forgets it.
    if (events.length > 0) publishSnapshot();
    peer.send({ type: "ack", eventIds: events.map(({ id }) => id) });
    if (message.type === "description") detailsCollector.receive(message.id, message.details);
    if (message.type === "call") handleCall(peer, message.id, message.call);
  }

  leadership.start({
    onSuperseded: () => isClosed || onEnd("superseded"),
    onConnection(socket: Socket) {
      const removePeer = (): void => {
        connection.close();
        peers.delete(peer);
        peer.probe?.resolve();
        applyPeerChanges();
      };
      const rejectPeer = (): void => {
        connection.send({ type: "reject", expectedVersion: protocolVersion });
        removePeer();
      };
      const connection = openConnection<FollowerMessage, LeaderMessage>(socket, followerMessageSchema, {
        onMessage: (message) =>
          Boolean(peer.hello) === (message.type === "hello") ? rejectPeer() : receiveMessage(peer, message),
        onInvalidMessage: rejectPeer,
        onClose(mayHaveLostMessages) {
          // A `resign` may be among them, and the end of its sessions must not then clear the successor's pet.
          if (mayHaveLostMessages) leadership.expireVerification();
          removePeer();
        },
      });
      const peer: Peer = { connection, send: connection.send, silentTickCount: 0, snapshotsSinceMessage: 0 };
      peers.add(peer);
    },
  });

  return {
    send: (message) => receiveMessage(self, message),
    isAwaitingAck: () => false,
    getLastUpdateTime: dispatcher.getLastUpdateTime,
    prepareExit() {
      dispatcher.prepareExit();
      applyPeerChanges();
    },
    close() {
      // If no successor holds such a lease until the reaction is final, the next Pi must clear the pet.
      publishSnapshot(dispatcher.slots.listUndoablePetIds());
      isClosed = true;
      tickTimer.clear();
      handover.close();
      dispatcher.close();
      const closing = leadership.close(dispatcher.getState());
      for (const { connection } of peers) connection?.close();
      return closing;
    },
  };
}

/** Keeps the first `sinceAt` of a claim, so that the order of sessions does not depend on message latency. */
function preserveClaimTime(session: SessionState, peer: Peer): SessionState {
  const previous = peer.sessions?.find(({ id }) => id === session.id)?.status;
  const { status } = session;
  return status && status.claimId === previous?.claimId
    ? { ...session, status: { ...status, sinceAt: previous.sinceAt } }
    : session;
}
