// Ctrl-Z and system sleep suspend this process while the wall clock advances.

const tickMs = 250;
/** Far above the timer delay on a loaded machine. */
const suspensionThresholdMs = 5000;

export interface SuspensionWatcher extends Disposable {
  /** Whether this process has been suspended since the watcher was created. */
  wasSuspended(): boolean;
}

/** Like `setTimeout`, but a suspension of any length counts as one tick of `timeoutMs`. Disposal cancels the timer. */
export function startSuspensionAwareTimer(timeoutMs: number, onTimeout: () => void): Disposable {
  let remainingTicks = Math.ceil(timeoutMs / tickMs);
  const timer = setInterval(
    () => {
      if (--remainingTicks > 0) return;
      clearInterval(timer);
      onTimeout();
    },
    Math.min(tickMs, timeoutMs),
  );
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

export function watchForSuspension(): SuspensionWatcher {
  // Uses the wall clock, because on some platforms the monotonic clock stops during system sleep.
  let lastCheckMs = Date.now();
  let suspended = false;
  function detectSuspension(): boolean {
    suspended ||= Date.now() - lastCheckMs > suspensionThresholdMs;
    lastCheckMs = Date.now();
    return suspended;
  }
  const timer = setInterval(detectSuspension, tickMs).unref();
  return { wasSuspended: detectSuspension, [Symbol.dispose]: () => clearInterval(timer) };
}
