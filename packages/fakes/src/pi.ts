import { EventEmitter } from "node:events";
import type { ExtensionAPI, ExtensionContext, ExtensionEvent } from "@earendil-works/pi-coding-agent";

type EventType = ExtensionEvent["type"];
type PiEvent<Type extends EventType> = Extract<ExtensionEvent, { type: Type }>;
type Handler = (event: object, context: object) => unknown;
type Command = { name: string } & Parameters<ExtensionAPI["registerCommand"]>[1];

export type ExtensionFactory = (pi: ExtensionAPI) => unknown;

export interface PiOptions {
  factories: ExtensionFactory[];
  /** `null` simulates Pi before 0.78.1, which has no `ctx.mode`. */
  mode?: ExtensionContext["mode"] | null;
  /** Defaults to false in the `print` and `json` modes, and to true otherwise. */
  hasUI?: boolean;
  cwd?: string;
  sessionName?: string;
  /** False simulates Pi before 0.80.4, which has no `agent_settled`. */
  emitsAgentSettled?: boolean;
  /** False uses plain objects instead of proxies as payloads, to avoid their overhead in benchmarks. */
  guardPayloads?: boolean;
  /** Added to the extension API and to `ctx`, or replacing their members, to simulate another host. */
  apiOverrides?: object;
  contextOverrides?: object;
}

export interface ToolCall {
  /** The arguments that the extension may read: a shell `command` and its `timeout`, and the `tool` name that a proxy tool calls. */
  command?: unknown;
  timeout?: unknown;
  tool?: unknown;
  id?: string;
  /** The id of the enclosing script call, for a nested call in code mode. */
  parent?: string;
}

/** Returns a proxy of `fields` that throws on reading any other property, and on key enumeration. */
export function restrictFields<Fields extends object>(fields: Fields): Fields {
  const rejectAccess = (_target: object, key?: string | symbol): never => {
    throw new Error(`The extension accessed a forbidden field: ${String(key)}`);
  };
  return new Proxy<Fields>(fields, {
    get: (target, key) => (key in target ? Reflect.get(target, key) : rejectAccess(target, key)),
    ownKeys: rejectAccess,
  });
}

/**
 * Creates a fake Pi session and loads `options.factories`. Payloads throw on access to a private field, and `ctx`
 * throws after shutdown, so every test that uses it also checks privacy.
 */
