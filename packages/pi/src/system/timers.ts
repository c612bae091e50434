// Every timer here is unreferenced, so none prevents Pi from exiting.
import { guardCallback } from "./errors.ts";

export interface Timer {
  /** Replaces any scheduled callback. */
  schedule(delayMs: number, callback: () => void): void;
  clear(): void;
}

export function createTimer(): Timer {
  let handle: NodeJS.Timeout | undefined;
  return {
    schedule(delayMs, callback) {
      clearTimeout(handle);
      handle = setTimeout(guardCallback(callback), delayMs);
      handle.unref();
    },
    clear: () => clearTimeout(handle),
  };
}

/** Settles like `promise`, or resolves to `undefined` after `timeoutMs`. Does not cancel the operation. */
export function withTimeout<Result>(promise: Promise<Result>, timeoutMs: number): Promise<Result | undefined> {
  const timer = createTimer();
  return new Promise<Result | undefined>((resolve, reject) => {
    timer.schedule(Math.max(0, timeoutMs), () => resolve(undefined));
    promise.then(resolve, reject);
  }).finally(timer.clear);
}

const ioTickMs = 10;

/**
 * Like `withTimeout`, for a chain of I/O operations. Each needs a turn of the event loop, so this counts timer ticks
 * instead of elapsed time: a busy or starved process must not be taken for a stalled disk.
 */
export function withIoTimeout<Result>(promise: Promise<Result>, timeoutMs: number): Promise<Result | undefined> {
  const timer = createTimer();
  return new Promise<Result | undefined>((resolve, reject) => {
    const scheduleTick = (remainingMs: number): void =>
      remainingMs > 0 ? timer.schedule(ioTickMs, () => scheduleTick(remainingMs - ioTickMs)) : resolve(undefined);
    scheduleTick(timeoutMs);
    promise.then(resolve, reject);
  }).finally(timer.clear);
}

export function sleep(delayMs: number): Promise<void> {
  return new Promise((resolve) => createTimer().schedule(delayMs, resolve));
}
