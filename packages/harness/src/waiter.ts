import { startSuspensionAwareTimer } from "@open-pets/tooling/suspension";
import { ScenarioAssertionError } from "./assertion-error.ts";

/** Long enough that only a hang reaches it, even on a loaded machine. */
const defaultTimeoutMs = 30_000;

/** Returns a falsy value until its condition holds. */
export type Probe<Value> = () => Value | undefined | false;

/** A condition variable: each `notify` call re-evaluates the probes of all pending waits. */
export class Waiter {
  readonly #listeners = new Set<() => void>();
  readonly #signal: AbortSignal;
  readonly #timeoutMs: number;

  constructor(signal: AbortSignal, timeoutMs: number = defaultTimeoutMs) {
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
  }

  readonly notify = (): void => {
    for (const listener of [...this.#listeners]) listener();
  };

  /**
   * Resolves with the first truthy result of `probe`, or with `undefined` after `maxWaitMs`. Rejects if `probe`
   * throws, the signal aborts or the timeout expires. `condition` describes the probe in the timeout error.
   */
  waitUntil<Value>(condition: string, probe: Probe<Value>): Promise<Value>;
  waitUntil<Value>(condition: string, probe: Probe<Value>, maxWaitMs: number | undefined): Promise<Value | undefined>;
  async waitUntil<Value>(condition: string, probe: Probe<Value>, maxWaitMs?: number): Promise<Value | undefined> {
    const { promise, resolve, reject } = Promise.withResolvers<Value | undefined>();
    let hasMaxWaitElapsed = false;
    const evaluateProbe = (): void => {
      try {
        this.#signal.throwIfAborted();
        const value = probe();
        if (!value && !hasMaxWaitElapsed) return;
        resolve(value || undefined);
      } catch (error) {
        reject(error);
      }
      // Removed synchronously, because `probe` may consume the value that it returns.
      this.#listeners.delete(evaluateProbe);
    };
    using _timeoutTimer = startSuspensionAwareTimer(this.#timeoutMs, () =>
      reject(new ScenarioAssertionError(`Timed out after ${this.#timeoutMs} ms waiting for: ${condition}`)),
    );
    const onMaxWaitElapsed = (): void => {
      hasMaxWaitElapsed = true;
      this.notify();
    };
    using _maxWaitTimer = maxWaitMs === undefined ? undefined : setTimeout(onMaxWaitElapsed, maxWaitMs);
    this.#listeners.add(evaluateProbe);
    this.#signal.addEventListener("abort", evaluateProbe);
    evaluateProbe();
    try {
      return await promise;
    } finally {
      this.#listeners.delete(evaluateProbe);
      this.#signal.removeEventListener("abort", evaluateProbe);
    }
  }
}

export function createPiExitedError(exitStatus: string | undefined, condition: string): ScenarioAssertionError {
  return new ScenarioAssertionError(`Pi exited with ${exitStatus} while waiting for: ${condition}`);
}
