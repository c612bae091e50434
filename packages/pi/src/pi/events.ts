import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { subscribeToEventBus } from "./event-bus.ts";
import type { EndReason, HoldEvent, PiEvent } from "./event-types.ts";
import { isContextDisposed } from "./host.ts";
import type { HostProfile } from "./host-profiles.ts";
import { createIdleWatcher } from "./idle-watcher.ts";

export interface PiEventListener {
  onEvent(event: PiEvent, ctx: ExtensionContext): void;
  onShutdown(isQuitting: boolean): Promise<void>;
}

/** The `session_shutdown` reasons after which the process starts another session. */
const sessionChangeReasons = ["reload", "new", "resume", "fork"];
/** Limits the bus events that are kept until the first `ctx` arrives. */
const maxEarlyEventCount = 256;

/** Subscribes to the host's events, and forwards the permitted fields of each to `listener`. */
export function subscribeToEvents(pi: ExtensionAPI, profile: HostProfile, listener: PiEventListener): void {
  const [runWatcher, compactionWatcher] = [createIdleWatcher(), createIdleWatcher()];
  const earlyEvents: HoldEvent[] = [];
  /** Bus events come without a `ctx`. */
  let lastContext: ExtensionContext | undefined;
  let isShutDown = false;
  let isRunOpen = false;
  let hasSeenSettledEvent = false;
  let runSignal: AbortSignal | undefined;
  let compactionSignal: AbortSignal | undefined;
  let endReason: EndReason = "aborted";

  function emitEvent(ctx: ExtensionContext, event: PiEvent): void {
    if (isShutDown || isContextDisposed(ctx)) return;
    lastContext = ctx;
    if (event.type === "session_switch") setRunOpen(false);
    listener.onEvent(event, ctx);
    if (earlyEvents.length > 0) for (const earlyEvent of earlyEvents.splice(0)) listener.onEvent(earlyEvent, ctx);
  }

  const isIdle = (ctx: ExtensionContext): boolean => isContextDisposed(ctx) || profile.isIdle(ctx);

  function setRunOpen(isOpen: boolean): void {
    isRunOpen = isOpen;
    runWatcher.stop();
    compactionWatcher.stop();
  }

  function startAttempt(ctx: ExtensionContext): void {
    if (isContextDisposed(ctx)) return;
    setRunOpen(true);
    runSignal = ctx.signal;
    // Defaults to `aborted`, so that a missing `agent_end` cannot yield `success`.
    endReason = "aborted";
    emitEvent(ctx, { type: "attempt_start" });
  }

  function endRun(ctx: ExtensionContext, aborted: boolean): void {
    if (!isRunOpen) return;
    setRunOpen(false);
    emitEvent(ctx, { type: "run_end", endReason: aborted || runSignal?.aborted ? "aborted" : endReason });
    runSignal = undefined;
  }

  /** Returns false if the host counts as idle during this operation, so that an unreported end cannot be detected. */
  function watchCompaction(ctx: ExtensionContext, signal: AbortSignal | undefined, isManual: boolean): boolean {
    if (isRunOpen || isIdle(ctx)) return false;
    compactionWatcher.start(
      () => isIdle(ctx),
      // Without a `signal`, a failure cannot be distinguished from a cancellation.
      (hasTimedOut) => endCompaction(ctx, isManual, !hasTimedOut && signal?.aborted === false ? "failed" : "aborted"),
    );
    return true;
  }

  function endCompaction(ctx: ExtensionContext, isManual: boolean, reason: EndReason): void {
    compactionSignal = undefined;
    compactionWatcher.stop();
    emitEvent(ctx, { type: "compaction_end", isManual, endReason: reason });
  }

  profile.subscribeToOwnEvents?.(emitEvent);
  const unsubscribeFromBus = subscribeToEventBus(pi, (event) => {
    if (lastContext) emitEvent(lastContext, event);
    else if (earlyEvents.push(event) > maxEarlyEventCount) earlyEvents.shift();
  });

  pi.on("session_start", (_event, ctx) => {
    emitEvent(ctx, { type: "session_start" });
    // Older versions of Pi can reload during a run, which then continues without another `agent_start`.
    if (!runSignal && !isContextDisposed(ctx) && ctx.signal?.aborted === false) startAttempt(ctx);
  });
  pi.on("session_shutdown", (event) => {
    if (isShutDown) return;
    isShutDown = true;
    setRunOpen(false);
    unsubscribeFromBus();
    return listener.onShutdown(!sessionChangeReasons.includes(event.reason));
  });

  pi.on("agent_start", (_event, ctx) => startAttempt(ctx));
  pi.on("turn_start", (_event, ctx) => emitEvent(ctx, { type: "turn_start" }));
  pi.on("agent_end", (event, ctx) => {
    const stopReason = event.messages?.findLast((message) => message?.role === "assistant")?.stopReason ?? "aborted";
    if (stopReason === "aborted") endReason = "aborted";
    else endReason = stopReason === "error" || stopReason === "length" ? "failed" : "finished";
    if (!hasSeenSettledEvent && profile.isRunEnd(event)) endRun(ctx, false);
    // An unknown host may never emit the event that is expected next.
    else if (isRunOpen && !hasSeenSettledEvent)
      runWatcher.start(
        () => isIdle(ctx),
        (hasTimedOut) => endRun(ctx, hasTimedOut),
      );
  });
  pi.on("agent_settled", (event, ctx) => {
    hasSeenSettledEvent = true;
    endRun(ctx, event.aborted);
  });

  pi.on("tool_execution_start", (event, ctx) =>
    emitEvent(ctx, {
      type: "call_start",
      id: event.toolCallId,
      name: String(event.toolName),
      parentId: event.parentToolCallId,
      getArgument: (name) => event.args?.[name],
    }),
  );
  pi.on("tool_execution_update", (event, ctx) => emitEvent(ctx, { type: "call_progress", id: event.toolCallId }));
  pi.on("tool_execution_end", (event, ctx) => {
    // `isError` after a user abort is not a tool failure.
    const failed = event.isError && !runSignal?.aborted;
    const details = failed && { durationMs: event.durationMs, mayBeAborted: !runSignal };
    emitEvent(ctx, { type: "call_end", id: event.toolCallId, failed, ...details });
  });

  pi.on("ui_prompt_start", (event, ctx) => emitEvent(ctx, { type: "prompt_start", isCustom: event.kind === "custom" }));
  pi.on("ui_prompt_end", (_event, ctx) => emitEvent(ctx, { type: "prompt_end" }));

  pi.on(profile.compactionStartEvent as "session_before_compact", (event, ctx) => {
    compactionSignal = event.signal;
    emitEvent(ctx, {
      type: "compaction_start",
      isWatched: watchCompaction(ctx, event.signal, profile.isManualCompaction(event)),
    });
  });
  pi.on("session_compact", (event, ctx) => endCompaction(ctx, profile.isManualCompaction(event), "finished"));
  pi.on("session_compact_failed", (event, ctx) => {
    // Sets the run's `endReason`, unless an extension declined the compaction. A later attempt resets it.
    if (!event.aborted) endReason = "failed";
    else if (compactionSignal?.aborted) endReason = "aborted";
    endCompaction(ctx, profile.isManualCompaction(event), event.aborted ? "aborted" : "failed");
  });

  // No host reports a branch summary that fails or is cancelled.
  pi.on("session_before_tree", (event, ctx) => {
    if (event.preparation?.userWantsSummary && watchCompaction(ctx, event.signal, true))
      emitEvent(ctx, { type: "compaction_start", isWatched: true });
  });
  pi.on("session_tree", (_event, ctx) => endCompaction(ctx, true, "finished"));
}
