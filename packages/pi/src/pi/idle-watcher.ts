// Detects the end of an operation for which the host may emit no event.

export interface IdleWatcher {
  /** Replaces any earlier watch. Calls `onEnd` once, unless `stop` is called first. */
  start(isIdle: () => boolean, onEnd: (hasTimedOut: boolean) => void): void;
  stop(): void;
}

const pollIntervalMs = 250;
/** A host becomes idle before it emits its end event, which other extensions' handlers can delay. */
const requiredIdlePollCount = 3;
const watchTimeoutMs = 10 * 60_000;

export function createIdleWatcher(): IdleWatcher {
  let timer: NodeJS.Timeout | undefined;
  const stopPolling = (): void => clearInterval(timer);
  return {
    stop: stopPolling,
    start(isIdle, onEnd) {
      const timeoutAt = performance.now() + watchTimeoutMs;
      let idlePollCount = 0;
      stopPolling();
      timer = setInterval(() => {
        idlePollCount = isIdle() ? idlePollCount + 1 : 0;
        const hasEnded = idlePollCount >= requiredIdlePollCount;
        if (!hasEnded && performance.now() < timeoutAt) return;
        stopPolling();
        onEnd(!hasEnded);
      }, pollIntervalMs);
      timer.unref();
    },
  };
}
