import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  getBadge,
  getShownReactions,
  getTimerCount,
  loadPi,
  runTool,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";

const minuteMs = 60_000;
const getOutcomes = () => getShownReactions().filter((reaction) => ["success", "error", "idle"].includes(reaction));
const setBusy = (pi, id, active) => pi.emitBusEvent("openpets:busy", { id, active });

/** Returns a session whose run has settled while the background work `child` continues. */
async function startSettledParent(options?) {
  const pi = await startBusySession(options);
  setBusy(pi, "child", true);
  pi.finishRun();
  await advanceTime(5000);
  return pi;
}

describe.each([
  ["subagent:async-started", "subagent:async-complete"],
  ["subagents:started", "subagents:completed"],
  ["subagents:started", "subagents:failed"],
  ["openpets:busy", "openpets:busy"],
])("work from %s to %s", (startChannel, endChannel) => {
  it.each(["all", "quiet"])("has one outcome after its last run, with reactions %s", async (reactions) => {
    const pi = await startBusySession({ saved: { reactions } });
    for (const id of ["a", "b"]) pi.emitBusEvent(startChannel, { id, active: true });
    pi.finishRun();
    for (const id of ["b", "a"]) {
      await advanceTime(9000);
      expect(getBadge()).toBe(reactions === "all" ? "working" : undefined);
      pi.emitBusEvent(endChannel, { id, active: false });
      await advanceTime(2900);
      await startRun(pi);
      expect(getOutcomes()).toEqual([]);
      pi.finishRun();
    }
    await advancePastOutcomeDelay();
    expect(getOutcomes()).toEqual(["success"]);
    await advanceTime(minuteMs);
    expect(getOutcomes()).toEqual(["success"]);
    expect(getTimerCount()).toBe(0);
  });

  it("has its outcome 3 s after its end, if no run follows", async () => {
    const pi = await startBusySession();
    pi.finishRun();
    await advanceTime(100);
    pi.emitBusEvent(startChannel, { id: 1, active: true });
    await advanceTime(9000);
    pi.emitBusEvent(endChannel, { id: 1, active: false });
    await advanceTime(2990);
    expect(getOutcomes()).toEqual([]);
    await advanceTime(20);
    expect(getOutcomes()).toEqual([endChannel === "subagents:failed" ? "error" : "success"]);
  });
});

describe("background work", () => {
  it("that ends just before its run leaves time for the run that it wakes", async () => {
    const pi = await startBusySession();
    setBusy(pi, "child", true);
    setBusy(pi, "child", false);
    pi.finishRun();
    await advanceTime(1000);
    (await startRun(pi)).finishRun();
    await advanceTime(5000);
    expect(getOutcomes()).toEqual(["success"]);
  });

  it("is not ended by another id, another package's id, or a wait's id", async () => {
    const pi = await startSettledParent();
    setBusy(pi, "other", false);
    pi.emitBusEvent("subagents:completed", { id: "child" });
    pi.emitBusEvent("openpets:waiting", { id: "child", active: false });
    await advanceTime(minuteMs);
    expect(getShownReactions()).toEqual(["thinking", "working"]);
  });

  it("that starts outside a task is busy, and ends in idle", async () => {
    const pi = loadPi();
    setBusy(pi, "index", true);
    pi.startSession();
    await advanceTime();
    setBusy(pi, "index", false);
    await advanceTime(5000);
    expect(getShownReactions()).toEqual(["working", "idle"]);
  });

  it.each([
    ["succeeds", "done", ["success"]],
    ["fails", "failed", ["error", "success"]],
  ])("keeps its task's outcome through a /compact that %s", async (_name, result, expected) => {
    const pi = await startSettledParent();
    const endCompaction = pi.startCompaction();
    await advanceTime();
    endCompaction(result);
    await advanceTime(5000);
    expect(getBadge()).toBe("working");
    setBusy(pi, "child", false);
    await advanceTime(5000);
    expect(getOutcomes()).toEqual(expected);
  });

  it.each([
    [undefined],
    [null],
    ["text"],
    [{ active: true }],
    [{ id: "a" }],
    [{ id: {}, active: true }],
    [{ id: "a", active: "yes" }],
    [{ id: "a".repeat(2000), active: true }],
  ])("ignores the invalid payload %#", async (payload) => {
    const pi = await startBusySession();
    pi.eventBus.emit("openpets:busy", payload);
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getOutcomes()).toEqual(["success"]);
  });

  it("is limited to the newest 256 ids", async () => {
    const pi = await startSettledParent();
    for (const active of [true, false]) for (let id = 0; id < 256; id++) setBusy(pi, id, active);
    await advanceTime(5000);
    expect(getOutcomes()).toEqual(["success"]);
  });
});

