import { join } from "node:path";
import { expect, test } from "vitest";
import { JsonLinesPi } from "../src/pi/rpc.ts";
import { Waiter } from "../src/waiter.ts";

function spawnMockPi(behavior, signal = new AbortController().signal) {
  const waiter = new Waiter(signal);
  const command = [process.execPath, join(import.meta.dirname, "mock-pi.ts"), behavior] as const;
  const pi = new JsonLinesPi({ command, cwd: import.meta.dirname, env: {}, onChange: waiter.notify }, "pipe");
  return Object.assign(pi, {
    waiter,
    requestState: (requestWaiter = waiter) => pi.sendRequest(requestWaiter, { type: "get_state" }),
  });
}

test("a line that arrives byte by byte is parsed as one message, including U+2028", async () => {
  await using pi = spawnMockPi("split-bytes");
  expect(await pi.requestState()).toBe("猫\u2028🎉");
  expect(pi.invalidLines).toEqual([]);
});

test("invalid lines are collected, including an unterminated last one, and valid lines are still parsed", async () => {
  await using pi = spawnMockPi("invalid-lines");
  expect(await pi.requestState()).toBe("猫\u2028🎉");
  pi.closeStdin();
  await pi.waiter.waitUntil("Pi exit", () => pi.exitStatus);
  expect(pi.invalidLines).toEqual(['{"type":', "42", "truncated"]);
});

test("a crash rejects a pending request immediately, and the last output has the error", async () => {
  await using pi = spawnMockPi("crash");
  await expect(pi.requestState()).rejects.toThrow("Pi exited with code 1 while waiting for: response to get_state");
  expect(pi.getLastOutput()).toContain("simulated crash");
});

test("an error response rejects the request", async () => {
  await using pi = spawnMockPi("error-response");
  await expect(pi.requestState()).rejects.toMatchObject({ message: "RPC command get_state failed", detail: "busy" });
});

test("a request without a response times out, and disposal kills a Pi that ignores SIGTERM", async () => {
  const pi = spawnMockPi("ignore-sigterm");
  const { pid } = await pi.consumeMessage(pi.waiter, "ready message", ({ type }) => type === "ready");
  await expect(pi.requestState(new Waiter(new AbortController().signal, 50))).rejects.toThrow(
    "Timed out after 50 ms waiting for: response to get_state",
  );
  await pi[Symbol.asyncDispose]();
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test("an abort rejects a pending request", async () => {
  const abortController = new AbortController();
  await using pi = spawnMockPi("no-response", abortController.signal);
  const pendingRequest = pi.requestState();
  abortController.abort(new Error("Ctrl-C"));
  await expect(pendingRequest).rejects.toThrow("Ctrl-C");
});

test("a program that cannot start counts as exited", async () => {
  const waiter = new Waiter(new AbortController().signal);
  const spawnOptions = {
    command: [join(import.meta.dirname, "absent")],
    cwd: import.meta.dirname,
    env: {},
    onChange: waiter.notify,
  };
  await using pi = new JsonLinesPi(spawnOptions, "pipe");
  await expect(pi.sendRequest(waiter, { type: "get_state" })).rejects.toThrow("Pi exited with code");
});
