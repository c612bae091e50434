import { setTimeout as sleep } from "node:timers/promises";
import type { NpmClient } from "./npm-client.ts";

/** The dependencies of a step that uses the registry and polls until a change is visible. */
export interface RegistryContext {
  npm: NpmClient;
  registry: string;
  timeoutSeconds: number;
  signal: AbortSignal;
  showProgress(text: string): void;
}

/** Calls `attempt` with exponential backoff until `isReady` holds or the deadline passes. Returns the last result. */
export type Poll = <Result>(attempt: () => Promise<Result>, isReady: (result: Result) => boolean) => Promise<Result>;

/** Returns a `Poll` whose calls share one deadline, `timeoutSeconds` from now. Each call makes at least one attempt. */
export function createPoll({ timeoutSeconds, signal }: RegistryContext): Poll {
  const deadlineMs = performance.now() + timeoutSeconds * 1000;
  return async (attempt, isReady) => {
    for (let delayMs = 250; ; delayMs = Math.min(delayMs * 2, 15_000)) {
      const result = await attempt();
      const remainingMs = deadlineMs - performance.now();
      if (isReady(result) || remainingMs <= 0) return result;
      await sleep(Math.min(delayMs, remainingMs), undefined, { signal });
    }
  };
}
