import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  exitPi,
  getPose,
  getShownReactions,
  runSlashCommand,
  runTool,
  startBusySession,
  startRun,
} from "./helpers.ts";
import { simulation } from "./simulation.ts";

const shop = { saved: { label: "Shop" } };
const getBubbleText = () => simulation.desktop.app.getScreenState().bubble?.message;
const listPhrases = () => simulation.desktop.requests.flatMap(({ message }) => message ?? []);

describe.each(["local", "remote"])("on a %s desktop", (location) => {
  const pairIfRemote = () => location === "remote" && Object.assign(process.env, simulation.desktop.pairRemoteClient());

  it.each(["all", "quiet"])("a label names the question and the outcome, with reactions %s", async (reactions) => {
    pairIfRemote();
    const pi = await startBusySession({ saved: { label: "Shop", reactions } });
    const closeDialog = pi.openDialog();
    await advanceTime();
    expect([getPose(), getBubbleText()]).toEqual(["waiting", "Shop needs you"]);
    closeDialog();
    await advanceTime();
    expect(getBubbleText()).toBe(reactions === "all" ? "Thinking" : "Working");
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect([getShownReactions().at(-1), getBubbleText()]).toEqual(["success", "Shop is done"]);
  });

  it("the reaction shows with bubbles off", async () => {
    pairIfRemote();
    simulation.desktop.app.speechBubblesEnabled = false;
    const pi = await startBusySession(shop);
    const closeDialog = pi.openDialog();
    await advanceTime();
    expect(getPose()).toBe("waiting");
    closeDialog();
    await advanceTime();
    expect(getPose()).toBe("thinking");
    pi.finishRun();
    await advanceTime(30_000);
    expect(getPose()).toBe("idle");
    expect(
      simulation.desktop.requests.map(({ reaction }) => reaction).filter((name) => name === "success"),
    ).toHaveLength(1);
  });
});

it("nothing is spoken without a label", async () => {
  const pi = await startBusySession();
  pi.openDialog()();
  pi.finishRun("error");
  await advanceTime(1000);
  expect([getShownReactions().at(-1), listPhrases()]).toEqual(["error", []]);
});

it("a tool's error does not name the label, and a failed run does", async () => {
  const pi = await startBusySession(shop);
  await runTool(pi, "read", { fails: true });
  expect(listPhrases()).toEqual([]);
  pi.finishRun("error");
  await advanceTime(2000);
  expect(listPhrases()).toEqual(["Shop ran into a problem"]);
});

it("without the say scope, the reactions show, and speech is tried once", async () => {
  Object.assign(process.env, simulation.desktop.pairRemoteClient(["status", "react"]));
  const pi = await startBusySession(shop);
  const closeDialog = pi.openDialog();
  await advanceTime();
  closeDialog();
  await advanceTime();
  pi.finishRun();
  await advancePastOutcomeDelay();
  expect(getShownReactions()).toEqual(["thinking", "waiting", "thinking", "success"]);
  expect(listPhrases()).toHaveLength(1);
});

describe("a label's phrase does not stay over", () => {
  it("another session's status", async () => {
    await startBusySession();
    (await startBusySession(shop)).finishRun();
    await advanceTime(2800);
    expect([getPose(), getBubbleText()]).toEqual(["thinking", "Thinking"]);
  });

  it("the run of a Pi that starts after its own has exited", async () => {
    const pi = await startBusySession({ ...shop, mode: "print" });
    pi.finishRun();
    await advanceUntilSettled(exitPi(pi));
    await advanceTime(1000);
    await startBusySession({ mode: "print" });
    expect(getBubbleText()).toBe("Thinking");
  });

  it("the idle after its process is killed", async () => {
    const pi = await startBusySession(shop);
    await startBusySession().then((other) => other.finishRun("aborted"));
    pi.openDialog();
    await advanceTime();
    pi.process.kill();
    await advanceTime(1000);
    expect([getPose(), getBubbleText()]).toEqual(["idle", "Resting"]);
  });

  it("the user's own reaction", async () => {
    const pi = await startBusySession(shop);
    pi.finishRun();
    await advancePastOutcomeDelay();
    await runSlashCommand(pi, "react celebrating");
    expect(getBubbleText()).toBe("Hooray!");
  });
});

it("speech stops once the bubble has closed", async () => {
  const pi = await startBusySession(shop);
  pi.finishRun();
  await advanceTime(14_000);
  await startRun(pi);
  expect([getPose(), listPhrases()]).toEqual(["thinking", ["Shop is done"]]);
});

it("two labelled sessions that end at once are each named, one after the other", async () => {
  const sessions = [await startBusySession(shop), await startBusySession({ saved: { label: "Blog" } })];
  for (const pi of sessions) pi.finishRun();
  await advanceTime(2000);
  expect(listPhrases()).toEqual(["Shop is done"]);
  await advanceTime(1000);
  expect(listPhrases()).toEqual(["Shop is done", "Blog is done"]);
});

it("a question that opens while a remote desktop is paused names the label on resume", async () => {
  Object.assign(process.env, simulation.desktop.pairRemoteClient());
  const pi = await startBusySession(shop);
  simulation.desktop.app.paused = true;
  pi.openDialog();
  await advanceTime(2000);
  simulation.desktop.app.paused = false;
  await advanceTime(3000);
  expect([getPose(), getBubbleText()]).toEqual(["waiting", "Shop needs you"]);
});

it("a phrase that a hidden pet took is replaced too", async () => {
  const pi = await startBusySession(shop);
  simulation.desktop.app.visible = false;
  const closeDialog = pi.openDialog();
  await advanceTime();
  closeDialog();
  await advanceTime();
  simulation.desktop.app.visible = true;
  expect(getBubbleText()).toBe("Thinking");
});
