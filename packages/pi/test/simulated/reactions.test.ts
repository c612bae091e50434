import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  clearRequestHistory,
  getShownReactions,
  loadPi,
  runTool,
  startBusySession,
  startSession,
} from "./helpers.ts";

describe("a run", () => {
  it("sends its outcome even if all events and the shutdown occur in one tick", async () => {
    const pi = loadPi();
    pi.startSession();
    pi.sendPrompt();
    pi.finishRun();
    await advanceUntilSettled(pi.shutdown());
    expect(getShownReactions()).toEqual(["success"]);
  });

  it("shows thinking for the whole first turn", async () => {
    await startBusySession();
    await advanceTime(50_000);
    expect(getShownReactions()).toEqual(["thinking"]);
  });

  it("holds a tool's reaction for 10 s after it ends, then shows working", async () => {
    const pi = await startBusySession();
    await runTool(pi, "edit");
    await advanceTime(9900);
    await runTool(pi, "write");
    await advanceTime(9900);
    expect(getShownReactions()).toEqual(["thinking", "editing"]);
    await advanceTime(200);
    expect(getShownReactions()).toEqual(["thinking", "editing", "working"]);
  });

  it("shows only the highest-priority open tool, also among tools that start in one tick", async () => {
    const pi = await startBusySession();
    const endCallbacks = [
      pi.startTool("read"),
      pi.startTool("bash", "ls"),
      pi.startTool("edit"),
      pi.startTool("bash", "npm test"),
    ];
    for (const end of endCallbacks.reverse()) {
      await advanceTime(2000);
      end();
    }
    expect(getShownReactions()).toEqual(["thinking", "testing", "editing", "running", "working"]);
  });

  it("handles parallel calls that share an id", async () => {
    const pi = await startBusySession();
    const endCallbacks = [pi.startTool("edit", { id: "" }), pi.startTool("edit", { id: "" })];
    endCallbacks[0]();
    endCallbacks[1](true);
    await advanceTime();
    expect(getShownReactions().at(-1)).toBe("error");
  });

  it("ignores OpenPets' own tools, even if they fail", async () => {
    const pi = await startBusySession();
    await runTool(pi, "openpets_say", { fails: true });
    await runTool(pi, "bash", { command: "openpets react waving", fails: true });
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "success"]);
  });

  it("shows waiting during a dialog, even over a held error, then restores the reaction", async () => {
    const pi = await startBusySession();
    await runTool(pi, "read", { fails: true });
    pi.startTool("edit");
    const close = pi.openDialog();
    await advanceTime();
    close();
    await advanceTime();
    expect(getShownReactions()).toEqual(["thinking", "working", "error", "waiting", "editing"]);
  });

  it("ignores tool and run-end events while Pi is idle", async () => {
    const pi = await startSession();
    await runTool(pi, "edit", { fails: true });
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual([]);
  });
});

describe("a failed tool", () => {
  it("is held for 1.5 s, and a later batch recovers the run", async () => {
    const pi = await startBusySession();
    await runTool(pi, "bash", { command: "ls", fails: true });
    const end = pi.startTool("edit");
    await advanceTime(1400);
    expect(getShownReactions()).toEqual(["thinking", "running", "error"]);
    await advanceTime(200);
    end();
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "running", "error", "editing", "success"]);
  });

  it("that ends an attempt is cleared by the next attempt's first batch", async () => {
    const pi = await startBusySession();
    pi.startTool("read")(true);
    pi.endAttempt("toolUse");
    pi.sendPrompt();
    await runTool(pi, "edit");
    pi.finishRun();
    await advanceTime(1600);
    expect(getShownReactions().at(-1)).toBe("success");
  });

  it("is not cleared by a tool of the same batch, or by an OpenPets tool", async () => {
    const pi = await startBusySession();
    pi.startTool("read")(true);
    await runTool(pi, "read");
    await runTool(pi, "openpets_say");
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions().at(-1)).toBe("error");
    await advanceTime(1500);
    expect(getShownReactions().slice(-2)).toEqual(["error", "error"]);
  });

  it.each([
    ["Pi exits", (pi) => advanceUntilSettled(pi.shutdown()), "success"],
    ["a new run starts", (pi) => pi.sendPrompt(), "thinking"],
  ])("is replaced immediately when %s", async (_name, action, expectedLast) => {
    const pi = await startBusySession();
    await runTool(pi, "read", { fails: true });
    await runTool(pi, "read");
    pi.finishRun();
    const startedAt = performance.now();
    await action(pi);
    await advanceTime();
    expect(getShownReactions().slice(-2)).toEqual(["error", expectedLast]);
    expect(performance.now() - startedAt).toBeLessThan(50);
  });
});

