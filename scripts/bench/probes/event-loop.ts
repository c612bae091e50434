import { subscribe } from "node:diagnostics_channel";
import type { Server } from "node:net";
import { performance } from "node:perf_hooks";

// Captured at load, before the simulated clock replaces them.
const { setTimeout, clearTimeout } = globalThis;

/**
 * Resolves when Node would exit: no request, immediate or referenced handle is left. That `beforeExit` event is
 * withheld from the process's listeners, because the extension would end its sessions on it.
 */
function waitForEmptyLoop(timeoutMs: number): Promise<void> {
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const originalEmit = process.emit;
  const timer = setTimeout(() => {
    const cause = "A referenced timer, watcher, server or socket keeps the process alive.";
    reject(new Error(`Timed out after ${timeoutMs} ms waiting for an empty event loop. ${cause}`));
  }, timeoutMs).unref();
  process.emit = (event: string | symbol, ...args: unknown[]) => {
    if (event !== "beforeExit") return Reflect.apply(originalEmit, process, [event, ...args]);
    resolve();
    return true;
  };
  // Forces a loop iteration. Without one, Node exits after the previous `beforeExit` instead of emitting another.
  setImmediate(() => {});
  return promise.finally(() => {
    process.emit = originalEmit;
    clearTimeout(timer);
  });
}

/**
 * Waits until all I/O within this process has finished: file operations, imports, immediates, watch events and traffic
 * on Unix sockets. Long-lived handles must be unreferenced, or it rejects after `timeoutMs`. Calls must not overlap.
 *
 * An unreferenced watcher or socket may still have an event queued when the loop is empty. Linux queues that event
 * within the system call that causes it, so the I/O is finished once a further poll delivers nothing.
 */
export async function drainEventLoop(timeoutMs = 30_000): Promise<void> {
  const countEvents = (): number => performance.nodeTiming.uvMetricsInfo.events;
  await waitForEmptyLoop(timeoutMs);
  let eventCount: number;
  do {
    eventCount = countEvents();
    await waitForEmptyLoop(timeoutMs);
  } while (countEvents() !== eventCount);
}

/** Unreferences each server that starts to listen from now on, so that it does not block `drainEventLoop`. */
export function unrefServers(): void {
  subscribe("tracing:net.server.listen:asyncEnd", (message) => (message as { server: Server }).server.unref());
}
