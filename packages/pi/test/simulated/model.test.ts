// Set MODEL_SEED and MODEL_RUNS for a longer search. Vitest itself fails the run on an unhandled rejection.

import * as fc from "fast-check";
import { it } from "vitest";
import { advanceTime } from "./helpers.ts";
import { Model, tools } from "./model.ts";
import { resetSimulation, simulation } from "./simulation.ts";

const createStep = (name, weight, values = [undefined], targets = [0, 1, 2, 3, "leader"]) => ({
  arbitrary: fc.record({
    name: fc.constant(name),
    value: fc.constantFrom(...values),
    target: fc.constantFrom(...targets),
  }),
  weight,
});
const mostlyLeader = ["leader", "leader", "leader", 0, 1, 2];

const sessionSteps = [
  createStep("prompt", 8),
  createStep("startTool", 4, tools),
  createStep("endTool", 3, [false, false, true]),
  createStep("startTurn", 1),
  createStep("toggleDialog", 2),
  createStep("retryAttempt", 1),
  createStep("finishRun", 5, ["stop", "stop", "error", "aborted"]),
  createStep("runCommand", 2, ["status", "test", "react celebrating", "say Hello", "off", "on", "on"]),
  createStep("replaceSession", 1),
  createStep("wait", 16, [0, 1, 5, 30, 90, 205, 450, 1400, 2100, 3300, 9000]),
  createStep("verify", 1),
];
const appSteps = [
  createStep("setAppBehavior", 2, [0, 0, 200, 700, 2500, "unavailable", "drop", "hang", "garbage"]),
  createStep("failRequest", 2, [300, 2500, "drop", "hang", "garbage"]),
  createStep("pauseApp", 1, [true, false]),
  createStep("restartApp", 1),
];
const processSteps = [
  createStep("startProcesses", 3, [1, 1, 3]),
  createStep("exit", 2, undefined, mostlyLeader),
  createStep("exitAll", 1, [undefined, "stop"]),
  createStep("kill", 2, undefined, mostlyLeader),
  createStep("suspend", 3, undefined, mostlyLeader),
  createStep("resume", 3),
  createStep("setProcessLatency", 2, [0, 1, 7, 30], mostlyLeader),
  createStep("setDiskLatency", 1, [0, 3, 20, 400]),
  createStep("setWatchLatency", 1, [0, 50, 900, 1e9]),
  createStep("setNetwork", 1, [{ latencyMs: 0 }, { latencyMs: 4 }, { chunkBytes: 100 }]),
  createStep("setWallClock", 1, [-30_000, 30_000]),
  createStep("deleteCache", 1),
];
const allSteps = [...appSteps, ...processSteps];

it.each([
  ["one session", 1, appSteps, () => ({})],
  ["one session on a leased pet", 1, appSteps, () => ({ saved: { pet: "otter" } })],
  ["several sessions and a reliable app", 3, processSteps, () => ({})],
  ["several sessions", 3, allSteps, () => ({})],
  ["several sessions on a leased pet", 3, allSteps, () => ({ saved: { pet: "otter" } })],
  ["several sessions on a remote desktop", 3, processSteps, () => ({ env: simulation.desktop.pairRemoteClient() })],
])("%s: the invariants hold after any order of events, delays and faults", { timeout: 3_600_000 }, async (...row) => {
  const [, processCount, faultSteps, createOptions] = row;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(...sessionSteps, ...faultSteps), { maxLength: 60, size: "max" }),
      async (steps) => {
        resetSimulation();
        process.env.OPENPETS_PI_DEBUG = "1";
        const model = new Model(createOptions());
        model.systemActions.startProcesses(processCount);
        await advanceTime();
        for (const step of steps) await model.runStep(step);
        await model.verifyShutdown();
      },
    ),
    { seed: Number(process.env.MODEL_SEED ?? 21), numRuns: Number(process.env.MODEL_RUNS ?? 25) },
  );
});
