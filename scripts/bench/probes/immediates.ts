/** Wraps the global `setImmediate` and `clearImmediate`. Returns the live set of immediates that have yet to run. */
export function trackImmediates(): ReadonlySet<unknown> {
  const pending = new Set<unknown>();
  const { setImmediate, clearImmediate } = globalThis;
  Object.assign(globalThis, {
    setImmediate(callback: (...args: unknown[]) => void, ...args: unknown[]) {
      const immediate = setImmediate(() => {
        pending.delete(immediate);
        callback(...args);
      });
      pending.add(immediate);
      return immediate;
    },
    clearImmediate(immediate?: NodeJS.Immediate) {
      pending.delete(immediate);
      clearImmediate(immediate);
    },
  });
  return pending;
}
