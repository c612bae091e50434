// One process's membership: it keeps the states of its sessions published to whichever process is the leader.
import type { Transport } from "../desktop/protocol.ts";
import type { Log } from "../log.ts";
import { diskTimeoutMs } from "../system/files.ts";
import { createRandomId } from "../system/ids.ts";
import { getMachineId } from "../system/processes.ts";
import { distantPast } from "../system/time.ts";
import { createTimer, sleep, withIoTimeout, withTimeout } from "../system/timers.ts";
import { createCandidate, type SoloReason } from "./candidate.ts";
import { type CoordinatorDirectory, openCoordinatorDirectory } from "./directory.ts";
import type { ElectionResult } from "./election.ts";
import { clearBusyPets, markCleared } from "./exit-fallback.ts";
import { startFollower } from "./follower.ts";
import { startLeader } from "./leader.ts";
import { createLeadership, createSoloLeadership } from "./leadership.ts";
import { type Call, type CallResult, type LeaderMessage, protocolVersion } from "./protocol.ts";
import { exitReserveMs, type Role, type RoleEndReason } from "./role.ts";
import type { DeliveryState, SessionDetails, SessionEvent, SessionState, Snapshot } from "./schema.ts";

export interface Coordinator {
  /** Adds or replaces `session`. `event` is delivered even if the session is removed. */
  publishSession(session: SessionState, event?: SessionEvent): void;
  /** The process leaves with its last session. */
  removeSession(sessionId: string): void;
  /** Runs `call` in the leader, and in its successor if it is replaced first. Returns `undefined` after `timeoutMs`. */
  callLeader(call: Call, timeoutMs: number): Promise<CallResult | undefined>;
  /** Tells it that the process exits at `deadline`. */
  prepareExit(deadline: number): void;
  /** Closes its sockets until the next `publishSession`. A loaded kernel closes those of a killed process too late for followers that exit too. */
  disconnect(): Promise<void>;
  /** Resolves when the files of the last role that ended, and of the exit fallback, are written. */
  waitForFiles(): Promise<void>;
  /** Returns what the leader last reported. */
  getDeliveryState(): DeliveryState | undefined;
  /** Returns an unsubscribe function. */
  subscribe(listener: SessionListener): () => void;
  /** Returns why this process acts alone, if it does. */
  getSoloReason(): SoloReason | undefined;
  getDirectory(): Promise<CoordinatorDirectory>;
}

interface SessionListener {
  onSnapshot(): void;
  /** Returns `undefined` unless the session is open. */
  getDetails(): SessionDetails | undefined;
}

export interface CoordinatorOptions {
  processId: string;
  transport: Transport;
  log: Log;
}

/** A leader that was deposed because it cannot reach the app lets the others claim the next term first. */
const candidacyDelayMs = 500;
/** An exiting process whose leader has not answered for this long prepares to send for itself. */
const prefetchDelayMs = 50;

