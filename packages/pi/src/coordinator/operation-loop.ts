// The leader's one I/O loop: it plans from the current state, runs the first operation that is due, and repeats.
import type { Log } from "../log.ts";
import { distantPast } from "../system/time.ts";
import { createTimer } from "../system/timers.ts";
import type { GetExitDeadline } from "./role.ts";

/** One step of I/O, which runs no earlier than `dueAt`. */
export interface Operation {
  dueAt: number;
  /** Whether an exiting leader waits for it, if it is due before the deadline. */
  isRetry?: boolean;
  /** Whether it shows an event, which must not be shown twice. */
  isEvent?: boolean;
  run(): Promise<void>;
}

export interface OperationLoop {
  /** Plans again, after the current tick. */
  schedule(): void;
  /** Resolves when no operation is due. */
  flush(): Promise<void>;
  clearTimer(): void;
}

export interface OperationLoopOptions {
  log: Log;
  getExitDeadline: GetExitDeadline;
  /** Returns the operations in order of priority, or `undefined` to pause until the next `schedule`. */
  planOperations(): Operation[] | undefined;
  /** Returns a promise if the term must be checked first. The loop then plans again. */
  verifyTerm(operation: Operation): Promise<void> | undefined;
  /** Called when no operation is due. */
  onIdle(): void;
}

export function createOperationLoop(options: OperationLoopOptions): OperationLoop {
  const { log, getExitDeadline, planOperations, verifyTerm, onIdle } = options;
  const flushListeners: (() => void)[] = [];
  const timer = createTimer();
  let isRunning = false;

  /** Runs the first operation that is due. Otherwise schedules the next one, and returns `undefined`. */
  function runNextOperation(): Promise<void> | undefined {
    const operations = planOperations();
    if (!operations) return undefined;
    const now = performance.now();
    const operation = operations.find(({ dueAt }) => dueAt <= now);
    if (operation) return verifyTerm(operation) ?? operation.run();

    const nextDueAt = Math.min(...operations.map(({ dueAt }) => dueAt));
    if (Number.isFinite(nextDueAt)) timer.schedule(Math.ceil(nextDueAt - now), scheduleLoop);
    else timer.clear();
    onIdle();
    const exitDeadline = getExitDeadline() ?? distantPast;
    if (!operations.some(({ isRetry, dueAt }) => isRetry && dueAt < exitDeadline)) {
      for (const listener of flushListeners.splice(0)) listener();
    }
    return undefined;
  }

  async function runLoop(): Promise<void> {
    try {
      for (let running = runNextOperation(); running; running = runNextOperation()) await running;
    } catch {
      // An unhandled rejection would kill Pi. The next state change starts the loop again.
      log.write("internal_error", "dispatcher");
    }
    isRunning = false;
  }

  function scheduleLoop(): void {
    if (isRunning) return;
    isRunning = true;
    queueMicrotask(runLoop);
  }

  return {
    schedule: scheduleLoop,
    flush() {
      scheduleLoop();
      return new Promise((resolve) => flushListeners.push(resolve));
    },
    clearTimer: timer.clear,
  };
}
