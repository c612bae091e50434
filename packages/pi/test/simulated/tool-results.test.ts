import { describe, expect, it } from "vitest";
import { advanceTime, getShownReactions, runTool, startBusySession } from "./helpers.ts";

/** Ends the run, and returns its outcome and whether any `error` was shown. */
async function finishRun(pi) {
  await advanceTime();
  pi.finishRun();
  await advanceTime(5000);
  return [getShownReactions().at(-1), getShownReactions().includes("error")];
}

const refusal = ["success", false];
const failure = ["error", true];
const reportProgress = (pi, { id }) => pi.emitEvent("tool_execution_update", { toolCallId: id });

describe("a call that fails after a dialog", () => {
  it.each([
    ["is refused if its gate blocked it", "edit", {}, refusal],
    ["is refused if it is a test command that never ran", "bash", {}, refusal],
    ["is refused if it asked the question itself", "deploy", { durationMs: 3010 }, refusal],
    ["failed if it was executed after the dialog", "edit", { durationMs: 2 }, failure],
    ["failed if it reported progress after the dialog", "bash", { hasProgress: true }, failure],
    ["failed if it went on for more than 1 s", "deploy", { delayMs: 1100 }, failure],
  ])("%s", async (_name, toolName, { durationMs, hasProgress, delayMs = 5 }, expected) => {
    const pi = await startBusySession();
    const endTool = pi.startTool(toolName, "npm test");
    const closeDialog = pi.openDialog();
    await advanceTime(3000);
    closeDialog();
    if (hasProgress) reportProgress(pi, endTool);
    await advanceTime(delayMs);
    endTool(true, durationMs);
    expect(await finishRun(pi)).toEqual(expected);
  });

  it("failed if it is a command that was already running", async () => {
    const pi = await startBusySession();
    const endTool = pi.startTool("bash", "make");
    reportProgress(pi, endTool);
    pi.openDialog()();
    endTool(true);
    expect(await finishRun(pi)).toEqual(failure);
  });

  it("is refused after a wait on the event bus", async () => {
    const pi = await startBusySession();
    const endTool = pi.startTool("review");
    for (const active of [true, false]) pi.emitBusEvent("herdr:blocked", { active });
    endTool(true);
    expect(await finishRun(pi)).toEqual(refusal);
  });

  it("does not undo a failed test run by being refused", async () => {
    const pi = await startBusySession();
    await runTool(pi, "bash", { command: "npm test", fails: true });
    const endTool = pi.startTool("bash", "npm test");
    pi.openDialog()();
    endTool(true);
    expect(await finishRun(pi)).toEqual(failure);
  });
});

it.each([
  ["grep -r x /", 5, 1000, undefined, "success"],
  ["grep -r x /", 1, 1000, undefined, "error"],
  ["grep -r x /", 1, 1000, 1001, "error"],
  ["grep -r x /", 1, 5000, 10, "success"],
  ["timeout 2 rg x /", undefined, 1000, undefined, "success"],
  ["timeout 2 rg x /", 60, 2000, undefined, "error"],
])(
  "%s with timeout %s, ending after %s ms with durationMs %s, gives %s",
  async (command, timeout, elapsedMs, durationMs, outcome) => {
    const pi = await startBusySession();
    const endTool = pi.startTool("bash", { command, timeout });
    await advanceTime(elapsedMs);
    endTool(true, durationMs);
    expect(await finishRun(pi)).toEqual([outcome, outcome === "error"]);
  },
);
