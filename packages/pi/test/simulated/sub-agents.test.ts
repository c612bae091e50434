import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  exitPi,
  getShownReactions,
  runSlashCommand,
  runTool,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";
import { simulation } from "./simulation.ts";

describe("a sub-agent", () => {
  async function startParentAndSubAgent(child = {}, saved = {}) {
    const parent = await startBusySession({ saved });
    const end = parent.startTool("subagent");
    await advanceTime();
    const subAgent = await startBusySession({ mode: "print", parent: parent.process, ...child });
    return { parent, subAgent, end };
  }

  it.each(["print", "rpc"])("in mode %s keeps the pet busy after its parent, and ends in idle", async (mode) => {
    const { parent, subAgent } = await startParentAndSubAgent({ mode });
    await runTool(subAgent, "edit");
    parent.finishRun();
    await advanceTime(3000);
    subAgent.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["success", "editing", "idle"]);
  });

  it("that ends first shows nothing", async () => {
    const { subAgent } = await startParentAndSubAgent();
    subAgent.finishRun();
    await advanceUntilSettled(subAgent.shutdown());
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual([]);
  });

  it("that ends just after its parent keeps the parent's outcome", async () => {
    const { parent, subAgent } = await startParentAndSubAgent();
    parent.finishRun("error");
    await advanceTime(100);
    subAgent.finishRun();
    await advanceTime(10_000);
    expect(getShownReactions()).toEqual(["error"]);
  });

  it("that opens a dialog shows waiting", async () => {
    (await startParentAndSubAgent({ mode: "rpc" })).subAgent.openDialog();
    await advanceTime();
    expect(getShownReactions()).toEqual(["waiting"]);
  });

  it.each([
    ["is in the terminal UI", { mode: "tui" }],
    ["has a parent that exited", { env: { OPENPETS_PI_STARTER: "999" } }],
    ["has an invalid parent pid", { env: { OPENPETS_PI_STARTER: "1e99" } }],
  ])("is a top-level session if it %s", async (_name, child) => {
    (await startParentAndSubAgent(child)).subAgent.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "success"]);
  });

  it.each(["off", "quiet"])("inherits its parent's reactions setting %s", async (reactions) => {
    const { subAgent } = await startParentAndSubAgent({}, { reactions });
    subAgent.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual([]);
  });

  it("can run in its parent's process, and does not suppress the session after /new", async () => {
    const parent = await startBusySession();
    parent.startTool("subagent");
    await advanceTime();
    const child = await startBusySession({ inside: parent.process, mode: "print" });
    await runTool(child, "edit");
    expect(getShownReactions()).toEqual([]);
    await advanceUntilSettled(parent.shutdown("new"));
    await startBusySession({ inside: parent.process });
    expect(getShownReactions()).toEqual(["thinking"]);
  });

  it("that outlives its parent in Pi's CLI is not the parent of the next session", async () => {
    const parent = await startSession({ title: "pi" });
    await startBusySession({ inside: parent.process, mode: "print" });
    await advanceUntilSettled(parent.shutdown("new"));
    (await startBusySession({ inside: parent.process })).finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toContain("success");
  });

  it("with its own process ids obeys its parent's /openpets off", async () => {
    const parent = await startSession();
    await runSlashCommand(parent, "off");
    (await startBusySession({ mode: "print", parent: parent.process, pidNamespace: "pid:[2]" })).finishRun();
    await advanceTime(10_000);
    expect(simulation.desktop.requests).toEqual([]);
  });

  it("is a top-level session if an embedding program creates it outside a tool call", async () => {
    const a = await startSession({ mode: "print" });
    const b = await startSession({ mode: "print", inside: a.process });
    (await startRun(a)).startTool("bash", "sleep 100");
    (await startRun(b)).finishRun();
    await advanceTime(3000);
    expect(getShownReactions().slice(-2)).toEqual(["success", "running"]);
  });
});

describe("a session in the terminal UI with PI_SUBAGENT_CHILD=1", () => {
  const env = { PI_SUBAGENT_CHILD: "1" };

  describe.each([true, false])("that inherits its parent's environment: %s", (inheritsEnv) => {
    it.each(["all", "quiet"])("is a sub-agent until its parent exits, with reactions %s", async (reactions) => {
      const parent = await startBusySession({ saved: { reactions } });
      const child = await startBusySession({ env, parent: inheritsEnv ? parent.process : undefined });
      child.finishRun();
      await advanceTime(5000);
      expect(getShownReactions()).toEqual([]);
      await advanceUntilSettled(exitPi(parent));
      (await startRun(child)).finishRun();
      await advancePastOutcomeDelay();
      expect(getShownReactions().slice(-2)).toEqual(["thinking", "success"]);
    });
  });

  it("is a sub-agent even if the leader takes seconds to list the sessions", async () => {
    const parent = await startBusySession();
    parent.process.suspend();
    const child = await startSession({ env });
    await advanceTime(2000);
    parent.process.resume();
    await advanceTime(1000);
    await startRun(child);
    child.finishRun();
    await advanceTime(5000);
    expect(getShownReactions()).toEqual([]);
  });

  it("is a top-level session if no other is open", async () => {
    const pi = await startBusySession({ env });
    await advanceTime(1000);
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions().slice(-2)).toEqual(["thinking", "success"]);
  });

  it("is a top-level session if the parent that it inherited has exited", async () => {
    await startSession();
    (await startBusySession({ env: { ...env, OPENPETS_PI_STARTER: "999" } })).finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "success"]);
  });
});

it("a marked child without its parent's environment obeys a busy parent's off, beside another busy window", async () => {
  const other = await startBusySession();
  await startBusySession({ saved: { reactions: "off" } });
  await startBusySession({ env: { PI_SUBAGENT_CHILD: "1" } });
  other.finishRun();
  await advanceTime(5000);
  expect(getShownReactions()).toEqual(["success"]);
});
