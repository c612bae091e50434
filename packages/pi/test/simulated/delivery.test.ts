import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  clearRequestHistory,
  getBadge,
  getPose,
  getRequestedReactions,
  getShownReactions,
  getTimerCount,
  listHandles,
  listTimers,
  loadPi,
  runSlashCommand,
  runTool,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { simulation } from "./simulation.ts";

const listDiscoveryReads = () => disk.listOperations(simulation.desktop.discoveryPath);

describe("a responsive desktop", () => {
  it("handlers do no I/O and return no promise, and the factory starts no timer", () => {
    const pi = loadPi();
    expect(getTimerCount()).toBe(0);
    const results = [
      pi.startSession(),
      pi.emitEvent("agent_start"),
      pi.startTurn(),
      pi.startTool("read")(true),
      pi.settleRun(),
    ];
    expect(results.flat()).toEqual(Array(5).fill(undefined));
    expect([disk.operations, network.connectionAttempts]).toEqual([[], []]);
  });

  it("coalesces updates during a slow response into the current state", async () => {
    const pi = await startBusySession();
    simulation.desktop.queuedBehaviors = [400];
    await runTool(pi, "edit");
    await runTool(pi, "read");
    await runTool(pi, "bash", { command: "ls" });
    pi.finishRun();
    pi.sendPrompt();
    await advanceTime(500);
    expect(getShownReactions()).toEqual(["thinking", "editing", "thinking"]);
    expect(simulation.desktop.maxInFlightCount).toBe(1);
  });

  it("renews a busy state every 110 s, and leaves no timer once Pi is idle", async () => {
    const pi = await startBusySession();
    await advanceTime(225_000);
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "thinking", "thinking", "success"]);
    expect(getTimerCount()).toBe(0);
  });

  it("unreferences every timer and socket", async () => {
    for (const pi of [await startBusySession(), await startBusySession()]) await runTool(pi, "edit");
    simulation.desktop.setBehavior("hang");
    await startBusySession();
    const resources = [...listTimers(), ...listHandles()];
    expect(resources.length).toBeGreaterThan(6);
    expect(resources.filter(({ isReferenced }) => isReferenced)).toEqual([]);
  });
});

describe("a failed request", () => {
  it.each(["drop", "hang", "garbage"])(
    "sends idle instead of an outcome that got no reply (desktop: %s)",
    async (behavior) => {
      const pi = await startBusySession();
      simulation.desktop.queuedBehaviors = [behavior];
      pi.finishRun();
      await advanceTime(2500);
      expect(getRequestedReactions()).toEqual(["thinking", "success", "idle"]);
      expect(getPose()).toBe("idle");
      expect(getTimerCount()).toBe(0);
    },
  );

  it.each([0, 210])("sends idle after an unanswered outcome when Pi exits %s ms later", async (delayMs) => {
    const pi = await startBusySession();
    simulation.desktop.queuedBehaviors = ["drop"];
    pi.finishRun();
    if (delayMs) await advanceTime(delayMs);
    await advanceUntilSettled(pi.shutdown());
    expect(getRequestedReactions()).toEqual(["thinking", "success", "idle"]);
  });

  it("retries only the current state", async () => {
    const pi = await startBusySession();
    simulation.desktop.queuedBehaviors = ["hang"];
    await runTool(pi, "edit", { fails: true });
    pi.finishRun();
    pi.sendPrompt();
    await advanceTime(2500);
    expect(getShownReactions()).toEqual(["thinking", "thinking"]);
  });

  it("retries idle at a falling rate until the app answers, because a pose never expires", async () => {
    const pi = await startBusySession();
    simulation.desktop.setBehavior("hang");
    pi.finishRun();
    await advanceTime(300_000);
    expect(getRequestedReactions().filter((reaction) => reaction === "success")).toHaveLength(1);
    expect(simulation.desktop.requests.length).toBeLessThan(20);
    simulation.desktop.setBehavior(0);
    await advanceTime(32_000);
    expect([getPose(), getTimerCount()]).toEqual(["idle", 0]);
  });

  it.each([
    ["unavailable", 50, "success"],
    ["unavailable", 3000, "success"],
    ["hang", 20_000, "idle"],
  ])("after the desktop is in state %s for %s ms, ends the run with %s", async (behavior, durationMs, expected) => {
    const pi = await startBusySession();
    pi.finishRun();
    await advanceTime(190);
    simulation.desktop.setBehavior(behavior);
    await advanceTime(durationMs);
    simulation.desktop.setBehavior(0);
    await advanceTime(20_000);
    expect(getShownReactions()).toEqual(["thinking", expected]);
  });
});

