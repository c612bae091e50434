import { describe, expect, it } from "vitest";
import openPets from "../../src/extension.ts";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  getShownReactions,
  getTimerCount,
  loadPi,
  runSlashCommand,
  runTool,
  startBusySession,
  startSession,
} from "./helpers.ts";
import { disk } from "./os/disk.ts";

async function runFullSession(pi) {
  for (const action of [pi.startSession, pi.sendPrompt, pi.finishRun]) {
    action();
    await advanceTime();
  }
  await advanceUntilSettled(pi.shutdown());
}

const fullSessionReactions = ["waving", "thinking", "success"];

describe("a new session", () => {
  it("sends idle and one waving, and ignores the previous session's late events", async () => {
    const previous = await startBusySession();
    await advanceUntilSettled(previous.shutdown());
    previous.settleRun();
    previous.startSession();
    previous.sendPrompt();
    const pi = loadPi({ inside: previous.process });
    pi.startSession();
    await advanceTime();
    pi.startSession();
    await advanceTime(100);
    expect(getShownReactions()).toEqual(["thinking", "idle", "waving"]);
    expect(getTimerCount()).toBe(0);
  });

  it("tracks a run that is already in progress", async () => {
    const pi = loadPi();
    const [onStart] = pi.handlers.get("session_start");
    onStart({}, { mode: "tui", hasUI: true, cwd: "/project", signal: new AbortController().signal });
    await advanceTime();
    await runTool(pi, "edit");
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["thinking", "editing", "success"]);
  });
});

describe("two copies", () => {
  const loadAsOtherCopy = (api) => {
    globalThis[Symbol.for("@open-pets/pi/process")].firstCopy = "file:///another/extension.js";
    openPets(api);
  };

  it("react once, and register one command", async () => {
    const pi = loadPi({ factories: [openPets, loadAsOtherCopy] });
    await runFullSession(pi);
    expect(getShownReactions()).toEqual(fullSessionReactions);
    expect(pi.commands.map(({ name }) => name)).toEqual(["openpets"]);
  });

  it("work when Pi loaded the first copy and then discarded it", async () => {
    const pi = loadPi({ inside: loadPi().process, factories: [loadAsOtherCopy, loadAsOtherCopy] });
    await runFullSession(pi);
    expect(getShownReactions()).toEqual(fullSessionReactions);
    expect(pi.commands.map(({ name }) => name)).toEqual(["openpets"]);
  });
});

describe("off and on", () => {
  it("off clears a busy pet and sends nothing more, and on sends the current state", async () => {
    const pi = await startBusySession();
    expect(await runSlashCommand(pi, "off")).toMatch(/reactions are off/);
    pi.startTool("edit");
    await advanceTime(200_000);
    expect(getShownReactions()).toEqual(["thinking", "idle"]);
    expect(await runSlashCommand(pi, "on")).toMatch(/reactions are on/);
    expect(getShownReactions()).toEqual(["thinking", "idle", "editing"]);
  });

  it("persists for the next session of the process", async () => {
    const pi = await startSession();
    await runSlashCommand(pi, "off");
    await advanceUntilSettled(pi.shutdown());
    await runFullSession(loadPi({ inside: pi.process }));
    expect(getShownReactions()).toEqual([]);
  });

  it.each(["off", " OFF\r", "0"])("starts off with OPENPETS_PI=%j, and commands still work", async (value) => {
    process.env.OPENPETS_PI = value;
    const pi = await startBusySession();
    expect(await runSlashCommand(pi, "status")).toMatch(/reactions are off, because OPENPETS_PI/);
    await runSlashCommand(pi, "test");
    await runSlashCommand(pi, "on");
    await advanceTime(4000);
    expect(getShownReactions()).toEqual(["waving", "thinking"]);
  });
});

describe("settings", () => {
  it("are reloaded before the next run's first reaction", async () => {
    const pi = await startSession();
    pi.process.saveSettings({ reactions: "off" });
    disk.latenciesMs.set("openpets.json", 300);
    pi.sendPrompt();
    await advanceTime(1000);
    pi.finishRun();
    await advanceTime(1000);
    expect(getShownReactions()).toEqual([]);
  });

  it.each([
    ["off", []],
    ["all", ["thinking"]],
  ])("that are slow to read defer every reaction until loaded (reactions: %s)", async (reactions, expected) => {
    disk.latenciesMs.set("openpets.json", 5000);
    await startBusySession({ saved: { reactions } });
    await advanceTime(4900);
    expect(getShownReactions()).toEqual([]);
    await advanceTime(200);
    expect(getShownReactions()).toEqual(expected);
  });
});

describe("quiet", () => {
  const saved = { reactions: "quiet" };

  it.each([
    ["stop", false, ["success"]],
    ["stop", true, ["error"]],
    ["error", false, ["error"]],
    ["aborted", false, []],
  ])("for stopReason %s and last tool failed %s, shows only %j", async (stopReason, fails, expected) => {
    const pi = loadPi({ saved });
    pi.startSession();
    await advanceTime();
    pi.sendPrompt();
    await runTool(pi, "read", { fails: true });
    await runTool(pi, "edit", { fails });
    await advanceTime(130_000);
    pi.finishRun(stopReason);
    await advanceTime(2000);
    await advanceUntilSettled(pi.shutdown());
    expect(getShownReactions()).toEqual(expected);
  });

  it.each([
    ["stop", "success"],
    ["aborted", "idle"],
  ])("replaces waiting with working once after a dialog, and clears it on %s", async (stopReason, expectedLast) => {
    const pi = await startBusySession({ saved });
    const close = pi.openDialog();
    await advanceTime();
    close();
    await runTool(pi, "edit");
    await advanceTime(100_000);
    pi.finishRun(stopReason);
    await advancePastOutcomeDelay();
    expect(getShownReactions()).toEqual(["waiting", "working", expectedLast]);
  });

  it.each([
    ["Pi quits", (pi) => pi.shutdown()],
    ["reactions are switched off", (pi) => pi.runCommand("off")],
  ])("clears the working reaction after a dialog when %s", async (_name, stop) => {
    const pi = await startBusySession({ saved });
    const close = pi.openDialog();
    await advanceTime();
    close();
    await advanceTime();
    await advanceUntilSettled(stop(pi));
    expect(getShownReactions()).toEqual(["waiting", "working", "idle"]);
  });
});
