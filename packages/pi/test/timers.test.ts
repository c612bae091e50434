import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { withIoTimeout } from "../src/system/timers.ts";

test("withIoTimeout outlasts a blocked event loop, which delays each step of the operation", async () => {
  async function runSteps() {
    for (let stepCount = 0; stepCount < 5; stepCount++) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
      await setImmediate();
    }
    return "finished";
  }
  expect(await withIoTimeout(runSteps(), 100)).toBe("finished");
});

test("withIoTimeout ends the wait for a stalled operation after timeoutMs", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const onSettled = vi.fn();
  void withIoTimeout(new Promise(() => {}), 1000).then(onSettled);
  await vi.advanceTimersByTimeAsync(999);
  expect(onSettled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(onSettled).toHaveBeenCalledWith(undefined);
});