export function createFakePi(options: PiOptions) {
  const {
    factories,
    mode = "tui",
    cwd = "/home/someone/project",
    emitsAgentSettled = true,
    guardPayloads = true,
  } = options;
  const { hasUI = mode !== "print" && mode !== "json" } = options;
  const guardFields = guardPayloads ? restrictFields : <Fields>(fields: Fields): Fields => fields;
  const handlers = new Map<string, Handler[]>();
  const commands: Command[] = [];
  const notifications: string[] = [];
  let abortController: AbortController | undefined;
  const eventBus = new EventEmitter();
  let callCount = 0;
  let isRunOpen = false;
  let isSummarizing = false;

  const contextFields = {
    mode: mode ?? undefined,
    hasUI,
    cwd,
    ui: guardFields({ notify: (text: string) => notifications.push(text), addAutocompleteProvider() {} }),
    sessionManager: guardFields({ getSessionName: () => options.sessionName }),
    get signal() {
      return abortController?.signal;
    },
    isIdle: () => !isRunOpen && !isSummarizing,
    ...options.contextOverrides,
  };
  const { proxy: context, revoke } = guardPayloads
    ? Proxy.revocable(restrictFields(contextFields), {})
    : { proxy: contextFields, revoke() {} };
  const api = guardFields({
    on: (type: string, handler: Handler) => handlers.set(type, [...(handlers.get(type) ?? []), handler]),
    registerCommand: (name: string, command: Omit<Command, "name">) => commands.push({ name, ...command }),
    getCommands: () => commands,
    events: guardFields({
      emit: (channel: string, data: unknown) => void eventBus.emit(channel, data),
      on(channel: string, handler: (data: unknown) => void) {
        eventBus.on(channel, handler);
        return () => eventBus.off(channel, handler);
      },
    }),
    ...(emitsAgentSettled && { registerEntryRenderer() {} }),
    ...options.apiOverrides,
  });
  for (const factory of factories) factory(api as unknown as ExtensionAPI);

  /** Emits an event with only the fields of `payload`. Returns the handlers' return values. */
  function emitEvent<Type extends EventType>(type: Type, payload: Partial<PiEvent<Type>> = {}): unknown[] {
    if (type === "agent_start") isRunOpen = true;
    else if (type === (emitsAgentSettled ? "agent_settled" : "agent_end")) isRunOpen = false;
    const event = guardFields({ type, ...payload });
    return handlers.get(type)?.map((handler) => handler(event, context)) ?? [];
  }

  const pi = {
    handlers,
    commands,
    notifications,
    emitEvent,
    eventBus,
    /** Emits another package's event on `pi.events`. Only `id` and `active` are readable. */
    emitBusEvent: (channel: string, payload: { id?: unknown; active?: unknown } = {}) =>
      eventBus.emit(channel, guardFields({ id: undefined, active: undefined, ...payload })),
    startSession: (reason: PiEvent<"session_start">["reason"] = "startup") => emitEvent("session_start", { reason }),
    startTurn: () => emitEvent("turn_start"),
    /** Starts a run, or a retry attempt within one. */
    startAttempt(): void {
      abortController = new AbortController();
      emitEvent("agent_start");
    },
    /** Starts an attempt and its first turn. */
    sendPrompt(): void {
      pi.startAttempt();
      pi.startTurn();
    },
    /** Starts a tool call and returns its end callback. A string `call` is a shell command. */
    startTool(toolName: string, call: string | ToolCall = {}) {
      const toolCall: ToolCall = typeof call === "string" ? { command: call } : call;
      const { id = `call-${callCount++}`, parent, ...args } = toolCall;
      const commonFields = { toolCallId: id, toolName, parentToolCallId: parent };
      emitEvent("tool_execution_start", { ...commonFields, args: guardFields({ timeout: undefined, ...args }) });
      const endTool = (isError = false, durationMs?: number) =>
        emitEvent("tool_execution_end", { ...commonFields, isError, durationMs });
      return Object.assign(endTool, { id });
    },
    /** Opens a dialog and returns its close callback. */
    openDialog(kind: PiEvent<"ui_prompt_start">["kind"] = "confirm") {
      emitEvent("ui_prompt_start", { reason: "ui_prompt", kind });
      return () => emitEvent("ui_prompt_end", { reason: "ui_prompt", kind });
    },
    /** Starts a compaction and returns its end callback. */
    startCompaction(reason: PiEvent<"session_compact">["reason"] = "manual") {
      const commonFields = { reason, willRetry: reason === "overflow" };
      const compactionController = new AbortController();
      emitEvent("session_before_compact", { ...commonFields, signal: compactionController.signal });
      return (outcome: "done" | "failed" | "cancelled" = "done") => {
        if (outcome === "done") return emitEvent("session_compact", { ...commonFields, fromExtension: false });
        if (outcome === "cancelled") compactionController.abort();
        return emitEvent("session_compact_failed", {
          ...commonFields,
          fromExtension: false,
          aborted: compactionController.signal.aborted,
        });
      };
    },
    /** Starts a `/tree` navigation and returns its end callback. Only `done` emits an event. */
    startTreeNavigation(userWantsSummary = true) {
      const summaryController = new AbortController();
      const preparation = guardFields({ userWantsSummary }) as PiEvent<"session_before_tree">["preparation"];
      isSummarizing = true;
      emitEvent("session_before_tree", { preparation, signal: summaryController.signal });
      return (outcome: "done" | "failed" | "cancelled" = "done") => {
        isSummarizing = false;
        if (outcome === "cancelled") summaryController.abort();
        if (outcome === "done") emitEvent("session_tree");
      };
    },
    pressEscape: () => abortController?.abort(),
    endAttempt(stopReason = "stop"): void {
      const messages = [{ role: "user" }, { role: "assistant", stopReason }, { role: "toolResult" }].map(guardFields);
      emitEvent("agent_end", { messages: messages as PiEvent<"agent_end">["messages"] });
      abortController = undefined;
    },
    settleRun: (aborted?: boolean) => emitsAgentSettled && emitEvent("agent_settled", { aborted }),
    finishRun(stopReason = "stop"): void {
      pi.endAttempt(stopReason);
      pi.settleRun();
    },
    async shutdown(reason: PiEvent<"session_shutdown">["reason"] = "quit"): Promise<void> {
      await Promise.all(emitEvent("session_shutdown", { reason }));
      revoke();
    },
    /** Ends the session without an event, like the SDK's `dispose()`. */
    dispose: revoke,
    /** Runs the first registered command with `input` as its arguments. */
    runCommand: async (input: string) => commands[0]?.handler(input, context as never),
  };
  return pi;
}

export type FakePi = ReturnType<typeof createFakePi>;