export function createCoordinator({ processId, transport, log }: CoordinatorOptions): Coordinator {
  const sessions = new Map<string, SessionState>();
  const pendingCalls = new Map<number, { call: Call; resolve(result: CallResult | undefined): void }>();
  const [prefetchTimer, exitFallbackTimer] = [createTimer(), createTimer()];
  const candidate = createCandidate();
  const listeners = new Set<SessionListener>();
  let unacknowledgedEvents: SessionEvent[] = [];
  let role: Role | undefined;
  let snapshot: Snapshot | undefined;
  let soloReason: SoloReason | undefined;
  let directory: Promise<CoordinatorDirectory> | undefined;
  let pendingElection: Promise<boolean> | undefined;
  let pendingExitFallback: Promise<void> | undefined;
  let clearMarkerWrite: Promise<unknown> | undefined;
  let isJoining = false;
  let closing: Promise<void> = Promise.resolve();
  let exitDeadline = distantPast;
  let lastUpdateAt: number | undefined;
  let lastCallId = 0;
  /** Whether a leader may still take one of its sessions for busy. */
  let hasPublishedStatus = false;

  const isNeeded = (): boolean => sessions.size > 0 || pendingCalls.size > 0;
  const isCallUnacknowledged = (): boolean => pendingCalls.size > 0 && (role?.isAwaitingAck() ?? true);
  // A process can outlive its deadline, if another listener handles the signal.
  const getExitDeadline = (): number | undefined => (performance.now() < exitDeadline ? exitDeadline : undefined);

  function getDirectory(): Promise<CoordinatorDirectory> {
    directory ??= Promise.all([getMachineId(), transport.getDesktopId()]).then((ids) =>
      openCoordinatorDirectory(...ids),
    );
    return directory;
  }

  function onMessage(message: LeaderMessage): void {
    if (message.type === "ack") {
      unacknowledgedEvents = unacknowledgedEvents.filter(({ id }) => !message.eventIds.includes(id));
    } else if (message.type === "result") {
      const pendingCall = pendingCalls.get(message.id);
      if (pendingCall?.call.name === "flush") hasPublishedStatus = [...sessions.values()].some(({ status }) => status);
      pendingCall?.resolve(message.result);
    } else if (message.type === "snapshot") {
      snapshot = message.snapshot;
      for (const listener of listeners) listener.onSnapshot();
    } else if (message.type === "describe") {
      const details = [...listeners].flatMap((listener) => listener.getDetails() ?? []);
      role?.send({ type: "description", id: message.id, details });
    }
  }

  /** The new id keeps the next leader from ignoring `event` as a duplicate. */
  function requeueEvent(event: SessionEvent): void {
    unacknowledgedEvents = [...unacknowledgedEvents, { ...event, id: createRandomId() }];
  }

  function onEventAborted(event: SessionEvent): void {
    if (!isNeeded()) return;
    requeueEvent(event);
    sendState();
  }

  function closeRole(): void {
    const closedRole = role;
    role = undefined;
    if (!closedRole) return;
    lastUpdateAt = closedRole.getLastUpdateTime?.();
    closing = closedRole.close();
  }

  function endRole(election: ElectionResult | undefined, reason: RoleEndReason): void {
    closeRole();
    if (election) candidate.recordRoleEnd(election, reason);
    if (reason === "deposed" || reason === "reset") snapshot &&= { ...snapshot, term: 0 };
    if (reason === "superseded" && snapshot?.activeLeaderId) {
      snapshot = { ...snapshot, activeProcessIds: [...snapshot.activeProcessIds, snapshot.activeLeaderId] };
    }
    sendState();
  }

  /** Without `election`, the process acts alone. */
  function startRole(election: ElectionResult | undefined, coordinatorDirectory?: CoordinatorDirectory): void {
    const actedAlone = role !== undefined;
    closeRole();
    // No other process has received the queue of a leader that acted alone.
    if (actedAlone) for (const event of snapshot?.delivery.events ?? []) requeueEvent(event);
    const options = {
      transport,
      log,
      getExitDeadline,
      onMessage,
      onEventAborted,
      onEnd: (reason: RoleEndReason) => endRole(election, reason),
    };
    if (!election || !coordinatorDirectory) {
      role = startLeader({
        ...options,
        leadership: createSoloLeadership(() => (pendingElection ? undefined : joinElection())),
      });
    } else if (election.role === "leader") {
      role = startLeader({ ...options, leadership: createLeadership(coordinatorDirectory, election) });
    } else {
      const { socket, term } = election;
      role = startFollower({ ...options, socket, term, directory: coordinatorDirectory });
    }
    soloReason = election ? undefined : (soloReason ?? "no_socket");
    log.write("role", election?.role ?? "alone");
    if (!isNeeded()) {
      leaveTerm();
      return;
    }

    role.send({
      type: "hello",
      version: protocolVersion,
      processId,
      pid: process.pid,
      snapshot,
      actedAlone,
      lastUpdateAt,
    });
    if (getExitDeadline() !== undefined) role.prepareExit?.();
    sendState();
    for (const [id, { call }] of pendingCalls) role.send({ type: "call", id, call });
  }

  async function electRole(): Promise<void> {
    const coordinatorDirectory = await getDirectory();
    if (snapshot?.term === 0 && snapshot.delivery.isAppUnreachable && !role) await sleep(candidacyDelayMs);
    const result = await candidate.runElection(coordinatorDirectory);
    // The next leader must know whether the exit fallback's `idle` was shown, but an outcome cannot wait for it.
    if (pendingExitFallback && unacknowledgedEvents.length === 0) await pendingExitFallback;
    if (typeof result === "string") soloReason = result;
    else startRole(result, coordinatorDirectory);
  }

  /** Runs an election. The process acts alone if that fails, or for as long as the disk stalls it. */
  async function joinElection(): Promise<void> {
    isJoining = true;
    pendingElection ??= electRole()
      .catch(() => {
        soloReason = "no_socket";
        log.write("internal_error", "election");
      })
      .then(() => {
        pendingElection = undefined;
        return true;
      });
    const isDecided = await withIoTimeout(pendingElection, diskTimeoutMs);
    isJoining = false;
    if (role || !isNeeded()) return;
    // With a decision and no `soloReason`, the new role has ended already.
    if (isDecided && !soloReason) sendState();
    else startRole(undefined);
  }

  function sendState(): void {
    if (role) role.send({ type: "state", sessions: [...sessions.values()], events: unacknowledgedEvents });
    else if (!isJoining && isNeeded()) void joinElection();
  }

  function runExitFallback(): void {
    const requests =
      isCallUnacknowledged() && snapshot ? clearBusyPets(transport, snapshot.delivery, [...sessions.keys()]) : [];
    if (requests.length === 0) return;
    clearMarkerWrite = directory?.then(({ writeClearMarker }) => writeClearMarker());
    pendingExitFallback = Promise.all(requests).then((petIds) => {
      snapshot &&= markCleared(snapshot, petIds);
    });
  }

  function leaveTerm(): void {
    closeRole();
    // Others may lead before this process joins again.
    snapshot = undefined;
    prefetchTimer.clear();
    exitFallbackTimer.clear();
    unacknowledgedEvents = [];
  }

  return {
    getDirectory,
    publishSession(session, event) {
      sessions.set(session.id, session);
      hasPublishedStatus ||= session.status !== undefined;
      if (event) unacknowledgedEvents = [...unacknowledgedEvents, event];
      sendState();
    },
    removeSession(sessionId) {
      sessions.delete(sessionId);
      if (sessions.size > 0) return sendState();
      for (const { resolve } of pendingCalls.values()) resolve(undefined);
      pendingCalls.clear();
      leaveTerm();
    },
    async callLeader(call, timeoutMs) {
      const id = ++lastCallId;
      const { promise, resolve } = Promise.withResolvers<CallResult | undefined>();
      pendingCalls.set(id, { call, resolve });
      if (role) role.send({ type: "call", id, call });
      else sendState();
      const result = await withTimeout(promise, timeoutMs);
      pendingCalls.delete(id);
      if (!isNeeded()) leaveTerm();
      return result;
    },
    prepareExit(deadline) {
      exitDeadline = deadline;
      role?.prepareExit?.();
      if (hasPublishedStatus || unacknowledgedEvents.length > 0) {
        // After the wait for the leader and an election, too little time may be left to read the discovery file.
        prefetchTimer.schedule(prefetchDelayMs, () => isCallUnacknowledged() && transport.prefetchDiscovery(deadline));
      }
      // A process that had no status left nothing on the pet.
      if (!hasPublishedStatus) return;
      exitFallbackTimer.schedule(deadline - exitReserveMs - performance.now(), runExitFallback);
    },
    disconnect() {
      leaveTerm();
      return closing;
    },
    async waitForFiles() {
      await Promise.all([closing, clearMarkerWrite]);
    },
    getDeliveryState: () => snapshot?.delivery,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    getSoloReason: () => soloReason,
  };
}
