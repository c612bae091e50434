import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  getShownReactions,
  getTimerCount,
  listHandles,
  loadPi,
  startBusySession,
  startSession,
} from "./helpers.ts";
import { simulation } from "./simulation.ts";

const getListeners = (pi, event) => pi.process.events.listeners(event);

describe("shutdown", () => {
  it.each(["hang", "drop", 300])(
    "completes within 500 ms and leaves no socket or timer (desktop: %s)",
    async (behavior) => {
      simulation.desktop.setBehavior(behavior);
      const pi = loadPi();
      pi.startSession();
      await advanceTime(1);
      pi.sendPrompt();
      pi.finishRun();
      const pendingShutdown = pi.shutdown();
      await advanceTime(500);
      await pendingShutdown;
      expect(simulation.desktop.inFlightCount).toBe(0);
      expect(getTimerCount()).toBe(0);
    },
  );

  it("does not wait for a slow command, which then does not access ctx", async () => {
    const pi = await startSession();
    simulation.desktop.setBehavior("hang");
    const pendingCommand = pi.runCommand("status");
    await advanceTime();
    expect(await advanceUntilSettled(pi.shutdown())).toBeLessThan(500);
    await advanceUntilSettled(pendingCommand);
    expect(pi.notifications).toEqual([]);
  });
});

describe("process exit without session_shutdown", () => {
  it("sends the outcome on beforeExit", async () => {
    const pi = await startBusySession({ mode: "print" });
    pi.finishRun();
    await advanceTime();
    pi.process.run(() => process.listeners("beforeExit")[0](0));
    await advanceTime();
    expect(getShownReactions()).toEqual(["thinking", "success"]);
    expect(getListeners(pi, "beforeExit")).toEqual([]);
  });

  it.each([
    ["pi", "print", 1],
    ["pi", "tui", 0],
    ["node", "print", 0],
  ])(
    "process title %s in mode %s has %s SIGINT listeners while busy, and none while idle",
    async (title, mode, count) => {
      const pi = await startBusySession({ mode, title });
      expect(getListeners(pi, "SIGINT")).toHaveLength(count);
      pi.finishRun();
      await advancePastOutcomeDelay();
      expect(getListeners(pi, "SIGINT")).toEqual([]);
    },
  );

  it.each([0, "hang"])("sends one idle and re-raises SIGINT within 500 ms (desktop: %s)", async (behavior) => {
    const pi = await startBusySession({ mode: "print", title: "pi" });
    simulation.desktop.setBehavior(behavior);
    pi.process.kill("SIGINT");
    await advanceTime(500);
    expect(simulation.desktop.requests.map(({ reaction }) => reaction)).toEqual(["thinking", "idle"]);
    expect(pi.process.exitSignal).toBe("SIGINT");
    expect(getListeners(pi, "SIGINT")).toEqual([]);
  });

  it("registers one beforeExit listener for any number of busy sessions", async () => {
    const pi = await startBusySession({ mode: "print" });
    for (let count = 0; count < 11; count++) await startBusySession({ inside: pi.process, mode: "print" });
    expect(getListeners(pi, "beforeExit")).toHaveLength(1);
  });

  it.each(["tui", "print"])("clears an in-process sub-agent's reaction when Pi quits in mode %s", async (mode) => {
    const pi = await startBusySession({ mode, title: "pi" });
    await startBusySession({ inside: pi.process, mode: "print" });
    await advanceUntilSettled(pi.shutdown());
    expect(getShownReactions().at(-1)).toBe("idle");
  });

  it("clears the reaction of a session that is disposed during a run", async () => {
    (await startBusySession({ mode: "print" })).dispose();
    await advanceTime(2100);
    expect(getShownReactions()).toEqual(["thinking", "idle"]);
    expect(getTimerCount()).toBe(0);
    expect(listHandles()).toEqual([]);
  });
});

describe.each(["SIGHUP", "SIGTERM"])("%s with a dialog open", (signal) => {
  async function startWaitingSession() {
    const pi = await startBusySession({ title: "pi", mode: "tui" });
    pi.openDialog();
    await advanceTime();
    return pi;
  }

  it("clears the pet, and still ends a Pi that has no handler of its own", async () => {
    const pi = await startWaitingSession();
    pi.process.kill(signal);
    await advanceTime(500);
    expect([getShownReactions().at(-1), pi.process.exitSignal]).toEqual(["idle", signal]);
  });

  it("clears the pet, and leaves the exit to Pi's handler, which runs once as the only listener", async () => {
    const pi = await startWaitingSession();
    const listenerCounts = [];
    pi.process.events.on(signal, () => listenerCounts.push(pi.process.events.listenerCount(signal)));
    pi.process.kill(signal);
    await advanceTime(500);
    expect([getShownReactions().at(-1), pi.process.state, listenerCounts]).toEqual(["idle", "running", [1]]);
  });
});
