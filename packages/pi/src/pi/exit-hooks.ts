// Handles process exits for which a session receives no `session_shutdown`.
import type { ShutdownRunner } from "./shutdown.ts";

/** Sends a session's pending requests before `deadline` (monotonic time). */
type InterruptHandler = (deadline: number) => Promise<void>;

export type TerminationSignal = "SIGINT" | "SIGHUP" | "SIGTERM";

export interface ExitHooks {
  /** Registers `interrupt` for `beforeExit` and for `signals`. Returns an unregister function. */
  registerExitHook(interrupt: InterruptHandler, signals: readonly TerminationSignal[]): () => void;
}

/**
 * Installs at most one process listener per event, and only while a hook is registered.
 * `disconnect` runs last before the process dies of SIGINT.
 */
export function createExitHooks(runWithShutdownTimeout: ShutdownRunner, disconnect: () => Promise<void>): ExitHooks {
  const handlers = new Set<InterruptHandler>();
  let pendingTermination: Promise<void> | undefined;

  async function interruptAll(deadline: number): Promise<void> {
    await Promise.all([...handlers].map((interrupt) => interrupt(deadline)));
  }

  const onBeforeExit = (): void => void runWithShutdownTimeout(interruptAll);

  function onSigint(): void {
    pendingTermination ??= runWithShutdownTimeout((deadline) => interruptAll(deadline).then(disconnect)).then(() => {
      // Removed last, because Pi's own SIGINT listener does nothing while another is registered.
      process.off("SIGINT", onSigint);
      pendingTermination = undefined;
      process.kill(process.pid, "SIGINT");
    });
  }

  /**
   * With a dialog open, Pi's own handler of `signal` waits 5 s and emits no `session_shutdown`.
   * This listener is removed before the others run, so they act as they would without it.
   */
  function onHangUpOrTerminate(signal: NodeJS.Signals): void {
    const isOnlyListener = process.listenerCount(signal) === 0;
    void runWithShutdownTimeout(interruptAll).then(() => isOnlyListener && process.kill(process.pid, signal));
  }

  return {
    registerExitHook(interrupt, signals) {
      handlers.add(interrupt);
      process.off("beforeExit", onBeforeExit).once("beforeExit", onBeforeExit);
      for (const signal of signals) {
        if (signal !== "SIGINT")
          process.off(signal, onHangUpOrTerminate).prependOnceListener(signal, onHangUpOrTerminate);
        else if (!process.listeners(signal).includes(onSigint)) process.on(signal, onSigint);
      }
      return () => {
        handlers.delete(interrupt);
        if (handlers.size > 0) return;
        process.off("beforeExit", onBeforeExit).off("SIGHUP", onHangUpOrTerminate).off("SIGTERM", onHangUpOrTerminate);
        if (!pendingTermination) process.off("SIGINT", onSigint);
      };
    },
  };
}