describe("a code-mode script", () => {
  async function runScript(pi, scriptFails) {
    const script = pi.startTool("codemode");
    for (const [name, command, fails] of [
      ["read", undefined, true],
      ["bash", "npm test", false],
    ]) {
      const end = pi.startTool(name, { command, parent: script.id });
      await advanceTime();
      end(fails);
      await advanceTime();
    }
    script(scriptFails);
    pi.startTurn();
    await advanceTime();
  }

  it.each([
    [false, ["thinking", "working", "testing", "success"]],
    [true, ["thinking", "working", "testing", "error", "error"]],
  ])("shows its nested calls, and shows error only if the script fails (%s)", async (fails, expected) => {
    const pi = await startBusySession();
    await runScript(pi, fails);
    pi.finishRun();
    await advanceTime(2000);
    expect(getShownReactions()).toEqual(expected);
  });

  it("shows working 10 s after its last nested call", async () => {
    const pi = await startBusySession();
    const end = pi.startTool("edit", { parent: pi.startTool("codemode").id });
    await advanceTime();
    end();
    await advanceTime(9900);
    expect(getShownReactions()).toEqual(["thinking", "editing"]);
    await advanceTime(200);
    expect(getShownReactions().at(-1)).toBe("working");
  });
});

describe("the rate limit", () => {
  it("allows three immediate changes, then one per 2 s to the current reaction", async () => {
    const pi = await startBusySession();
    for (const name of ["read", "edit", "read", "run_tests", "bash"]) await runTool(pi, name);
    pi.startTool("edit");
    await advanceTime(1900);
    expect(getShownReactions()).toEqual(["thinking", "working", "editing", "working"]);
    await advanceTime(100);
    expect(getShownReactions().slice(4)).toEqual(["editing"]);
  });

  it("allows at most 12 requests for 25 files in 9 s", async () => {
    const pi = await startBusySession();
    for (let file = 0; file < 25; file++)
      for (const name of ["read", "bash", "write"]) await runTool(pi, name).then(() => advanceTime(110));
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions().length).toBeLessThanOrEqual(12);
    expect(getShownReactions().at(-1)).toBe("success");
  });

  it("does not delay a dialog's start or end, an error or an outcome", async () => {
    const pi = await startBusySession();
    for (const name of ["read", "edit", "read", "edit"]) await runTool(pi, name);
    clearRequestHistory();
    const end = pi.startTool("run_tests");
    for (const action of [() => pi.openDialog(), () => pi.emitEvent("ui_prompt_end"), () => end(true, 1)]) {
      action();
      await advanceTime();
    }
    expect(getShownReactions()).toEqual(["waiting", "testing", "error"]);
  });
});

it.each([
  ["tui", ["waving"]],
  ["rpc", ["waving"]],
  [null, ["waving"]],
  ["print", []],
  ["json", []],
])("a session that opens and closes in the mode %s shows %j", async (mode, expected) => {
  const pi = loadPi({ mode });
  pi.startSession();
  await advanceTime();
  await advanceUntilSettled(pi.shutdown());
  expect(getShownReactions()).toEqual(expected);
});
