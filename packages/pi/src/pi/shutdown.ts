/** Maximum delay that an unresponsive desktop adds to Pi's exit. Pi itself sets no timeout. */
const shutdownTimeoutMs = 450;

/** Resolves when `task` settles or `shutdownTimeoutMs` elapses. `deadline` is in monotonic time. Never rejects. */
export function runWithShutdownTimeout(task: (deadline: number) => Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, shutdownTimeoutMs);
    const onSettled = (): void => resolve(clearTimeout(timer));
    task(performance.now() + shutdownTimeoutMs).then(onSettled, onSettled);
  });
}

export type ShutdownRunner = typeof runWithShutdownTimeout;
