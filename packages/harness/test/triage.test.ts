import { PreconditionError } from "@open-pets/tooling/program";
import pLimit from "p-limit";
import { afterEach, expect, test, vi } from "vitest";
import { runExclusively, Triage } from "../src/runner/triage.ts";

afterEach(() => vi.useRealTimers());

const scenario = { name: "a", title: "A", steps: [] };
const passAttempt = () => ({ result: { result: "passed" }, passedStepCount: 9 });
const failWith = (reason) => () => ({ result: { result: "failed", reason }, diagnosis: {}, passedStepCount: 3 });
const failWhileSuspended = () => {
  vi.setSystemTime(Date.now() + 35_000);
  return failWith("timed out")();
};
/** Each call uses the next of `outcomes`. The last one repeats. */
const mockAttempts = (...outcomes) => vi.fn(async () => (outcomes.length > 1 ? outcomes.shift() : outcomes[0])());

function createTriage(overrides = {}) {
  return new Triage({
    piVersion: "1.0.0",
    limiter: pLimit(3),
    runControl: mockAttempts(passAttempt),
    verifyDiskSpace: async () => {},
    saveTrace: async (name) => name,
    ...overrides,
  });
}

test("a pass is not retried", async () => {
  const runAttempt = mockAttempts(passAttempt);
  expect(await createTriage().runAndTriage(scenario, runAttempt)).toEqual({ result: { result: "passed" } });
  expect(runAttempt).toHaveBeenCalledOnce();
});

test("a repeated failure has the retry's reason, if the control passes", async () => {
  const runControl = mockAttempts(failWith("flaky control"), passAttempt);
  const runAttempt = mockAttempts(failWith("first attempt"), failWith("retry"));
  expect(await createTriage({ runControl }).runAndTriage(scenario, runAttempt)).toEqual({
    result: { result: "failed", reason: "retry" },
    diagnosis: { trace: "pi-1.0.0-a-retry" },
  });
  expect(runControl).toHaveBeenCalledWith(scenario, 3);
});

test("a failure during a suspension is repeated, and the flaky reason names the suspension", async () => {
  const runAttempt = mockAttempts(failWhileSuspended, failWhileSuspended, passAttempt);
  const { result } = await createTriage().runAndTriage(scenario, runAttempt);
  expect(result).toEqual({ result: "passed", flaky: "timed out (the harness was suspended)" });
  await expect(createTriage().runAndTriage(scenario, mockAttempts(failWhileSuspended))).rejects.toThrow(
    "suspended 3 times",
  );
});

test("a failure on a full disk throws", async () => {
  const triage = createTriage({ verifyDiskSpace: () => Promise.reject(new PreconditionError("full")) });
  await expect(triage.runAndTriage(scenario, mockAttempts(failWith("npm failed")))).rejects.toThrow("full");
});

test("every recorded failure is retried, and has a control run", async () => {
  const [runControl, runAttempt] = [mockAttempts(passAttempt), mockAttempts(failWith("no"))];
  const triage = createTriage({ runControl, isRecorded: true });
  await Promise.all(Array.from({ length: 40 }, () => triage.runAndTriage(scenario, runAttempt)));
  expect([runAttempt.mock.calls.length, runControl.mock.calls.length]).toEqual([80, 40]);
});

test("without recording, only five failures are retried, and the other reasons state that", async () => {
  const [triage, runAttempt] = [createTriage(), mockAttempts(failWith("no"))];
  const runs = await Promise.all(Array.from({ length: 40 }, () => triage.runAndTriage(scenario, runAttempt)));
  expect(runs.map(({ result }) => result.reason)).toEqual([
    ...Array(5).fill("no"),
    ...Array(35).fill("no (not retried, after 5 confirmed failures)"),
  ]);
  expect(runAttempt).toHaveBeenCalledTimes(45);
});

test("an exclusive task overlaps no other task, even if several are queued", async () => {
  const limiter = pLimit(3);
  const runningNames = new Set();
  const overlaps = [];
  const createTask = (name) => async () => {
    runningNames.add(name);
    await new Promise(setImmediate);
    overlaps.push([...runningNames].join(" "));
    runningNames.delete(name);
  };
  const isExclusive = (name) => /[A-Z]/.test(name);
  const names = ["a", "b", "X", "c", "Y", "Z", "d"];
  await Promise.all(
    names.map((name) => (isExclusive(name) ? runExclusively(limiter, createTask(name)) : limiter(createTask(name)))),
  );
  expect(overlaps.filter(isExclusive)).toEqual(["X", "Y", "Z"]);
  expect(overlaps).toContain("a b");
});
