import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  getBadge,
  getShownReactions,
  getTimerCount,
  loadPi,
  runSlashCommand,
  startBusySession,
  startSession,
} from "./helpers.ts";
import { simulation } from "./simulation.ts";

describe("/tree", () => {
  it.each([
    ["done", "success"],
    ["failed", "error"],
    ["cancelled", "idle"],
  ])("with a summary that is %s ends in %s", async (result, outcome) => {
    const endNavigation = (await startSession()).startTreeNavigation();
    await advanceTime(6000);
    endNavigation(result);
    await advanceTime(1000);
    expect(getShownReactions()).toEqual(["working", outcome]);
    await advanceTime(10_000);
    expect(getTimerCount()).toBe(0);
  });

  it.each([
    ["without a summary", false, {}],
    ["on a host that counts as idle while it summarizes", true, { isIdle: () => true }],
  ])("shows nothing %s", async (_name, userWantsSummary, contextOverrides) => {
    const endNavigation = (await startSession({ contextOverrides })).startTreeNavigation(userWantsSummary);
    await advanceTime(1000);
    endNavigation();
    await advanceTime(1000);
    expect(getShownReactions()).toEqual([]);
  });
});

describe("an unknown host", () => {
  it("shows no compaction, whose failure it may not report", async () => {
    simulation.piVersion = undefined;
    (await startSession()).startCompaction();
    await advanceTime(1000);
    expect(getShownReactions()).toEqual([]);
  });

  it.each([
    ["becomes idle", () => true, 1000, "success"],
    ["has no isIdle", undefined, 1000, "success"],
    ["never becomes idle", () => false, 601_000, "idle"],
  ])("that emits no agent_settled ends its run if it %s", async (_name, isIdle, delayMs, outcome) => {
    (await startBusySession({ contextOverrides: { isIdle } })).endAttempt();
    await advanceTime(delayMs);
    expect(getShownReactions().at(-1)).toBe(outcome);
  });

  it("works without an event bus", async () => {
    (await startBusySession({ apiOverrides: { events: undefined } })).finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "success"]);
  });
});

describe("oh-my-pi", () => {
  const agentDirectory = "/omp/agent";

  function createHost(kind = "main") {
    const state = { canStartTurn: true, jobTypes: [] };
    const options = {
      emitsAgentSettled: false,
      guardPayloads: false,
      apiOverrides: { pi: { getAgentDir: () => agentDirectory } },
      contextOverrides: {
        signal: undefined,
        agent: { kind },
        canStartTurn: () => state.canStartTurn,
        getAsyncJobSnapshot: () => ({ running: state.jobTypes.map((type) => ({ type })) }),
      },
    };
    return { state, options };
  }
  const endLoop = (pi, fields = {}, stopReason = "stop") =>
    pi.emitEvent("agent_end", { messages: [{ role: "assistant", stopReason }], ...fields });
  const pause = { willContinue: true, awaitingAsyncWork: true };

  it("has no handler for session_before_compact, which would disable its background compaction", () => {
    expect(loadPi(createHost().options).handlers.has("session_before_compact")).toBe(false);
  });

  it("names the settings file in its agent directory", async () => {
    const output = await runSlashCommand(await startSession(createHost().options), "set");
    expect(output.replaceAll("\\", "/")).toContain(`${agentDirectory}/openpets.json`);
  });

  it.each([
    ["aborted", ["thinking", "running", "idle"]],
    ["stop", ["thinking", "running", "error", "error"]],
  ])("after a failed tool and stopReason %s shows %j", async (stopReason, expected) => {
    const pi = await startBusySession(createHost().options);
    const endTool = pi.startTool("bash", "sleep 100");
    await advanceTime();
    endTool(true);
    await advanceTime(100);
    endLoop(pi, {}, stopReason);
    await advanceTime(5000);
    expect(getShownReactions()).toEqual(expected);
  });

  it.each([
    [false, "success"],
    [true, "error"],
  ])("after an approval with approved: %s, a failed call gives %s", async (approved, outcome) => {
    const pi = await startBusySession(createHost().options);
    const endTool = pi.startTool("edit");
    pi.emitEvent("tool_approval_requested", { approvalId: "a", toolCallId: endTool.id });
    await advanceTime();
    expect(getBadge()).toBe("waiting");
    pi.emitEvent("tool_approval_resolved", { approvalId: "a", toolCallId: endTool.id, approved });
    endTool(true);
    endLoop(pi);
    await advanceTime(5000);
    expect(getShownReactions().at(-1)).toBe(outcome);
  });

  it.each([
    ["its job has ended", [], "success"],
    ["the user ends the pause", ["task"], "idle"],
  ])("ends a run that waits for a background task when %s", async (_name, remainingJobTypes, outcome) => {
    const { state, options } = createHost();
    const pi = await startBusySession(options);
    state.jobTypes = ["bash", "task"];
    endLoop(pi, pause);
    await advanceTime(60_000);
    state.jobTypes = remainingJobTypes;
    endLoop(pi);
    await advanceTime(5000);
    expect(getShownReactions()).toEqual(["thinking", "working", outcome]);
  });

  it("treats a marked session as a sub-agent, and any other as top-level", async () => {
    const main = await startSession(createHost().options);
    for (const kind of ["sub", "main"]) {
      endLoop(await startBusySession({ ...createHost(kind).options, mode: "print", inside: main.process }));
      await advanceTime(1000);
      expect(getShownReactions()).toEqual(["thinking", kind === "sub" ? "idle" : "success"]);
    }
  });

  it("ends an automatic compaction in idle", async () => {
    const { state, options } = createHost();
    const pi = await startSession(options);
    state.canStartTurn = false;
    for (const type of ["auto_compaction_start", "session.compacting", "session_compact", "auto_compaction_end"]) {
      pi.emitEvent(type);
      await advanceTime(1000);
    }
    expect(getShownReactions()).toEqual(["working", "idle"]);
  });
});