describe("an unavailable desktop", () => {
  it("is polled at most every 2 s, and shows the current state within 3 s of starting", async () => {
    simulation.desktop.setBehavior("unavailable");
    const pi = await startBusySession();
    disk.operations = [];
    for (let tool = 0; tool < 1000; tool++) await runTool(pi, tool % 2 ? "edit" : "read");
    // Two reads per interval: one for the retry, and one to detect an app restart.
    expect(listDiscoveryReads().length).toBeLessThanOrEqual(10);
    pi.startTool("bash", "pytest");
    await advanceTime(2000);
    simulation.desktop.setBehavior(0);
    await advanceTime(3000);
    expect(getShownReactions()).toEqual(["testing"]);
  });

  it("receives the outcome immediately if it has just started", async () => {
    simulation.desktop.setBehavior("unavailable");
    const pi = await startBusySession();
    simulation.desktop.setBehavior(0);
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["success"]);
  });

  it("receives no stale outcome if it starts while Pi is idle", async () => {
    simulation.desktop.setBehavior("unavailable");
    (await startBusySession()).finishRun();
    await advancePastOutcomeDelay();
    expect(getTimerCount()).toBe(0);
    simulation.desktop.setBehavior(0);
    await advanceTime(200_000);
    expect(getShownReactions()).toEqual([]);
  });
});

it("resends the current state once, within 3 s of an app restart that fails no request", async () => {
  const pi = await startBusySession();
  pi.startTool("edit");
  await advanceTime(5000);
  simulation.desktop.restart();
  clearRequestHistory();
  await runSlashCommand(pi, "status");
  await advanceTime(2900);
  expect(getShownReactions()).toEqual(["editing"]);
  await advanceTime(50_000);
  expect(getShownReactions()).toEqual(["editing"]);
});

it("sends no stale reaction after 20 rapid runs against a slow desktop", async () => {
  const pi = await startSession();
  simulation.desktop.setBehavior(400);
  for (let run = 0; run < 20; run++) {
    pi.sendPrompt();
    await runTool(pi, "edit");
    pi.finishRun("error");
    await advanceTime();
  }
  await advanceTime(900);
  expect(getShownReactions()).toEqual(["editing", "error"]);
  expect(getTimerCount()).toBe(0);
});

describe("a slow discovery file", () => {
  it("does not delay a tool's reaction", async () => {
    const pi = await startBusySession();
    disk.latenciesMs.set(simulation.desktop.discoveryPath, 3000);
    await advanceTime(2500);
    await runTool(pi, "edit");
    expect(getShownReactions()).toEqual(["thinking", "editing"]);
  });

  it("is used once it has been read", async () => {
    disk.latenciesMs.set(simulation.desktop.discoveryPath, 3000);
    await startBusySession();
    await advanceTime(6000);
    expect(getBadge()).toBe("thinking");
  });

  it("is read at a reduced rate, because a pending read delays exit", async () => {
    await startBusySession();
    disk.latenciesMs.set(simulation.desktop.discoveryPath, 3000);
    disk.operations = [];
    await advanceTime(60_000);
    expect(listDiscoveryReads().length).toBeLessThanOrEqual(3);
  });

  it("has one pending read for any number of sessions, and does not block shutdown", async () => {
    disk.latenciesMs.set(simulation.desktop.discoveryPath, 1e9);
    const { process: inside } = loadPi();
    for (let count = 0; count < 5; count++) {
      const pi = await startBusySession({ inside });
      await advanceTime(5000);
      expect(await advanceUntilSettled(pi.shutdown("new"))).toBeLessThan(500);
    }
    // The other operation resolves the path, once per process.
    expect(listDiscoveryReads().filter(({ isPending }) => isPending)).toHaveLength(2);
  });
});

it("clears a status that a restarted app applied without answering", async () => {
  const pi = await startSession();
  simulation.desktop.restart();
  simulation.desktop.queuedBehaviors = [0, 2500];
  (await startRun(pi)).finishRun("aborted");
  await advanceTime(5000);
  expect(getShownReactions()).toEqual(["thinking", "idle"]);
});
