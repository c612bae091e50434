import { computeShortHash } from "../system/hash.ts";
import { withTimeout } from "../system/timers.ts";
import type { HoldEvent, PiEvent, QueuedEvent } from "./event-types.ts";
import type { HostProgram } from "./host-profiles.ts";
import type { HoldSignal, Signal, ToolResult } from "./signal-types.ts";
import { classifyTool, type ToolKind } from "./tool-classifier.ts";
import { getPiVersion, isVersionAtLeast } from "./version.ts";

interface ToolCall {
  id: string;
  tool: ToolKind;
  /** Whether another call, such as a code-mode script, made this one. */
  isNested: boolean;
  isShell: boolean;
  command: string | undefined;
  /** A shell call's `timeout` argument, which is in seconds. */
  timeout: unknown;
  /** Monotonic time of the call's start, or of the last dialog's end before the call reported progress. */
  startedAt: number;
  /** Incremented by 1 for each progress event, and by 2 for each nested call. */
  progressCount: number;
  /** The last question that closed while the call was open, unless the call has made progress since. */
  question?: { openedAt: number; closedAt: number };
  /** The user's answer to the call's permission prompt, if the host reports it. */
  isApproved?: boolean;
  isQuestionTool: boolean;
}

export interface SignalConverter {
  /** Loads what converting `events` requires. Returns `undefined` if there is nothing to wait for. */
  loadDependencies(events: readonly QueuedEvent[]): Promise<unknown> | undefined;
  convertEvent(queuedEvent: QueuedEvent): Signal[];
}

/** Time after a call starts in which a custom UI is attributed to a permission gate. */
const testGateWindowMs = 1000;
/** Longer for shell calls, because a gate may evaluate the command before it prompts. */
const shellGateWindowMs = 10_000;
/** Time after a question closes in which a call's failure is attributed to the answer. */
const refusalWindowMs = 1000;
/** The host's timer starts after the call does, but can fire slightly early. */
const timeoutToleranceMs = 20;
const versionTimeoutMs = 1000;

/** Pi does not report who opened a custom UI: a call, its permission gate, or the user while the call runs. */
function canOwnDialog({ isShell, tool, startedAt, progressCount }: ToolCall, monotonicMs: number): boolean {
  // A shell call reports progress when it starts executing, which is after its gates.
  if (isShell) return progressCount === 0 && monotonicMs - startedAt < shellGateWindowMs;
  if (tool === "testing") return progressCount === 0 && monotonicMs - startedAt < testGateWindowMs;
  // A tool may report progress once before it prompts. Repeated progress means that it is executing.
  return progressCount <= 1;
}

/** Pi does not report a dialog's answer, so a refusal is a failure that follows one with no execution in between. */
function isRefused(call: ToolCall, durationMs: number | undefined, endedAt: number): boolean {
  const { question, isApproved } = call;
  if (isApproved === false) return true;
  if (!question || endedAt - question.closedAt > refusalWindowMs) return false;
  if (call.isShell && call.progressCount > 0) return false;
  // An execution that began after the question was permitted by it. One that began before it may have asked it.
  return durationMs === undefined || endedAt - durationMs < (question.openedAt + question.closedAt) / 2;
}

function toHoldSignal({ kind, source, id, isActive, failed }: HoldEvent): HoldSignal {
  return {
    type: "hold",
    kind,
    key: computeShortHash(`${source} ${id}`),
    isCounted: id === undefined,
    isActive,
    failed,
  };
}

const createToolWait = (isActive: boolean): HoldSignal =>
  toHoldSignal({ type: "hold", kind: "wait", source: "tool", isActive });

function recordProgress(call: ToolCall, increment: number): void {
  call.progressCount += increment;
  call.question = undefined;
}

