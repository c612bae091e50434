// What the user does in the app, and how slowly it answers.

import { describe, expect, it, vi } from "vitest";
import {
  advanceTime,
  advanceUntilSettled,
  exitPi,
  getBadge,
  getPose,
  getRequestedReactions,
  getShownReactions,
  getTimerCount,
  runSlashCommand,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { simulation } from "./simulation.ts";

const getApp = () => simulation.desktop.app;
const countRequests = (method) => simulation.desktop.requests.filter((request) => request.method === method).length;

describe.each([
  ["paused", (isSuppressed) => Object.assign(getApp(), { paused: isSuppressed })],
  ["hidden", (isSuppressed) => Object.assign(getApp(), { visible: !isSuppressed })],
])("a pet that is %s", (_name, setSuppressed) => {
  it.each([
    [3000, "success"],
    [600_000, "idle"],
  ])("when its run ends, and returns after %s ms, gets %s within 5 s", async (durationMs, expected) => {
    const pi = await startBusySession();
    setSuppressed(true);
    pi.finishRun();
    await advanceTime(durationMs);
    setSuppressed(false);
    await advanceTime(5000);
    expect(getShownReactions()).toEqual(["thinking", expected]);
    expect([getPose(), getTimerCount()]).toEqual(["idle", 0]);
  });

  it("when two runs end gets one request per retry", async () => {
    const sessions = [await startBusySession(), await startBusySession()];
    setSuppressed(true);
    for (const pi of sessions) pi.finishRun();
    await advanceTime(9000);
    expect(getRequestedReactions().filter((reaction) => reaction === "success")).toHaveLength(3);
  });

  it("when a question opens shows waiting within 5 s of its return", async () => {
    const pi = await startBusySession();
    setSuppressed(true);
    pi.openDialog();
    await advanceTime(61_000);
    setSuppressed(false);
    await advanceTime(5000);
    expect(getShownReactions()).toEqual(["thinking", "waiting"]);
  });

  it.each(["stop", "aborted"])(
    "for a whole run that ends with %s is idle on its return, without polling",
    async (stopReason) => {
      setSuppressed(true);
      (await startBusySession()).finishRun(stopReason);
      await advanceTime(11_000);
      expect(getTimerCount()).toBe(0);
      setSuppressed(false);
      expect(getPose()).toBe("idle");
    },
  );
});

it.each(["status", "test"])("/openpets %s refers to the tray for a hidden pet", async (input) => {
  const pi = await startSession();
  getApp().visible = false;
  expect(await runSlashCommand(pi, input)).toContain("Show it from the tray");
});

it("/openpets test succeeds on app 4, which shows a hidden pet but may report it as not shown", async () => {
  const pi = await startSession();
  Object.assign(getApp(), { version: "4.1.0", visible: false });
  const handleRequest = getApp().handleRequest.bind(getApp());
  vi.spyOn(getApp(), "handleRequest").mockImplementationOnce((line) => ({
    ...handleRequest(line),
    result: { shown: false },
  }));
  expect(await runSlashCommand(pi, "test")).toContain("The greeting was shown");
});

it("/openpets test reports that bubbles are off", async () => {
  getApp().speechBubblesEnabled = false;
  expect(await runSlashCommand(await startSession(), "test")).toContain("bubbles are switched off");
});

describe("a chosen Motion pet", () => {
  const options = { saved: { pet: "otter" } };

  it.each([
    ["/openpets off", (pi) => pi.runCommand("off")],
    ["quitting", exitPi],
  ])("that was on the desktop stays idle after %s during a long command", async (_name, stopRun) => {
    getApp().getPet("otter").visible = true;
    const pi = await startBusySession(options);
    pi.startTool("bash", "sleep 100");
    await advanceTime(30_000);
    await advanceUntilSettled(stopRun(pi));
    await advanceTime(30_000);
    expect([getPose("otter"), getApp().leases]).toEqual(["idle", []]);
  });

  it.each([
    ["quit", (pi) => advanceUntilSettled(exitPi(pi))],
    ["quit just before a sleep", (pi) => advanceUntilSettled(exitPi(pi)).then(() => getApp().simulateSleep())],
    ["was killed", (pi) => pi.process.kill()],
  ])("that was hidden is idle in the next Pi, after one %s during a long command", async (_name, stopPi) => {
    const pi = await startBusySession(options);
    await advanceTime(30_000);
    await stopPi(pi);
    await advanceTime(30_000);
    await startSession(options);
    await advanceTime(100);
    expect(getPose("otter")).toBe("idle");
  });

  it("is idle after a sleep undoes its outcome", async () => {
    const pi = await startBusySession(options);
    await advanceTime(31_000);
    pi.finishRun();
    await advanceTime(1000);
    getApp().simulateSleep();
    await advanceTime(5000);
    expect(getPose("otter")).toBe("idle");
  });

  it("is idle if its run is aborted just after a sleep", async () => {
    const pi = await startBusySession(options);
    await advanceTime(30_000);
    getApp().simulateSleep();
    pi.finishRun("aborted");
    await advanceTime(1000);
    expect(getPose("otter")).toBe("idle");
  });
});

it("choosing the built-in pet while another is the default reports why that cannot work", async () => {
  const { displayName } = getApp().defaultPet;
  getApp().defaultPetId = "fox";
  expect(await runSlashCommand(await startSession(), `set pet ${displayName}`)).toContain("only as the default pet");
});

it("a closed pet returns with the command that status names, and no setting changes", async () => {
  const pi = await startSession({ saved: { pet: "fox" } });
  getApp().dismissPet("fox");
  await startRun(pi);
  await advanceTime(200);
  await runSlashCommand(pi, /bring it back, run \/openpets (\w+)/.exec(await runSlashCommand(pi, "status"))[1]);
  expect([getApp().windows, disk.readFile(pi.process.settingsPath)]).toEqual([["fox"], '{"pet":"fox"}']);
});

it("a renamed pet has its new name in status and pets", async () => {
  getApp().getPet("fox").customName = "Rusty";
  const pi = await startSession({ saved: { pet: "fox" } });
  for (const input of ["status", "pets"]) expect(await runSlashCommand(pi, input)).toContain("Rusty");
});

it("a renamed default pet has its new name in status and pets", async () => {
  getApp().defaultPet.customName = "Rusty";
  const pi = await startSession();
  for (const input of ["status", "pets"]) expect(await runSlashCommand(pi, input)).toContain("Rusty");
});

it("a follower can choose and list one of 100 pets", async () => {
  for (let index = 0; index < 100; index++)
    getApp().pets.push({ id: `pet-${index}`, displayName: `Pet ${index}`, builtIn: false, broken: false });
  network.chunkBytes = 4096;
  await startSession();
  const pi = await startBusySession({ saved: { pet: "pet-99" } });
  expect(getBadge("pet-99")).toBe("thinking");
  expect(await runSlashCommand(pi, "pets")).toContain("* Pet 99");
});

it.each([
  ["a sleep", () => getApp().simulateSleep()],
  ["a restart", () => simulation.desktop.restart()],
])("two windows keep their pool pets after %s", async (_name, endLeases) => {
  const options = { saved: { pet: "pool" } };
  getApp().pool = ["fox", "snow-owl"];
  const first = await startSession(options);
  await advanceTime(2000);
  (await startBusySession(options)).openDialog();
  await startRun(first);
  await advanceTime(4000);
  endLeases();
  await advanceTime(6000);
  expect([getBadge("fox"), getBadge("snow-owl")]).toEqual(["thinking", "waiting"]);
});

it.each([
  ["default", 600, 0],
  ["fox", 600, 1],
  ["fox", 1900, 1],
])("pet %s shows each reaction once if the app answers after %s ms", async (pet, latencyMs, acquireCount) => {
  simulation.desktop.setBehavior(latencyMs);
  const pi = await startBusySession({ saved: { pet } });
  await advanceTime(8000);
  pi.finishRun();
  await advanceTime(35_000);
  expect(getShownReactions(pet === "fox" ? pet : undefined).filter((reaction) => reaction !== "waving")).toEqual([
    "thinking",
    "success",
  ]);
  expect(countRequests("lease.acquire")).toBe(acquireCount);
});

it("a hidden pet returns with the current state, even if it showed that before it was hidden", async () => {
  const pi = await startBusySession();
  getApp().visible = false;
  const closeDialog = pi.openDialog();
  await advanceTime(1000);
  closeDialog();
  await advanceTime(1000);
  getApp().visible = true;
  await advanceTime(5000);
  expect(getPose()).toBe("thinking");
});
