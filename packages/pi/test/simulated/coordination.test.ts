// Elections and handovers. The process that starts first is the leader.

import { describe, expect, it } from "vitest";
import {
  advanceTime,
  advanceUntilSettled,
  clearRequestHistory,
  exitPi,
  getPose,
  getShownReactions,
  getTimerCount,
  listLeaders,
  loadPi,
  runTool,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { wallClock } from "./os/process.ts";
import { cacheDirectory, resetSimulation, simulation } from "./simulation.ts";

describe.each(["leader", "follower"])("a followed session that is the %s", (role) => {
  /** Returns a busy session with that role, and another session. */
  async function startSessions({ isOtherBusy }) {
    const sessions = [await startSession(), await startSession()];
    const [followed, other] = role === "leader" ? sessions : sessions.reverse();
    if (isOtherBusy) (await startRun(other)).startTool("bash", "npm test");
    await advanceTime();
    await startRun(followed);
    await advanceTime(500);
    clearRequestHistory();
    return { followed, other };
  }

  it.each([
    [true, "testing"],
    [false, "idle"],
  ])("is replaced within 200 ms of being killed with a dialog open (other busy: %s)", async (isOtherBusy, expected) => {
    const { followed, other } = await startSessions({ isOtherBusy });
    followed.openDialog();
    await advanceTime();
    followed.process.kill();
    await advanceTime(200);
    expect(getShownReactions()).toEqual(["waiting", expected]);
    expect(listLeaders()).toEqual([other.process]);
  });

  it.each([
    [true, "testing"],
    [false, "idle"],
  ])("is replaced within 10 s of being suspended, until it resumes (other busy: %s)", async (isOtherBusy, expected) => {
    const { followed } = await startSessions({ isOtherBusy });
    followed.process.suspend();
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual([expected]);
    followed.process.resume();
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual([expected, "thinking"]);
    expect(listLeaders()).toHaveLength(1);
  });

  it("has its outcome shown once, whenever the other process is killed", async () => {
    for (let delayMs = 195; delayMs < 225; delayMs++) {
      resetSimulation();
      const { followed, other } = await startSessions({ isOtherBusy: false });
      network.latencyMs = 2;
      followed.finishRun();
      await advanceTime(delayMs);
      other.process.kill();
      await advanceTime(5000);
      expect(getShownReactions().join(), `Killed after ${delayMs} ms`).toMatch(/^(success|success,idle|idle)$/);
    }
  });

  it("keeps its question on the pet when the cache is deleted", async () => {
    const { followed, other } = await startSessions({ isOtherBusy: true });
    followed.openDialog();
    await advanceTime();
    disk.remove(cacheDirectory);
    other.finishRun();
    await advanceTime(300);
    const newcomer = await startBusySession({ mode: "print" });
    newcomer.finishRun();
    await advanceUntilSettled(exitPi(newcomer));
    await advanceTime(10_000);
    expect(getShownReactions().filter((reaction) => reaction !== "waiting")).toEqual([]);
    expect([getPose(), listLeaders().length]).toEqual(["waiting", 1]);
  });

  it("is shown 2.5 s after another's outcome, though the wall clock was set back", async () => {
    const { other } = await startSessions({ isOtherBusy: true });
    wallClock.offsetMs = -30_000;
    other.finishRun();
    await advanceTime(2750);
    expect(getShownReactions()).toEqual(["success", "thinking"]);
  });
});

describe("a suspended leader", () => {
  it("delays a follower's run by at most 4 s, and sends nothing when it resumes", async () => {
    const leader = await startBusySession();
    const follower = await startSession();
    leader.startTool("edit");
    leader.process.suspend();
    follower.sendPrompt();
    follower.openDialog();
    await advanceTime(4000);
    expect(getShownReactions()).toEqual(["waiting"]);
    leader.process.resume();
    await advanceTime(20_000);
    expect(getShownReactions()).toEqual(["waiting"]);
    expect(listLeaders()).toEqual([follower.process]);
  });

  it("does not keep an exiting follower from sending its outcome", async () => {
    const leader = await startSession();
    const follower = await startBusySession({ mode: "print" });
    leader.process.suspend();
    follower.finishRun();
    expect(await advanceUntilSettled(exitPi(follower))).toBeLessThan(500);
    leader.process.resume();
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual(["thinking", "success"]);
  });

  it("that leads again after an app restart still clears the pet", async () => {
    const [first, second] = [await startSession(), await startSession()];
    first.process.suspend();
    await startRun(second);
    await advanceTime(4000);
    simulation.desktop.restart();
    first.process.resume();
    await advanceTime(4000);
    second.process.kill();
    await advanceTime(1000);
    expect(getShownReactions()).toEqual(["thinking", "thinking", "idle"]);
  });

  it("loses an idle follower to its successor, so that the pet is cleared when that is killed", async () => {
    const [leader, successor] = [await startSession(), await startSession(), await startSession()];
    leader.process.suspend();
    await startRun(successor);
    await advanceTime(4000);
    successor.process.kill();
    await advanceTime(1000);
    expect(getShownReactions()).toEqual(["thinking", "idle"]);
  });

  it("is replaced before a follower's lease expires", async () => {
    const leader = await startSession();
    await startSession({ saved: { pet: "fox" } });
    leader.process.suspend();
    await advanceTime(60_000);
    expect(simulation.desktop.app.windowEvents).toMatchObject([{ pet: "fox", open: true }]);
  });
});

describe("a follower that was suspended while its leader exited", () => {
  it("does not show an outcome again", async () => {
    const leader = await startSession();
    const follower = await startBusySession();
    follower.process.suspend();
    (await startRun(leader)).finishRun();
    await advanceUntilSettled(exitPi(leader));
    await advanceTime(3000);
    follower.process.resume();
    await advanceTime(5000);
    expect(getShownReactions().filter((reaction) => reaction === "success")).toHaveLength(1);
    expect(getPose()).toBe("thinking");
  });

  it("does not trust its old snapshot after a deleted cache hid the terms since", async () => {
    const [leader, stale, other] = [await startSession(), await startSession(), await startSession()];
    stale.process.suspend();
    (await startRun(leader)).process.kill();
    await advanceTime(200);
    other.process.latencyMs = 10;
    disk.remove(cacheDirectory);
    stale.process.resume();
    await startRun(other);
    await advanceTime(5000);
    expect(getPose()).toBe("thinking");
  });

  it("clears a pose that it never learned of", async () => {
    const leader = await startSession();
    const follower = await startSession();
    follower.process.suspend();
    for (let run = 0; run < 20; run++) {
      (await startRun(leader)).finishRun();
      await advanceTime(3000);
    }
    (await startRun(leader)).process.kill();
    follower.process.resume();
    await advanceTime(1000);
    expect(getPose()).toBe("idle");
  });
});

describe("after the only Pi was killed while busy", () => {
  it("the next Pi sends idle before its greeting", async () => {
    (await startBusySession()).process.kill();
    loadPi().startSession();
    await advanceTime(200);
    expect(getShownReactions()).toEqual(["thinking", "idle", "waving"]);
    // The new term's file and socket.
    expect(disk.listNames(cacheDirectory)).toHaveLength(2);
  });

  it.each([
    ["with reactions off", {}, { reactions: "off" }],
    ["on another pet", { pet: "fox" }, {}],
  ])("idle sessions %s run no timer", async (_name, killedSettings, saved) => {
    (await startBusySession({ saved: killedSettings })).process.kill();
    for (let count = 0; count < 2; count++) await startSession({ saved });
    await advanceTime(10_000);
    expect(getTimerCount()).toBe(0);
  });
});

it("keeps a follower's run on the pet if it notices a deleted cache before its leader does", async () => {
  const leader = await startSession();
  await startBusySession();
  leader.process.latencyMs = 30;
  disk.remove(cacheDirectory);
  await advanceTime(5000);
  expect([getShownReactions(), listLeaders().length]).toEqual([["thinking"], 1]);
});

it("keeps the leader's question on the pet if a busy follower wins the election after a deleted cache", async () => {
  const leader = await startBusySession();
  leader.openDialog();
  const follower = await startBusySession();
  leader.process.latencyMs = 10;
  disk.remove(cacheDirectory);
  await advanceTime(5000);
  expect([getShownReactions(), listLeaders()[0].pid]).toEqual([[], follower.process.pid]);
});

it("restores the status that a process replaced while its stalled election made it act alone", async () => {
  const [leader, stalled, other] = [await startBusySession(), await startSession(), await startSession()];
  stalled.process.latencyMs = 10;
  leader.process.kill();
  await advanceTime(15);
  stalled.process.suspend();
  await startRun(other);
  await advanceTime(5000);
  stalled.process.resume();
  await advanceTime(1000);
  expect(getShownReactions().slice(-2)).toEqual(["idle", "thinking"]);
  expect(getPose()).toBe("thinking");
});

it("elects one leader although the cache is deleted during the election", async () => {
  for (let delayMs = 5; delayMs < 100; delayMs += 10) {
    resetSimulation();
    disk.latenciesMs.set(cacheDirectory, 10);
    await startSession();
    await advanceTime(delayMs);
    disk.remove(cacheDirectory);
    await startSession();
    await advanceTime(1000);
    expect(listLeaders(), `Deleted after ${delayMs} ms`).toHaveLength(1);
  }
});

it("two sessions on one pet send only the followed one's reactions, however late messages arrive", async () => {
  const options = { saved: { pet: "fox" } };
  const [first, second] = [await startSession(options), await startSession(options)];
  Object.assign(network, { latencyMs: 20, chunkBytes: 7 });
  await startRun(second);
  await advanceTime(200);
  await startRun(first);
  await runTool(second, "edit");
  await advanceTime(1000);
  expect(getShownReactions("fox")).toEqual(["thinking"]);
});

it("idle windows whose chosen pet is not installed run no timer", async () => {
  for (let index = 0; index < 2; index++) await startSession({ saved: { pet: "unicorn" } });
  await advanceTime(60_000);
  expect(getTimerCount()).toBe(0);
});

it.each([
  ["stays open", () => {}],
  ["exits", (pi) => advanceUntilSettled(exitPi(pi))],
])("a replaced leader that resumes and %s leaves its successor's status on the pet", async (_name, action) => {
  const [leader, follower] = [await startSession(), await startSession()];
  follower.sendPrompt();
  leader.process.suspend();
  disk.remove(cacheDirectory);
  await advanceTime(1000);
  follower.startTool("edit");
  await advanceTime(1100);
  leader.process.resume();
  await action(leader);
  await advanceTime(1000);
  expect(getPose()).toBe("editing");
});

describe("an election that outlasts the disk timeout", () => {
  it("loses no greeting, however long the discovery file takes to read", async () => {
    for (let latencyMs = 0; latencyMs < 1000; latencyMs += 50) {
      resetSimulation();
      disk.latenciesMs.set(cacheDirectory, 100).set(simulation.desktop.discoveryPath, latencyMs);
      loadPi().startSession();
      await advanceTime(10_000);
      expect(getShownReactions(), `Discovery file latency ${latencyMs} ms`).toEqual(["waving"]);
    }
  });
});