export function createSignalConverter(program: HostProgram): SignalConverter {
  let shell: typeof import("../shell/shell.ts") | undefined;
  let shellImport: Promise<void> | undefined;
  let reportsFailedCompaction: boolean | undefined;
  // Not a map, because some providers give parallel calls the same id.
  let openCalls: ToolCall[] = [];
  /** A custom UI counts as a dialog only until all of its `possibleOwners` have ended. */
  let dialog: { possibleOwners?: ToolCall[] } | undefined;
  let questionOpenedAt = 0;

  function loadShellClassifier(): Promise<void> {
    shellImport ??= import("../shell/shell.ts").then(
      (module) => {
        shell = module;
      },
      () => (shellImport = undefined),
    );
    return shellImport;
  }

  async function detectCompactionSupport(): Promise<void> {
    const { packageName, compactionFailureVersion: minVersion } = program;
    const version = minVersion && (await withTimeout(getPiVersion(packageName), versionTimeoutMs));
    // An earlier or unknown version may emit no event for a failed compaction, which would leave the pet busy.
    reportsFailedCompaction = Boolean(minVersion && version && isVersionAtLeast(version, minVersion));
  }

  function closeDialog(): Signal[] {
    const wasOpen = dialog;
    dialog = undefined;
    return wasOpen ? [{ type: "dialog_end" }] : [];
  }

  /** Returns the ends of the questions that no call in `calls` can own. */
  function setOpenCalls(calls: ToolCall[]): Signal[] {
    const endedWaits = openCalls
      .filter((call) => call.isQuestionTool && !calls.includes(call))
      .map(() => createToolWait(false));
    openCalls = calls;
    const isDialogOrphaned = dialog?.possibleOwners?.some((call) => calls.includes(call)) === false;
    return isDialogOrphaned ? [...endedWaits, ...closeDialog()] : endedWaits;
  }

  function startCall(event: PiEvent & { type: "call_start" }, monotonicMs: number): Signal[] {
    const { id, name, parentId, getArgument } = event;
    const kind = classifyTool(name, () => getArgument("tool"));
    const isShell = kind === "shell";
    const commandArgument = isShell ? getArgument("command") : undefined;
    const command = typeof commandArgument === "string" ? commandArgument : undefined;
    const tool = isShell ? (command && shell?.getCommandToolKind(command)) || "running" : kind;
    const isNested = parentId !== undefined;
    const parentCall = isNested && openCalls.find((call) => call.id === parentId);
    if (parentCall) recordProgress(parentCall, 2);
    const timeout = isShell ? getArgument("timeout") : undefined;
    const isQuestionTool = name === program.questionTool;
    openCalls.push({
      id,
      tool,
      isNested,
      isShell,
      isQuestionTool,
      command,
      timeout,
      startedAt: monotonicMs,
      progressCount: 0,
    });
    return [{ type: "tool_start", tool, isNested }, ...(isQuestionTool ? [createToolWait(true)] : [])];
  }

  /** Whether the exit code of `call` means "false", as when a search finds nothing before its timeout. */
  function isPredicateFalse({ command, timeout }: ToolCall, elapsedMs: number): boolean {
    if (!command || !shell?.hasPredicateExitCode(command)) return false;
    const argumentTimeoutMs = Number(timeout) > 0 ? Number(timeout) * 1000 : Number.POSITIVE_INFINITY;
    return elapsedMs + timeoutToleranceMs < Math.min(argumentTimeoutMs, shell.getCommandTimeoutMs(command));
  }

  function getResult(
    call: ToolCall,
    { failed, durationMs }: PiEvent & { type: "call_end" },
    endedAt: number,
  ): ToolResult {
    if (!failed) return "passed";
    if (call.isQuestionTool || isRefused(call, durationMs, endedAt)) return "refused";
    return isPredicateFalse(call, durationMs ?? endedAt - call.startedAt) ? "passed" : "failed";
  }

  function endCall(event: PiEvent & { type: "call_end" }, monotonicMs: number): Signal[] {
    const call = openCalls.find(({ id }) => id === event.id);
    if (!call) return [];
    const { tool, isNested } = call;
    const result = getResult(call, event, monotonicMs);
    return [
      ...setOpenCalls(openCalls.filter((other) => other !== call)),
      { type: "tool_end", tool, isNested, result, mayBeAborted: event.mayBeAborted },
    ];
  }

  function recordAnswer(closedAt: number, answer?: HoldEvent["answer"]): void {
    for (const call of openCalls) {
      // Restarts the gate window, because another gate may prompt next.
      if (call.progressCount === 0) call.startedAt = closedAt;
      if (!answer) call.question = { openedAt: questionOpenedAt, closedAt };
      else if (call.id === answer.callId) call.isApproved = answer.isApproved;
    }
  }

  return {
    loadDependencies(queuedEvents) {
      const hasEvent = (type: PiEvent["type"]): boolean => queuedEvents.some(({ event }) => event.type === type);
      const needsVersion = ({ event }: QueuedEvent): boolean => event.type === "compaction_start" && !event.isWatched;
      // Preloads while the model generates its first response.
      if (!shell && hasEvent("attempt_start")) void loadShellClassifier();
      const pendingLoads = [
        !shell && hasEvent("call_start") && loadShellClassifier(),
        reportsFailedCompaction === undefined && queuedEvents.some(needsVersion) && detectCompactionSupport(),
      ].filter(Boolean);
      return pendingLoads.length > 0 ? Promise.all(pendingLoads) : undefined;
    },

    convertEvent({ event, receivedAt }) {
      switch (event.type) {
        case "call_start":
          return startCall(event, receivedAt);
        case "call_progress":
          for (const call of openCalls) if (call.id === event.id) recordProgress(call, 1);
          return [];
        case "call_end":
          return endCall(event, receivedAt);
        case "prompt_start": {
          const possibleOwners = event.isCustom
            ? openCalls.filter((call) => canOwnDialog(call, receivedAt))
            : undefined;
          if (possibleOwners?.length === 0) return [];
          dialog = { possibleOwners };
          questionOpenedAt = receivedAt;
          return [{ type: "dialog_start" }];
        }
        case "prompt_end":
          if (dialog) recordAnswer(receivedAt);
          return closeDialog();
        case "hold":
          if (event.kind === "wait" && event.isActive) questionOpenedAt = receivedAt;
          else if (event.kind === "wait") recordAnswer(receivedAt, event.answer);
          return [toHoldSignal(event)];
        case "compaction_start":
          return event.isWatched || reportsFailedCompaction ? [{ type: "compaction_start" }] : [];
        case "attempt_start":
        case "run_end":
        case "interrupted":
        case "session_switch":
          return [...setOpenCalls([]), event as Signal];
        default:
          return [event as Signal];
      }
    },
  };
}
