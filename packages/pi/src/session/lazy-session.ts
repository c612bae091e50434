import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { wrapAutocompleteProvider } from "../commands/autocomplete-provider.ts";
import type { PiEvent, QueuedEvent } from "../pi/event-types.ts";
import { getHost, type Host } from "../pi/host.ts";
import type { HostProfile } from "../pi/host-profiles.ts";
import { runWithShutdownTimeout } from "../pi/shutdown.ts";
import { getProcessState, getSharedObjects, type SessionHandle } from "../process-state.ts";
import type { Session } from "./session.ts";

/** Imports and opens a `Session` on first use, and queues events until then. */
export interface LazySession {
  /** Resolves to `undefined` if opening fails. The next call retries. */
  open(ctx: ExtensionContext): Promise<Session | undefined>;
  /** Returns the result of `open` without starting it. */
  getIfOpened(): Promise<Session | undefined> | undefined;
  enqueueEvent(event: PiEvent, ctx: ExtensionContext): void;
  close(isQuitting: boolean): Promise<void>;
  isClosed(): boolean;
  isDisposed(): boolean;
}

export function createLazySession(profile: HostProfile): LazySession {
  const processState = getProcessState();
  const objects = getSharedObjects();
  const spawningSession = [...objects.sessions].find((candidate) => candidate.isSpawningSubAgents());
  const eventQueue: QueuedEvent[] = [];
  let host: Host | undefined;
  let sessionPromise: Promise<Session | undefined> | undefined;
  let isClosed = false;
  let hasUnloggedError = false;

  /** The log does not exist until the session module has loaded, so the entry may be deferred to the next open. */
  function logOpenError(): void {
    const log = objects.services?.log;
    log?.write("internal_error", "session");
    hasUnloggedError = !log;
  }

  /** If the host marks its sub-agents, the parent is the oldest session of this process. */
  function findParent(ctx: ExtensionContext): SessionHandle | undefined {
    const isSubAgent = profile.isSubAgent(ctx);
    if (isSubAgent === undefined) return spawningSession;
    return isSubAgent ? (spawningSession ?? [...objects.sessions][0]) : undefined;
  }

  function loadSession(ctx: ExtensionContext): Promise<Session | undefined> {
    if (sessionPromise) return sessionPromise;
    host ??= getHost(ctx, profile);
    const options = { processState, objects, host, parent: findParent(ctx), eventQueue, runWithShutdownTimeout };
    sessionPromise = new Promise((resolve) => setImmediate(resolve))
      .then(() => import("./session.ts"))
      .then(({ openSession }) => {
        // Optional: a program that embeds Pi may supply a UI without `addAutocompleteProvider`.
        if (options.host.mode === "tui" && !options.host.isDisposed())
          ctx.ui?.addAutocompleteProvider?.(wrapAutocompleteProvider);
        const session = openSession(options);
        if (hasUnloggedError) logOpenError();
        return session;
      })
      .catch(() => {
        logOpenError();
        sessionPromise = undefined;
        eventQueue.length = 0;
        return undefined;
      });
    return sessionPromise;
  }

  return {
    open: loadSession,
    getIfOpened: () => sessionPromise,
    enqueueEvent(event, ctx) {
      // Events of one tick are processed as a batch, so that parallel tools yield only the highest-priority reaction.
      if (eventQueue.push({ event, receivedAt: performance.now() }) === 1)
        void loadSession(ctx).then((session) => session && setImmediate(session.processEvents));
    },
    async close(isQuitting) {
      isClosed = true;
      await runWithShutdownTimeout(async (deadline) => (await sessionPromise)?.close(deadline, isQuitting));
    },
    isClosed: () => isClosed,
    isDisposed: () => host?.isDisposed() ?? false,
  };
}