describe("work whose end is never reported", () => {
  it("is cleared by an abort, and its late end changes nothing", async () => {
    const pi = await startRun(await startSettledParent());
    pi.pressEscape();
    pi.finishRun("aborted");
    await advanceTime();
    setBusy(pi, "child", false);
    await advanceTime(5000);
    (await startRun(pi)).finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "working", "thinking", "idle", "thinking", "success"]);
  });

  it.each(["new", "reload", "quit"])("is cleared by a shutdown for %s, which unsubscribes", async (reason) => {
    const pi = await startSettledParent();
    await advanceUntilSettled(pi.shutdown(reason));
    expect(getOutcomes()).toEqual(["idle"]);
    expect(pi.eventBus.eventNames()).toEqual([]);
  });

  it("is cleared 30 minutes after its last start", async () => {
    const pi = await startSettledParent();
    await advanceTime(20 * minuteMs);
    setBusy(pi, "child", true);
    await advanceTime(29 * minuteMs);
    expect(getOutcomes()).toEqual([]);
    await advanceTime(2 * minuteMs);
    expect(getOutcomes()).toEqual(["idle"]);
    expect(getTimerCount()).toBe(0);
  });

  it("differs from work that has ended, whose outcome is sent when Pi quits", async () => {
    const pi = await startSettledParent();
    setBusy(pi, "child", false);
    await advanceUntilSettled(pi.shutdown());
    expect(getOutcomes()).toEqual(["success"]);
  });
});

describe("a settled parent", () => {
  async function startParentBesideTests() {
    const other = await startBusySession();
    other.startTool("bash", "npm test");
    await advanceTime(1000);
    const parent = await startSettledParent();
    expect(getBadge()).toBe("testing");
    return { parent, other };
  }

  it("yields to a busy session that was prompted earlier, and then has the pet back", async () => {
    (await startParentBesideTests()).other.finishRun();
    await advanceTime(5000);
    expect(getShownReactions().slice(-2)).toEqual(["success", "working"]);
  });

  it.each([
    ["a prompt ranks as just prompted", false, "thinking"],
    ["a run that its work wakes keeps the time of its prompt", true, "editing"],
  ])("is followed by %s", async (_name, hasWorkEnded, expected) => {
    const parent = await startSettledParent();
    (await startBusySession()).startTool("edit");
    await advanceTime(1000);
    if (hasWorkEnded) setBusy(parent, "child", false);
    await startRun(parent);
    expect(getBadge()).toBe(expected);
  });
});

describe("a wait on the event bus", () => {
  it.each([
    ["herdr:blocked", [undefined, undefined]],
    ["openpets:waiting", ["a", "b"]],
  ])("with %s shows waiting until its last end", async (channel, ids) => {
    const pi = await startBusySession();
    pi.emitBusEvent(channel, { id: ids[0], active: false });
    pi.startTool("review");
    for (const id of ids) pi.emitBusEvent(channel, { id, active: true });
    for (const id of ids) {
      await advanceTime(1000);
      expect(getBadge()).toBe("waiting");
      pi.emitBusEvent(channel, { id, active: false });
    }
    await advanceTime();
    expect(getShownReactions()).toEqual(["thinking", "waiting", "working"]);
  });

  it("that outlives its run defers the outcome", async () => {
    const pi = await startBusySession();
    pi.emitBusEvent("herdr:blocked", { active: true });
    pi.finishRun();
    await advanceTime(minuteMs);
    pi.emitBusEvent("herdr:blocked", { active: false });
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "waiting", "success"]);
  });

  it("whose end is never reported is cleared after 60 minutes", async () => {
    (await startSession()).emitBusEvent("herdr:blocked", { active: true });
    await advanceTime(59 * minuteMs);
    expect(getBadge()).toBe("waiting");
    await advanceTime(2 * minuteMs);
    expect(getShownReactions().at(-1)).toBe("idle");
  });
});

