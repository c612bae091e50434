import { describe, expect, it } from "vitest";
import { SimulatedDesktop } from "./desktop.ts";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  clearRequestHistory,
  exitPi,
  getBadge,
  getShownReactions,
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
import { cacheDirectory, simulation } from "./simulation.ts";

/** Returns a session that runs tests, and an idle one with the options `other`. */
async function startTestRun(other = {}) {
  const a = await startBusySession();
  a.startTool("bash", "npm test");
  await advanceTime();
  return [a, await startSession(other)];
}

describe("the pet follows", () => {
  it("the session that waits, whatever the others do", async () => {
    const [a, b] = await startTestRun();
    a.openDialog();
    await advanceTime();
    await runTool(await startRun(b), "edit", { fails: true });
    b.finishRun();
    await advanceTime(2000);
    await advanceUntilSettled(b.shutdown());
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual(["waiting"]);
  });

  it("the one that has waited longest, and then the next", async () => {
    const [a, b] = await startTestRun();
    const closeA = a.openDialog();
    await advanceTime();
    const closeB = (await startRun(b)).openDialog();
    await advanceTime();
    expect(getShownReactions()).toEqual(["waiting"]);
    closeA();
    await advanceTime();
    expect(getBadge()).toBe("waiting");
    closeB();
    await advanceTime();
    expect(getBadge()).toBe("thinking");
  });

  it("the one that was prompted last, and no tool of another", async () => {
    const [a, b] = await startTestRun();
    await startRun(b);
    await runTool(a, "read", { fails: true });
    await runTool(b, "edit");
    await advanceTime(5000);
    expect(getShownReactions()).toEqual(["thinking", "editing"]);
  });
});

describe("while one session is busy", () => {
  it("another that opens, starts anew or quits shows nothing", async () => {
    const [, b] = await startTestRun();
    await advanceUntilSettled(b.shutdown("new"));
    for (const next of [loadPi({ inside: b.process }), loadPi({ mode: "print" })]) {
      next.startSession();
      await runSlashCommand(next, "status");
      await advanceUntilSettled(next.shutdown());
    }
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual([]);
  });

  it.each([
    ["stays open", {}, () => advanceTime(200)],
    ["exits", { mode: "print" }, (pi) => advanceUntilSettled(pi.shutdown())],
    ["is quiet", { saved: { reactions: "quiet" } }, () => advanceTime(200)],
  ])("another's outcome shows for 2.5 s, if that one %s", async (_name, options, proceed) => {
    const [, b] = await startTestRun(options);
    (await startRun(b)).finishRun();
    clearRequestHistory();
    await proceed(b);
    await advanceTime(2400);
    expect(getShownReactions()).toEqual(["success"]);
    await advanceTime(200);
    expect(getShownReactions()).toEqual(["success", "testing"]);
  });

  it("a question does not wait for that", async () => {
    const [a, b] = await startTestRun();
    (await startRun(b)).finishRun();
    await advancePastOutcomeDelay();
    a.openDialog();
    await advanceTime();
    expect(getShownReactions()).toEqual(["thinking", "success", "waiting"]);
  });

  it.each([
    ["aborts", (pi) => pi.finishRun("aborted"), 20],
    ["quits", (pi) => pi.shutdown(), 20],
    ["is switched off", (pi) => pi.runCommand("off"), 20],
    ["is killed", (pi) => pi.process.kill(), 20],
    ["is suspended", (pi) => pi.process.suspend(), 10_000],
  ])("it has the pet back, with no idle, when the followed one %s", async (_name, stop, timeoutMs) => {
    const [, b] = await startTestRun();
    void stop(await startRun(b));
    await advanceTime(timeoutMs);
    expect(getShownReactions()).toEqual(["thinking", "testing"]);
    await advanceTime(20_000);
    expect(getShownReactions()).toEqual(["thinking", "testing"]);
  });

  it("a suspended one takes the pet back when it resumes", async () => {
    const [, b] = await startTestRun();
    (await startRun(b)).process.suspend();
    await advanceTime(20_000);
    b.process.resume();
    await advanceTime(2100);
    expect(getBadge()).toBe("thinking");
  });

  it.each([
    ["test", ["waving", "testing"]],
    ["say Hello", ["testing"]],
  ])("it has the pet back after /openpets %s from a shell", async (input, expected) => {
    const [, b] = await startTestRun({ mode: "print" });
    await runSlashCommand(b, input);
    await advanceUntilSettled(b.shutdown());
    await advanceTime(4000);
    expect(getShownReactions()).toEqual(expected);
  });

  it("one on another desktop is separate", async () => {
    await startTestRun();
    simulation.desktop = new SimulatedDesktop();
    loadPi().startSession();
    await advanceTime();
    expect(getShownReactions()).toEqual(["waving"]);
  });

  it("one that spells the discovery file's path differently is not", async () => {
    await startTestRun();
    disk.createSymlink(simulation.desktop.discoveryPath, "/link.json");
    process.env.OPENPETS_DISCOVERY_FILE = "/link.json";
    loadPi().startSession();
    await advanceTime();
    expect(getShownReactions()).toEqual([]);
  });
});

describe("the last session", () => {
  it.each([0, 30])("leaves the pet at rest when all end at once, with a disk of %s ms", async (directoryDelayMs) => {
    const all = [await startBusySession(), await startBusySession(), await startBusySession()];
    disk.latenciesMs.set(cacheDirectory, directoryDelayMs);
    disk.watchLatencyMs = 100;
    await advanceUntilSettled(Promise.all(all.map(exitPi)));
    expect(getShownReactions().at(-1)).toBe("idle");
  });

  it("clears the pet when the one that it gave way to turns out to be dead", async () => {
    const [a, b] = await startTestRun();
    (await startRun(b)).process.suspend();
    a.finishRun("aborted");
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual(["thinking", "idle"]);
  });

  it("leaves no socket, watcher or timer", async () => {
    const [a, b] = await startTestRun();
    (await startRun(b)).finishRun();
    for (const pi of [b, a]) await advanceUntilSettled(pi.shutdown());
    expect([listHandles(), listTimers()]).toEqual([[], []]);
  });
});

describe("the cache directory", () => {
  it("costs a lone session no access for a tool", async () => {
    const pi = await startBusySession();
    await advanceTime(100);
    disk.operations = [];
    for (const name of ["read", "edit", "bash"]) await runTool(pi, name);
    expect(getShownReactions()).toHaveLength(4);
    expect(disk.listOperations(cacheDirectory)).toEqual([]);
  });

  it.each([
    ["cannot be written", true, 0],
    ["has stalled", false, 1e9],
  ])("that %s leaves a session to act alone", async (_name, isReadOnly, latencyMs) => {
    disk.latenciesMs.set(cacheDirectory, latencyMs);
    const pi = await startBusySession({ isReadOnly });
    await advanceTime(2000);
    expect(await runSlashCommand(pi, "status")).toContain("acts alone");
    await runTool(pi, "edit");
    pi.finishRun();
    expect(await advanceUntilSettled(pi.shutdown())).toBeLessThan(500);
    expect(getShownReactions()).toEqual(["thinking", "editing", "success"]);
  });
});
