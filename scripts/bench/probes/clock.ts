import FakeTimers from "@sinonjs/fake-timers";
import { drainEventLoop } from "./event-loop.ts";

export interface Clock {
  /** Fires each timer that is due by `timeMs`, and drains the event loop before each advance of the clock. */
  advanceTo(timeMs: number): Promise<void>;
}

/** Fakes this process's timers, `Date` and `performance`. Immediates and I/O stay real, and take no simulated time. */
export function simulateClock(): Clock {
  const clock = FakeTimers.install({
    now: Date.now(),
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  return {
    async advanceTo(timeMs) {
      let isTargetReached = false;
      await drainEventLoop();
      clock.setTimeout(() => {
        isTargetReached = true;
      }, timeMs - performance.now());
      for (clock.next(); !isTargetReached; clock.next()) await drainEventLoop();
    },
  };
}
