import { EventEmitter, once } from "node:events";
import type { OpenPetsReaction } from "@open-pets/client";
import { FakeDesktop } from "@open-pets/fakes/desktop";

const reactionTimeoutMs = 2000;

export interface InstrumentedDesktop extends AsyncDisposable {
  /** Returns the time in ms from calling `trigger` until `reaction` arrives. Rejects after `reactionTimeoutMs`. */
  timeReaction(reaction: OpenPetsReaction, trigger: () => void): Promise<number>;
}

/** Starts the fake desktop on a local socket, advertised in `OPENPETS_DISCOVERY_FILE`. */
export async function startDesktop(onChange: () => void = () => {}): Promise<FakeDesktop> {
  const desktop = await FakeDesktop.create(onChange, { discoveryFile: process.env.OPENPETS_DISCOVERY_FILE });
  await desktop.start();
  return desktop;
}

export async function startInstrumentedDesktop(): Promise<InstrumentedDesktop> {
  const changes = new EventEmitter();
  const desktop = await startDesktop(() => changes.emit("change"));

  async function timeReaction(reaction: OpenPetsReaction, trigger: () => void): Promise<number> {
    const signal = AbortSignal.timeout(reactionTimeoutMs);
    desktop.shown.length = 0;
    const startMs = performance.now();
    trigger();
    while (!signal.aborted) {
      const match = desktop.shown.find((update) => update.reaction === reaction);
      if (match) return match.at - startMs;
      await once(changes, "change", { signal }).catch(() => {});
    }
    throw new Error(`Timed out after ${reactionTimeoutMs} ms waiting for reaction: ${reaction}`);
  }

  return { timeReaction, [Symbol.asyncDispose]: () => desktop[Symbol.asyncDispose]() };
}
