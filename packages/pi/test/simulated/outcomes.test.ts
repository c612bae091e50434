import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  getShownReactions,
  runTool,
  startBusySession,
  startSession,
} from "./helpers.ts";
import { simulation } from "./simulation.ts";

describe("a run's outcome", () => {
  it.each([
    ["stop", false, undefined, "success"],
    ["length", false, undefined, "error"],
    ["error", false, false, "error"],
    ["aborted", false, undefined, "idle"],
    ["error", true, undefined, "idle"],
    ["error", false, true, "idle"],
  ])("with stopReason %s, signal %s and aborted %s is %s", async (stopReason, isSignalAborted, aborted, outcome) => {
    const pi = await startBusySession();
    if (isSignalAborted) pi.pressEscape();
    pi.endAttempt(stopReason);
    pi.settleRun(aborted);
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", outcome]);
  });

  it.each([[undefined], [[]], [[null]]])(
    "with messages %j, after an unnamed tool, is not success",
    async (messages) => {
      const pi = await startBusySession();
      await runTool(pi, undefined);
      pi.emitEvent("agent_end", { messages });
      pi.settleRun();
      await advanceTime();
      expect(getShownReactions()).toEqual(["thinking", "working", "idle"]);
    },
  );

  it("after an abort during a tool is one idle, even if Pi then quits", async () => {
    const pi = await startBusySession();
    const end = pi.startTool("bash", "sleep 100");
    await advanceTime();
    pi.pressEscape();
    end(true);
    pi.finishRun("error");
    await advanceUntilSettled(pi.shutdown());
    expect(getShownReactions()).toEqual(["thinking", "running", "idle"]);
  });

  it.each([
    [true, ["thinking", "success"]],
    [false, ["thinking", "error", "thinking", "success"]],
  ])("after a retry, where agent_settled exists: %s", async (settles, expected) => {
    const pi = await startBusySession({ emitsAgentSettled: settles });
    pi.endAttempt("error");
    await advanceTime(2000);
    pi.sendPrompt();
    await advanceTime();
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(expected);
  });
});

describe("a run followed by another run", () => {
  it.each([
    [190, ["thinking", "working", "thinking", "success"]],
    [210, ["thinking", "working", "success", "thinking", "success"]],
  ])("after %s ms shows %j", async (gapMs, expected) => {
    const pi = await startBusySession();
    await runTool(pi, "read");
    pi.finishRun();
    await advanceTime(gapMs);
    pi.sendPrompt();
    await advanceTime();
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(expected);
  });
});

describe("a search without matches", () => {
  it.each([
    ["grep -r TODO .", ["thinking", "running", "success"]],
    ["make && grep ok log", ["thinking", "running", "error", "error"]],
  ])("as %s shows %j", async (command, expected) => {
    const pi = await startBusySession();
    await runTool(pi, "bash", { command, fails: true });
    pi.finishRun();
    await advanceTime(2000);
    expect(getShownReactions()).toEqual(expected);
  });
});

describe("compaction", () => {
  it.each([
    ["manual", "done", "success"],
    ["manual", "failed", "error"],
    ["manual", "cancelled", "idle"],
    ["threshold", "done", "idle"],
  ])("outside a run that is %s and %s ends in %s", async (reason, result, outcome) => {
    const pi = await startSession();
    const end = pi.startCompaction(reason);
    await advanceTime();
    end(result);
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["working", outcome]);
  });

  it("within a run has no reaction", async () => {
    const pi = await startBusySession();
    pi.startCompaction("overflow")("failed");
    await advancePastOutcomeDelay();
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "success"]);
  });

  it.each([
    ["succeeds", (end) => end("done"), "success"],
    ["fails", (end) => end("failed"), "error"],
    ["is cancelled by the user", (end) => end("cancelled"), "idle"],
    [
      "is declined by an extension",
      (_end, pi) => pi.emitEvent("session_compact_failed", { reason: "threshold", aborted: true }),
      "success",
    ],
  ])("after the run's last response determines the outcome, if it %s", async (_name, finish, outcome) => {
    const pi = await startBusySession();
    pi.endAttempt();
    finish(pi.startCompaction("threshold"), pi);
    pi.settleRun(false);
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", outcome]);
  });

  it("that is rejected before it starts is an error", async () => {
    (await startSession()).emitEvent("session_compact_failed", { reason: "manual", aborted: false });
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["error"]);
  });

  it.each([
    ["0.84.2", []],
    ["0.84.3", ["working"]],
    ["0.100.0", ["working"]],
  ])("has a reaction only if Pi reports failed compactions (Pi %s)", async (piVersion, expected) => {
    simulation.piVersion = piVersion;
    (await startSession()).startCompaction();
    await advanceTime();
    expect(getShownReactions()).toEqual(expected);
  });
});
