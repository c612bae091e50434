import { describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  getBadge,
  getDefaultPetId,
  getShownReactions,
  getTimerCount,
  loadPi,
  runSlashCommand,
  startBusySession,
  startSession,
} from "./helpers.ts";
import { simulation } from "./simulation.ts";

const foxOptions = { saved: { pet: "Fox" } };
const poolOptions = { saved: { pet: "pool" } };
const getApp = () => simulation.desktop.app;
const getRequests = (method) => simulation.desktop.requests.filter((request) => request.method === method);

it("acquires no lease by default", async () => {
  const pi = loadPi();
  pi.startSession();
  await advanceTime(20_000);
  expect(simulation.desktop.requests.map(({ method }) => method)).toEqual(["pet.react"]);
});

describe("a named pet", () => {
  it.each(["fox", " FOX ", "Snow Owl", "snow_owl"])(
    "is resolved from %j, and requested without a process id",
    async (pet) => {
      loadPi({ saved: { pet } }).startSession();
      await advanceTime();
      const requestedPetId = /owl/i.test(pet) ? "snow-owl" : "fox";
      expect(getRequests("lease.acquire")).toEqual([
        { method: "lease.acquire", requestedPetId, at: expect.any(Number) },
      ]);
      expect(getShownReactions(requestedPetId)).toEqual(["waving"]);
    },
  );

  it("keeps its lease while idle and between sessions, and releases it on quit", async () => {
    const pi = await startSession(foxOptions);
    await advanceTime(600_000);
    await advanceUntilSettled(pi.shutdown("reload"));
    await advanceTime(6000);
    const next = await startBusySession({ inside: pi.process });
    expect(getShownReactions("fox")).toEqual(["thinking"]);
    await advanceUntilSettled(next.shutdown());
    expect(getApp().windowEvents.map(({ open }) => open)).toEqual([true, false]);
    expect(getTimerCount()).toBe(0);
  });

  it("is released if no session starts after a reload", async () => {
    await advanceUntilSettled((await startSession(foxOptions)).shutdown("reload"));
    await advanceTime(20_000);
    expect(getApp().windows).toEqual([]);
    expect(getTimerCount()).toBe(0);
  });

  it("is left to expire if it has just shown an outcome", async () => {
    const pi = await startBusySession({ ...foxOptions, mode: "print" });
    pi.finishRun();
    await advanceUntilSettled(pi.shutdown());
    expect(getBadge("fox")).toBe("success");
    expect(getTimerCount()).toBe(0);
  });

  it.each([
    ["sleep", () => getApp().simulateSleep(), 5100],
    ["restart", () => simulation.desktop.restart(), 3000],
  ])("is leased again with the current state after the app's %s", async (_name, endLeases, timeoutMs) => {
    await startBusySession(foxOptions);
    endLeases();
    await advanceTime(timeoutMs);
    expect(getBadge("fox")).toBe("thinking");
    expect(getApp().leases).toHaveLength(1);
    expect(getShownReactions(getDefaultPetId())).toEqual([]);
  });

  it("is leased again while Pi is idle, after the app was unavailable", async () => {
    await startSession(foxOptions);
    simulation.desktop.restart();
    simulation.desktop.setBehavior("unavailable");
    await advanceTime(60_000);
    simulation.desktop.setBehavior(0);
    await advanceTime(5100);
    expect([getApp().windows, getShownReactions()]).toEqual([["fox"], []]);
  });

  it("shows an outcome after its lease has expired", async () => {
    const pi = await startBusySession(foxOptions);
    getApp().simulateSleep();
    pi.finishRun();
    await advanceTime(400);
    expect(getBadge("fox")).toBe("success");
  });

  it("is shared by two sessions, and independent of the default pet", async () => {
    (await startBusySession(foxOptions)).openDialog();
    await startBusySession(foxOptions);
    await startBusySession();
    expect([getBadge("fox"), getBadge()]).toEqual(["waiting", "thinking"]);
  });

  it("can be selected during a run, which resets the default pet to idle", async () => {
    const pi = await startBusySession();
    pi.process.saveSettings(foxOptions.saved);
    await runSlashCommand(pi, "status");
    expect([getShownReactions(getDefaultPetId()), getShownReactions("fox")]).toEqual([
      ["thinking", "idle"],
      ["thinking"],
    ]);
    pi.process.saveSettings({});
    await runSlashCommand(pi, "status");
    expect([getApp().windows, getBadge()]).toEqual([[], "thinking"]);
  });

  it("is not leased for status in print mode, or with reactions off", async () => {
    expect(await runSlashCommand(await startSession({ ...foxOptions, mode: "print" }), "status")).toContain("pet Fox");
    await startBusySession({ saved: { pet: "fox", reactions: "off" } });
    expect(getApp().windowEvents).toEqual([]);
  });

  it("needs no lease if it is the app's default pet", async () => {
    const pi = await startBusySession({ saved: { pet: "Biscuit" } });
    expect([getRequests("lease.acquire"), getBadge()]).toEqual([[], "thinking"]);
    expect(await runSlashCommand(pi, "status")).not.toContain("default pet is used");
  });

  it("stays visible after /openpets test in print mode", async () => {
    const pi = await startSession({ ...foxOptions, mode: "print" });
    await runSlashCommand(pi, "test");
    await advanceUntilSettled(pi.shutdown());
    expect(getBadge("fox")).toBe("waving");
  });

  it("is released by /openpets off, and leased again by /openpets on", async () => {
    const pi = await startBusySession(foxOptions);
    await runSlashCommand(pi, "off");
    expect([getApp().windows, getShownReactions()]).toEqual([[], ["thinking", "idle"]]);
    await runSlashCommand(pi, "on");
    expect(getBadge("fox")).toBe("thinking");
  });

  it("does not delay exit when the desktop hangs", async () => {
    simulation.desktop.setBehavior("hang");
    const pi = await startBusySession(foxOptions);
    await advanceTime(400);
    const pendingShutdown = pi.shutdown();
    await advanceTime(500);
    await pendingShutdown;
    expect([simulation.desktop.inFlightCount, getTimerCount()]).toEqual([0, 0]);
  });
});

