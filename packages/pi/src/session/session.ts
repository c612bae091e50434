// One Pi session: it turns queued events into throttled reactions for its publisher, and ends them when Pi does.
import type { CommandContext } from "../commands/context.ts";
import { pingIntervalMs } from "../coordinator/role.ts";
import { heartbeatMs } from "../desktop/lease.ts";
import type { QueuedEvent } from "../pi/event-types.ts";
import type { TerminationSignal } from "../pi/exit-hooks.ts";
import type { ShutdownRunner } from "../pi/shutdown.ts";
import { describeSignal, type Signal } from "../pi/signal-types.ts";
import { createSignalConverter } from "../pi/signals.ts";
import type { SessionHandle } from "../process-state.ts";
import { initialDisplayState, updateDisplayState } from "../state/throttle.ts";
import { createTimer } from "../system/timers.ts";
import { callTimeoutMs, createCommandContext } from "./command-context.ts";
import { getOpenParent, type SessionContext } from "./context.ts";
import { createLiveSettings } from "./live-settings.ts";
import { createPublisher } from "./publisher.ts";
import { createServices } from "./services.ts";

export interface Session extends Pick<SessionHandle, "close"> {
  processEvents(): void;
  readonly commandContext: CommandContext;
}

interface SessionOptions extends Omit<SessionContext, "services"> {
  eventQueue: QueuedEvent[];
  runWithShutdownTimeout: ShutdownRunner;
}

/** The part of the shutdown timeout that is kept for leaving the coordinator and writing the log. */
const cleanupReserveMs = 20;