describe("a task's last test run", () => {
  const runTests = (pi, fails) => runTool(pi, "bash", { command: "npm test", fails });
  async function getOutcome(pi) {
    await advanceTime(5000);
    const shownCount = getShownReactions().length;
    pi.finishRun();
    await advanceTime(5000);
    return getShownReactions().slice(shownCount);
  }

  it.each(["all", "quiet"])("that failed gives error after other calls, with reactions %s", async (reactions) => {
    const pi = await startBusySession({ saved: { reactions } });
    await runTests(pi, true);
    await runTool(pi, "read");
    expect(await getOutcome(pi)).toEqual(["error"]);
    expect(await getOutcome(await startRun(pi))).toEqual(["success"]);
  });

  it("does not count in a later task that starts with background work", async () => {
    const pi = await startBusySession();
    await runTests(pi, true);
    expect(await getOutcome(pi)).toEqual(["error"]);
    for (const active of [true, false]) setBusy(pi, "child", active);
    expect(await getOutcome(await startRun(pi))).toEqual(["success"]);
  });

  it("that passed undoes an earlier failure", async () => {
    const pi = await startBusySession();
    await runTests(pi, true);
    await runTests(pi, false);
    expect(await getOutcome(pi)).toEqual(["success"]);
  });

  it("failed if any test call of its batch did", async () => {
    const pi = await startBusySession();
    const [endUnit, endLint] = [pi.startTool("bash", "npm test"), pi.startTool("run_tests")];
    endUnit(true);
    endLint(false);
    pi.startTurn();
    await runTool(pi, "read");
    expect(await getOutcome(pi)).toEqual(["error"]);
  });

  it("counts if a script caught its failure", async () => {
    const pi = await startBusySession();
    const endScript = pi.startTool("codemode");
    pi.startTool("bash", { command: "npm test", parent: endScript.id })(true);
    endScript();
    expect(await getOutcome(pi)).toEqual(["error"]);
  });

  it("counts in the run that background work wakes", async () => {
    const pi = await startRun(await startSettledParent());
    await runTests(pi, true);
    await runTool(pi, "read");
    pi.finishRun();
    await advanceTime(5000);
    setBusy(pi, "child", false);
    expect(await getOutcome(await startRun(pi))).toEqual(["error"]);
  });
});

it.each([
  ["uses no tool", [], "error"],
  ["uses another tool", ["read"], "success"],
])(
  "a task whose batch failed, and whose woken run %s, ends in its true outcome",
  async (_name, toolNames, expected) => {
    const pi = await startBusySession();
    setBusy(pi, "child", true);
    await runTool(pi, "bash", { command: "make", fails: true });
    pi.finishRun();
    await advanceTime(5000);
    setBusy(pi, "child", false);
    await startRun(pi);
    for (const name of toolNames) await runTool(pi, name);
    pi.finishRun();
    await advanceTime(5000);
    expect(getOutcomes()).toEqual(["error", expected]);
  },
);

it("a prompt during background work reads the settings again", async () => {
  const pi = await startSettledParent();
  pi.process.saveSettings({ reactions: "off" });
  await runTool(await startRun(pi), "edit");
  expect(getShownReactions().at(-1)).toBe("idle");
});

it("minRunSeconds does not count a dialog that precedes the run", async () => {
  const pi = await startSession({ saved: { reactions: "quiet", minRunSeconds: 20 } });
  const closeDialog = pi.openDialog("editor");
  await advanceTime(30_000);
  closeDialog();
  (await startRun(pi)).finishRun();
  await advanceTime(1000);
  expect(getOutcomes()).toEqual(["idle"]);
});
