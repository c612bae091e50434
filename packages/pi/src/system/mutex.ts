/** Returns a `runExclusive` function, which runs tasks sequentially in call order. */
export function createMutex(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let queueTail: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = queueTail.then(task);
    queueTail = result.catch(() => {});
    return result;
  };
}

/**
 * Serializes calls to `read`, so that a stalled read blocks one I/O thread. Waiting callers share the next read,
 * so no caller receives the result of a read that started before its call.
 */
export function coalesceReads<Result>(read: () => Promise<Result>): () => Promise<Result> {
  const runExclusive = createMutex();
  let queuedRead: Promise<Result> | undefined;
  return () => {
    queuedRead ??= runExclusive(() => {
      queuedRead = undefined;
      return read();
    });
    return queuedRead;
  };
}
