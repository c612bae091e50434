import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  getBadge,
  getShownReactions,
  getTimerCount,
  runTool,
  startBusySession,
  startSession,
} from "./helpers.ts";

describe("a dialog outside a run", () => {
  it.each([
    [1900, []],
    [2100, ["waiting", "idle"]],
  ])("that is open for %s ms shows %j", async (openMs, expected) => {
    const close = (await startSession()).openDialog("select");
    await advanceTime(openMs);
    close();
    await advanceTime(3000);
    expect(getShownReactions()).toEqual(expected);
    expect(getTimerCount()).toBe(0);
  });

  it("sends no idle when followed by another dialog or by a run", async () => {
    const pi = await startSession();
    for (const kind of ["confirm", "input"]) {
      const close = pi.openDialog(kind);
      await advanceTime(3000);
      close();
      await advanceTime();
    }
    pi.sendPrompt();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["waiting", "thinking"]);
  });

  it("that outlasts its run defers the outcome until it closes", async () => {
    const pi = await startBusySession();
    const close = pi.openDialog();
    await advanceTime();
    pi.finishRun();
    await advanceTime(5000);
    close();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "waiting", "success"]);
  });
});

describe("a custom UI", () => {
  it("of a second permission gate is a dialog, regardless of the first gate's duration", async () => {
    const pi = await startBusySession();
    pi.startTool("bash", "rm -r build");
    const close = pi.openDialog("custom");
    await advanceTime(30_000);
    close();
    await advanceTime();
    pi.openDialog("custom");
    await advanceTime();
    expect(getBadge()).toBe("waiting");
  });

  it("is not a dialog outside a tool call", async () => {
    const pi = await startSession();
    pi.openDialog("custom");
    await advanceTime(3000);
    pi.sendPrompt();
    await advanceTime();
    await runTool(pi, "edit");
    expect(getShownReactions()).toEqual(["thinking", "editing"]);
  });

  it.each([
    ["bash", "npm test", 1, 0],
    ["run_tests", undefined, 0, 3000],
    ["subagent", undefined, 5, 3000],
  ])("that the user opens while %s executes is not a dialog", async (name, command, updateCount, delayMs) => {
    const pi = await startBusySession();
    const { id } = pi.startTool(name, { command });
    for (let count = 0; count < updateCount; count++) pi.emitEvent("tool_execution_update", { toolCallId: id });
    await advanceTime(delayMs);
    pi.openDialog("custom");
    await advanceTime();
    expect(getShownReactions()).not.toContain("waiting");
  });

  it.each([
    ["question", 0],
    ["deploy", 30_000],
    ["bash", 3000],
  ])("that %s or its permission gate opens after %s ms is a dialog until the call ends", async (name, delayMs) => {
    const pi = await startBusySession();
    const end = pi.startTool(name, { command: "ls" });
    await advanceTime(delayMs);
    pi.openDialog("custom");
    await advanceTime();
    expect(getBadge()).toBe("waiting");
    end();
    await advanceTime();
    expect(getBadge()).toBeOneOf(["working", "running"]);
  });
});
