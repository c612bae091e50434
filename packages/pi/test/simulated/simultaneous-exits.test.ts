// Processes that exit together, or on an overloaded machine.

import { describe, expect, it } from "vitest";
import {
  advanceTime,
  advanceUntilSettled,
  clearRequestHistory,
  exitPi,
  getPose,
  getShownReactions,
  listLeaders,
  loadPi,
  runSlashCommand,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { wallClock } from "./os/process.ts";
import { listPiProcesses } from "./pi-process.ts";
import { cacheDirectory, resetSimulation, simulation } from "./simulation.ts";

describe.each([0, 3, 15])("10 sessions, with %s ms for each I/O operation,", (latencyMs) => {
  async function startSessions() {
    const sessions = [];
    for (let count = 0; count < 10; count++) sessions.push(await startBusySession({ mode: "print", title: "pi" }));
    await advanceTime(1000);
    for (const { process } of sessions) process.latencyMs = latencyMs;
    return sessions;
  }

  it("leave the pet idle after SIGINT to all", async () => {
    const sessions = await startSessions();
    for (const { process } of sessions) process.kill("SIGINT");
    await advanceTime(600);
    expect([getPose(), listPiProcesses().length]).toEqual(["idle", 0]);
  });

  it("show one outcome when all finish and exit at once", async () => {
    const sessions = await startSessions();
    for (const pi of sessions) pi.finishRun();
    await advanceUntilSettled(Promise.all(sessions.map(exitPi)));
    expect(getShownReactions().filter((reaction) => reaction === "success")).toHaveLength(1);
    expect(getPose()).toBe("idle");
  });

  it("elect one leader when they start at once", async () => {
    const sessions = Array.from({ length: 10 }, () => loadPi());
    for (const [index, pi] of sessions.entries()) {
      pi.process.latencyMs = (latencyMs * index) / 10;
      pi.startSession();
    }
    await advanceTime(2000);
    expect([listLeaders().length, disk.listNames(cacheDirectory).length]).toEqual([1, 2]);
    for (const pi of sessions) expect(await runSlashCommand(pi, "status")).not.toContain("acts alone");
  });
});

it.each([
  ["SIGINT", (pi) => pi.process.kill("SIGINT")],
  ["quitting", exitPi],
])("a leader that ends by %s clears the pet for followers that are too slow for an election", async (_name, stopPi) => {
  const sessions = [];
  for (let count = 0; count < 5; count++) sessions.push(await startBusySession({ mode: "print", title: "pi" }));
  for (const { process } of sessions.slice(1)) process.latencyMs = 100;
  void stopPi(sessions[0]);
  await advanceTime(20);
  for (const pi of sessions.slice(1)) void stopPi(pi);
  await advanceTime(1000);
  expect([getPose(), listPiProcesses().length]).toEqual(["idle", 0]);
});

it("an exiting leader clears the pet for followers that are too slow for an election", async () => {
  const leader = await startBusySession();
  const followers = [await startBusySession(), await startBusySession()];
  for (const pi of followers) pi.process.latencyMs = 70;
  await advanceUntilSettled(Promise.all([leader, ...followers].map(exitPi)));
  expect(getPose()).toBe("idle");
});

it("an outcome is shown once if its leader exits before the follower reads the acknowledgement", async () => {
  const leader = await startSession();
  const follower = await startBusySession();
  follower.process.latencyMs = 30;
  follower.finishRun();
  await advanceUntilSettled(Promise.all([leader, follower].map(exitPi)));
  expect(getShownReactions().filter((reaction) => reaction === "success")).toHaveLength(1);
});

it("an outcome is shown if its leader has closed the connection before it is written", async () => {
  const leader = await startSession();
  const follower = await startBusySession();
  network.latencyMs = 20;
  leader.process.kill();
  follower.finishRun("error");
  await advanceTime(1000);
  expect(getShownReactions()).toEqual(["thinking", "error"]);
});

it("an exiting leader is not delayed by a responsive busy follower", async () => {
  const leader = await startBusySession();
  await startBusySession();
  expect(await advanceUntilSettled(exitPi(leader))).toBeLessThan(10);
});

it("a follower whose leader answers exits without reading the discovery file", async () => {
  await startSession();
  const follower = await startBusySession();
  disk.latenciesMs.set(simulation.desktop.discoveryPath, 1e9);
  await advanceUntilSettled(exitPi(follower));
  await advanceTime(1000);
  expect(disk.listOperations(simulation.desktop.discoveryPath).filter(({ isPending }) => isPending)).toEqual([]);
  expect(getPose()).toBe("idle");
});

describe("a busy process that reaches no leader before it exits", () => {
  async function exitUnheard(leader) {
    const pi = await startBusySession();
    leader.process.suspend();
    disk.latenciesMs.set(cacheDirectory, 1000);
    await advanceUntilSettled(exitPi(pi));
  }

  it("clears the pet itself", async () => {
    await exitUnheard(await startSession());
    expect(getPose()).toBe("idle");
  });

  it("sends one idle, however late it replaces the suspended leader", async () => {
    for (let latencyMs = 0; latencyMs <= 40; latencyMs += 4) {
      resetSimulation();
      const leader = await startSession();
      const pi = await startBusySession();
      leader.process.suspend();
      pi.process.latencyMs = latencyMs;
      await advanceUntilSettled(exitPi(pi));
      expect(getShownReactions(), `Latency ${latencyMs} ms`).toEqual(["thinking", "idle"]);
    }
  });

  it("clears the pet, although the discovery file takes most of the exit timeout to read", async () => {
    for (let latencyMs = 0; latencyMs <= 350; latencyMs += 50) {
      resetSimulation();
      const leader = await startSession();
      const pi = await startBusySession();
      leader.process.suspend();
      disk.latenciesMs.set(simulation.desktop.discoveryPath, latencyMs);
      await advanceUntilSettled(exitPi(pi));
      expect(getShownReactions(), `Latency ${latencyMs} ms`).toEqual(["thinking", "idle"]);
    }
  });

  it("leaves another session's question", async () => {
    const leader = await startBusySession();
    leader.openDialog();
    await exitUnheard(leader);
    expect(getPose()).toBe("waiting");
  });
});

describe("the idle of a process that exits while its leader gets no CPU time", () => {
  /** Returns the leader, whose run started last. */
  async function exitSlowly() {
    const leader = await startSession();
    const exiting = await startBusySession();
    await startRun(leader);
    clearRequestHistory();
    exiting.process.latencyMs = 40;
    leader.process.suspend();
    await advanceUntilSettled(exitPi(exiting));
    leader.process.resume();
    return leader;
  }

  it.each([0, -30_000])("hides another's run for at most 3 s, with the wall clock set by %s ms", async (offsetMs) => {
    await exitSlowly();
    wallClock.offsetMs = offsetMs;
    await advanceTime(3000);
    expect(getShownReactions().slice(-2)).toEqual(["idle", "thinking"]);
    clearRequestHistory();
    await advanceTime(60_000);
    expect([getShownReactions(), disk.listNames(cacheDirectory).join()]).toEqual([
      [],
      expect.not.stringContaining("cleared"),
    ]);
  });

  it("does not make a later Pi send its status twice", async () => {
    await advanceUntilSettled(exitPi(await exitSlowly()));
    await advanceTime(1000);
    expect(disk.listNames(cacheDirectory).join()).toContain("cleared");
    await startBusySession();
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual(["thinking"]);
  });
});
