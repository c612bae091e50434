// Every difference between the programs that load Pi extensions. No other module checks which one is running.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { PiEvent } from "./event-types.ts";

type EmitEvent = (ctx: ExtensionContext, event: PiEvent) => void;

/** The differences that matter after an event has been converted. */
export interface HostProgram {
  name: string;
  packageName: string;
  /** The first version that emits `session_compact_failed`, if any does. */
  compactionFailureVersion?: string;
  /** The name of a built-in tool that waits for the user for as long as it runs, without a dialog event. */
  questionTool?: string;
  /** Returns `undefined` if the host uses Pi's agent directory. */
  getAgentDirectory(): string | undefined;
  /** Whether this process is a CLI that has one user session, and emits no `session_shutdown` on SIGINT. */
  isSingleSessionCli(): boolean;
}

export interface HostProfile extends HostProgram {
  compactionStartEvent: string;
  /** Returns `undefined` if the host does not mark the sessions that it runs as sub-agents. */
  isSubAgent(ctx: ExtensionContext): boolean | undefined;
  /** Whether no run, retry or summary is in progress. True if the host cannot tell. */
  isIdle(ctx: ExtensionContext): boolean;
  isManualCompaction(event: { reason?: string }): boolean;
  /** Whether this `agent_end` ends the run. Otherwise another attempt or `agent_settled` is expected. */
  isRunEnd(event: object): boolean;
  /** Subscribes to the host's own events. These handlers run before the common ones. */
  subscribeToOwnEvents?(emitEvent: EmitEvent): void;
}

/** Pi, and any host that no other profile matches. */
function createPiProfile(pi: ExtensionAPI): HostProfile {
  // `pi.on` accepts any name, so it cannot detect `agent_settled`. This method was added in the same version.
  const hasSettledEvent = "registerEntryRenderer" in pi;
  return {
    name: "Pi",
    packageName: "@earendil-works/pi-coding-agent",
    compactionFailureVersion: "0.84.3",
    compactionStartEvent: "session_before_compact",
    getAgentDirectory: () => undefined,
    isSingleSessionCli: () => /^pi(-rpc)?$/.test(process.title),
    isSubAgent: () => undefined,
    isIdle: (ctx) => ctx.isIdle?.() !== false,
    isManualCompaction: ({ reason }) => reason === "manual",
    isRunEnd: () => !hasSettledEvent,
  };
}

interface OhMyPiApi {
  pi?: { getAgentDir?(): string };
  on(name: string, handler: (event: OhMyPiEvent, ctx: OhMyPiContext) => void): void;
}

interface OhMyPiEvent {
  toolCallId?: string;
  approvalId?: string;
  reviewId?: string;
  approved?: boolean;
  willContinue?: boolean;
  awaitingAsyncWork?: boolean;
}

interface OhMyPiContext extends ExtensionContext {
  agent?: { kind?: string };
  canStartTurn?(options: { ignore: string[] }): boolean;
  getAsyncJobSnapshot?(): { running?: { type?: string }[] } | null;
}

/** The reasons for which `canStartTurn` is false although oh-my-pi is idle. */
const ohMyPiUserStates = ["draft", "dialog", "interrupt", "planMode", "shell"];

/** oh-my-pi has no `agent_settled`, `ui_prompt_*`, `session_compact_failed` or `ctx.signal`. */
function createOhMyPiProfile(omp: OhMyPiApi): HostProfile {
  let isAutoCompacting = false;
  let isAwaitingWork = false;

  const getJobTypes = (ctx: OhMyPiContext): unknown[] =>
    ctx.getAsyncJobSnapshot?.()?.running?.map(({ type }) => type) ?? [];

  /** A background shell job, such as a dev server, also pauses a run, but is not work of the task. */
  function isDelegating(event: OhMyPiEvent, ctx: OhMyPiContext): boolean {
    if (!event.awaitingAsyncWork) return false;
    const jobTypes = getJobTypes(ctx);
    return jobTypes.length === 0 || jobTypes.some((type) => type !== "bash");
  }

  function subscribeToOwnEvents(emitEvent: EmitEvent): void {
    function setAwaitingWork(ctx: ExtensionContext, isActive: boolean): void {
      if (isActive || isAwaitingWork) emitEvent(ctx, { type: "hold", kind: "work", source: "host", id: "", isActive });
      isAwaitingWork = isActive;
    }
    const createWait = (id: string | undefined, isActive: boolean): PiEvent & { type: "hold" } => ({
      type: "hold",
      kind: "wait",
      source: "host",
      id: id ?? "",
      isActive,
    });

    omp.on("agent_start", (_event, ctx) => setAwaitingWork(ctx, false));
    omp.on("agent_end", (event, ctx) => {
      // Escape ends the pause, and leaves the jobs running.
      if (isAwaitingWork && !event.willContinue && getJobTypes(ctx).some((type) => type !== "bash"))
        emitEvent(ctx, { type: "run_end", endReason: "aborted" });
      setAwaitingWork(ctx, isDelegating(event, ctx));
    });
    omp.on("tool_approval_requested", (event, ctx) => emitEvent(ctx, createWait(event.approvalId, true)));
    omp.on("tool_approval_resolved", (event, ctx) => {
      const answer = { callId: event.toolCallId, isApproved: event.approved === true };
      emitEvent(ctx, { ...createWait(event.approvalId, false), answer });
    });
    omp.on("plan_review_requested", (event, ctx) => emitEvent(ctx, createWait(event.reviewId, true)));
    omp.on("plan_review_resolved", (event, ctx) => emitEvent(ctx, createWait(event.reviewId, false)));
    omp.on("auto_compaction_start", () => {
      isAutoCompacting = true;
    });
    omp.on("auto_compaction_end", () => {
      isAutoCompacting = false;
    });
    // It changes the session without `session_shutdown`, and abandons a run without `agent_end`.
    for (const name of ["session_switch", "session_branch"]) {
      omp.on(name, (_event, ctx) => emitEvent(ctx, { type: "session_switch" }));
    }
  }

  return {
    name: "oh-my-pi",
    packageName: "@oh-my-pi/pi-coding-agent",
    // A handler of `session_before_compact` would turn off oh-my-pi's background compaction.
    compactionStartEvent: "session.compacting",
    questionTool: "ask",
    getAgentDirectory: () => omp.pi?.getAgentDir?.(),
    isSingleSessionCli: () => false,
    isSubAgent: (ctx: OhMyPiContext) => ctx.agent && ctx.agent.kind === "sub",
    // Its `isIdle` is true during a retry's backoff and a compaction.
    isIdle: (ctx: OhMyPiContext) => ctx.canStartTurn?.({ ignore: ohMyPiUserStates }) !== false,
    isManualCompaction: () => !isAutoCompacting,
    isRunEnd: (event: OhMyPiEvent) => !event.willContinue || event.awaitingAsyncWork === true,
    subscribeToOwnEvents,
  };
}

export function detectHostProfile(pi: ExtensionAPI): HostProfile {
  const omp = pi as unknown as OhMyPiApi;
  // Only oh-my-pi passes its own module in the extension API.
  return "pi" in omp && omp.pi?.getAgentDir ? createOhMyPiProfile(omp) : createPiProfile(pi);
}