describe("the pool", () => {
  it("assigns each session a pet, and a sub-agent its parent's pet", async () => {
    getApp().pool = ["fox", "snow-owl"];
    const parent = await startSession(poolOptions);
    await startBusySession({ ...poolOptions, mode: "print", parent: parent.process });
    expect([getApp().windows, getBadge("fox")]).toEqual([["fox"], "thinking"]);
    await startBusySession(poolOptions);
    expect(getShownReactions("snow-owl")).toEqual(["thinking"]);
  });

  it("does not repeat lease.acquire after a lost response", async () => {
    getApp().pool = ["fox", "snow-owl"];
    simulation.desktop.queuedBehaviors = [0, 2500];
    await startBusySession(poolOptions);
    await advanceTime(10_000);
    expect([getApp().leases.length, getBadge()]).toEqual([1, "thinking"]);
  });

  it("does not repeat lease.acquire during a run, which would leave the default pet busy", async () => {
    const pi = await startBusySession(poolOptions);
    getApp().pool = ["fox"];
    await runSlashCommand(pi, "status");
    pi.finishRun();
    await advancePastOutcomeDelay();
    expect(getShownReactions(getDefaultPetId())).toEqual(["thinking", "success"]);
  });

  it("repeats lease.acquire on the next run", async () => {
    const pi = await startSession(poolOptions);
    getApp().pool = ["fox"];
    pi.sendPrompt();
    await advanceTime();
    expect(getShownReactions("fox")).toEqual(["thinking"]);
  });
});

it.each([
  ["missing", "unicorn", () => {}, /not installed/],
  ["broken", "crab", () => {}, /is broken/],
  ["from an empty pool", "pool", () => {}, /pool is empty/],
  ["from an old app", "pool", () => Object.assign(getApp(), { version: "3.0.0" }), /too old/],
  [
    "from a full pool",
    "pool",
    () => Object.assign(getApp(), { pool: ["fox"] }) && startSession(poolOptions),
    /pool is full/,
  ],
])(
  "a pet that is %s falls back to the default pet, and status reports the reason",
  async (_name, pet, arrange, expectedStatus) => {
    await arrange();
    const initialLeaseCount = getApp().leases.length;
    const pi = await startBusySession({ saved: { pet } });
    expect(getShownReactions(getDefaultPetId())).toEqual(["thinking"]);
    expect(await runSlashCommand(pi, "status")).toMatch(expectedStatus);
    expect(getApp().leases).toHaveLength(initialLeaseCount);
  },
);

it("a pet that the user closed falls back to the default pet, and stays closed", async () => {
  const pi = await startSession(foxOptions);
  getApp().dismissPet("fox");
  for (let run = 0; run < 2; run++) {
    pi.sendPrompt();
    await advancePastOutcomeDelay();
    pi.finishRun();
    await advanceTime(20_000);
  }
  expect(getShownReactions(getDefaultPetId())).toEqual(["thinking", "success", "thinking", "success"]);
  expect(getApp().windows).toEqual([]);
  expect(await runSlashCommand(pi, "status")).toMatch(/closed the chosen pet/);
});

it("selecting a closed pet during a run reopens it, and resets the default pet to idle", async () => {
  const pi = await startSession(foxOptions);
  getApp().dismissPet("fox");
  pi.sendPrompt();
  await advancePastOutcomeDelay();
  await runSlashCommand(pi, "set pet fox");
  expect([getShownReactions(getDefaultPetId()), getShownReactions("fox")]).toEqual([
    ["thinking", "idle"],
    ["thinking"],
  ]);
});

it("a run that starts during a change of leader asks for the pool pet that the old leader freed", async () => {
  simulation.desktop.app.pool = ["fox"];
  const leader = await startSession({ saved: { pet: "pool" } });
  await startSession();
  const pi = await startSession({ saved: { pet: "pool" } });
  pi.process.latencyMs = 10;
  await advanceUntilSettled(leader.shutdown());
  pi.sendPrompt();
  await advanceTime(1000);
  expect(getShownReactions("fox")).toEqual(["thinking"]);
});