export function openSession(options: SessionOptions): Session {
  const { processState, objects, host, parent, eventQueue, runWithShutdownTimeout } = options;
  objects.services ??= createServices(processState, runWithShutdownTimeout);
  const context = { ...options, services: objects.services };
  const { coordinator, exitHooks, log } = objects.services;
  const converter = createSignalConverter(host.program);
  const settings = createLiveSettings(context);
  const publisher = createPublisher(context, settings, scheduleDisposalCheck);
  const [throttleTimer, disposalTimer] = [createTimer(), createTimer()];
  let state = initialDisplayState;
  let unregisterExitHook: (() => void) | undefined;
  let isDisposalCheckScheduled = false;
  let isClosed = false;

  const logError = (): void => log.write("internal_error", "events");
  const isTopLevel = (): boolean => !getOpenParent(context);

  function listHandledSignals(): TerminationSignal[] {
    // An embedding program handles its own signals, and the terminal UI reads Ctrl-C as a key press.
    if (!host.program.isSingleSessionCli()) return [];
    return host.mode === "tui" ? ["SIGHUP", "SIGTERM"] : ["SIGHUP", "SIGTERM", "SIGINT"];
  }

  function applySignals(now: number, signals: Signal[]): void {
    const previous = state;
    const { state: nextState, nextUpdateAt, transientEvent } = updateDisplayState(state, now, signals);
    state = nextState;
    if (nextUpdateAt === undefined) throttleTimer.clear();
    // A timer can fire slightly before `performance.now()` reaches `nextUpdateAt`.
    else throttleTimer.schedule(nextUpdateAt - now, () => applySignals(Math.max(nextUpdateAt, performance.now()), []));
    const isChanged = state.currentReaction !== previous.currentReaction || transientEvent;
    if (isChanged) log.write("show", transientEvent ?? state.currentReaction);
    else if (state.isSettled === previous.isSettled && state.promptCount === previous.promptCount) return;

    publisher.update(state, transientEvent);
    if (state.currentReaction) unregisterExitHook ??= exitHooks.registerExitHook(interruptRun, listHandledSignals());
    else if (unregisterExitHook) removeExitHookWhenDelivered().catch(logError);
  }

  async function processEvents(): Promise<void> {
    const pendingLoad = converter.loadDependencies(eventQueue);
    // Events that are queued during the load may have further dependencies.
    if (pendingLoad) await pendingLoad.then(() => converter.loadDependencies(eventQueue));
    const now = performance.now();
    const signals = eventQueue.splice(0).flatMap(converter.convertEvent);
    for (const signal of signals) log.write(...describeSignal(signal));
    if (signals.length > 0) applySignals(now, signals);
  }

  function removeExitHook(): void {
    unregisterExitHook?.();
    unregisterExitHook = undefined;
  }

  async function removeExitHookWhenDelivered(): Promise<void> {
    await publisher.waitForPublication();
    if (!isClosed) await coordinator.callLeader({ name: "flush" }, callTimeoutMs);
    if (!state.currentReaction) removeExitHook();
  }

  /** An embedding program can dispose of a session without any event, so a session that holds a pet polls for that. */
  function scheduleDisposalCheck(): void {
    if (!state.currentReaction && !publisher.needsLease()) {
      disposalTimer.clear();
      isDisposalCheckScheduled = false;
    } else if (!isDisposalCheckScheduled) {
      isDisposalCheckScheduled = true;
      disposalTimer.schedule(state.currentReaction ? pingIntervalMs : heartbeatMs, () => {
        isDisposalCheckScheduled = false;
        if (host.isDisposed()) closeDisposedSession(handle);
        else scheduleDisposalCheck();
      });
    }
  }

  function closeDisposedSession(session: SessionHandle): void {
    void runWithShutdownTimeout((deadline) => session.close(deadline, true));
  }

  async function endRun(): Promise<void> {
    eventQueue.push({ event: { type: "interrupted" }, receivedAt: performance.now() });
    await processEvents();
    await publisher.waitForPublication();
  }

  async function flushRequests(deadline: number, isExiting: boolean): Promise<void> {
    if (isExiting) coordinator.prepareExit(deadline - cleanupReserveMs);
    await coordinator.callLeader({ name: "flush" }, deadline - cleanupReserveMs - performance.now());
  }

  async function interruptRun(deadline: number): Promise<void> {
    // With a dialog open, Pi exits only 5 s after the signal.
    publisher.markExiting();
    await endRun();
    await flushRequests(deadline, true);
    removeExitHook();
  }

  async function leaveCoordinator(deadline: number, isQuitting: boolean): Promise<void> {
    await endRun();
    disposalTimer.clear();
    publisher.close(!isQuitting);
    // A disposed session among others does not end the process.
    await flushRequests(deadline, isQuitting && objects.sessions.size === 0);
    coordinator.removeSession(publisher.sessionId);
    removeExitHook();
    await coordinator.waitForFiles();
  }

  async function closeSession(deadline: number, isQuitting: boolean): Promise<void> {
    if (isClosed) return;
    isClosed = true;
    // In-process sub-agents receive no `session_shutdown` when Pi's CLI exits.
    const isProcessExit = isQuitting && host.program.isSingleSessionCli() && isTopLevel() && !host.isDisposed();
    objects.sessions.delete(handle);
    const otherSessions = isProcessExit ? [...objects.sessions] : [];
    await Promise.all([
      leaveCoordinator(deadline, isQuitting),
      ...otherSessions.map((other) => other.close(deadline, true)),
    ]);
    log.write("session_shutdown");
    await log.flush();
  }

  const handle: SessionHandle = {
    // Pi's CLI has one user session, so any other is a sub-agent. In an embedding program, only a tool spawns one.
    isSpawningSubAgents: () =>
      host.program.isSingleSessionCli() ? !parent : isTopLevel() && Boolean(state.activity.run?.openTools.length),
    getSettings: () => settings.formatForSubAgents(),
    isDisposed: host.isDisposed,
    close: closeSession,
  };
  objects.sessions.add(handle);
  for (const other of objects.sessions) if (other !== handle && other.isDisposed()) closeDisposedSession(other);

  return {
    close: closeSession,
    processEvents: () => void processEvents().catch(logError),
    commandContext: createCommandContext(context, { settings, publisher, processEvents, isClosed: () => isClosed }),
  };
}
