import { describe, expect, test } from "vitest";
import { appVersions } from "../src/app/app.ts";
import { createTestApp } from "./test-app.ts";

describe("a Motion pet", () => {
  test("keeps a busy pose through badge expiry, a wave and speech", () => {
    const { app, callMethod, advanceClock } = createTestApp();
    callMethod("pet.react", { reaction: "editing" });
    advanceClock(120_000);
    expect(app.getScreenState()).toEqual({ pose: "editing" });
    callMethod("pet.react", { reaction: "waving" });
    callMethod("pet.say", { message: "Hi" });
    advanceClock(4000);
    expect(app.getScreenState()).toEqual({ pose: "editing" });
  });

  test.each(["idle", "success", "error", "celebrating"])("loses its pose and alert on %s", (reaction) => {
    const { app, callMethod, advanceClock } = createTestApp();
    callMethod("pet.react", { reaction: "waiting" });
    callMethod("pet.react", { reaction });
    advanceClock(5000);
    expect(app.getScreenState()).toEqual({ pose: "idle" });
  });

  test("raises the alert on each waiting; a click or a busy reaction clears it, and a wave does not", () => {
    const { app, callMethod } = createTestApp();
    const alerts = ["waiting", "waving", "click", "waiting", "thinking"].map((action) => {
      if (action === "click") app.clickPet();
      else callMethod("pet.react", { reaction: action });
      return app.getScreenState().alert;
    });
    expect(alerts).toEqual([true, true, undefined, true, undefined]);
  });
});

test.each([
  [appVersions.v4, undefined],
  [appVersions.v5, true],
])("on %s, the alert of a waiting Classic pet is %s", (version, alert) => {
  const { app, callMethod } = createTestApp({ version, defaultPetId: "fox" });
  callMethod("pet.react", { reaction: "waiting" });
  expect(app.getScreenState().alert).toBe(alert);
});

describe("the user's settings on 5.x", () => {
  test("a paused pet displays no alert, and with bubbles off no notice", () => {
    const { app, callMethod } = createTestApp({ speechBubblesEnabled: false });
    callMethod("pet.react", { reaction: "waiting" });
    app.paused = true;
    expect(app.getScreenState()).toEqual({ pose: "waiting" });
  });

  test("a pause hides the badge and drops reactions, and resuming displays the earlier state", () => {
    const { app, callMethod } = createTestApp();
    callMethod("pet.react", { reaction: "testing" });
    app.paused = true;
    expect(callMethod("pet.react", { reaction: "error" })).toMatchObject({ shown: false, reason: "paused" });
    expect(app.getScreenState()).toEqual({ pose: "testing", bubble: {} });
    app.paused = false;
    expect(app.getScreenState()).toMatchObject({ pose: "testing", badge: "testing" });
  });

  test("a hidden pet stays hidden and gives no reason, but takes the reaction", () => {
    const { app, callMethod } = createTestApp({ visible: false });
    expect(callMethod("pet.react", { reaction: "editing" })).toEqual({ ok: true, reaction: "editing", shown: false });
    expect(callMethod("status")).toMatchObject({ defaultPetVisible: false, openDefaultPetOnLaunch: false });
    expect([app.getScreenState(), app.shown]).toEqual([undefined, []]);
    app.visible = true;
    expect(app.getScreenState().pose).toBe("editing");
  });

  test("with bubbles off, pet.say is disabled, and only its reaction's pose is displayed", () => {
    const { app, callMethod } = createTestApp({ speechBubblesEnabled: false });
    const result = callMethod("pet.say", { message: "Hi", reaction: "testing" });
    expect(result).toMatchObject({ shown: false, reason: "disabled" });
    expect(app.getScreenState()).toEqual({ pose: "testing" });
    expect(callMethod("status").speechBubblesEnabled).toBe(false);
  });

  test("a custom name appears in pets.list only", () => {
    const { app, callMethod } = createTestApp();
    app.getPet("builtin").customName = "Tom";
    app.getPet("fox").customName = "Rex";
    expect(callMethod("pets.list").pets.slice(0, 2)).toMatchObject([{ displayName: "Tom" }, { displayName: "Rex" }]);
    expect(callMethod("status").defaultPet.displayName).toBe("Biscuit");
    expect(callMethod("lease.acquire", { requestedPetId: "fox" }).actualTargetPetName).toBe("Fox");
  });
});

test.each([
  ["success", undefined, 5000],
  ["idle", undefined, 4000],
  ["idle", "x".repeat(100), 7000],
])("the bubble of %s with message %s lasts %i ms", (reaction, message, durationMs) => {
  const { app, callMethod, advanceClock } = createTestApp();
  callMethod(message ? "pet.say" : "pet.react", { reaction, message });
  advanceClock(durationMs - 1);
  expect(app.getScreenState().bubble).toEqual({ reaction, message });
  advanceClock(1);
  expect(app.getScreenState().bubble).toBeUndefined();
});

test.each([
  [appVersions.v4, "builtin"],
  [appVersions.v5, "builtin"],
  [appVersions.v5, "hoodie-cat-motion"],
])("on %s, a lease of %s yields the default pet without a fallbackReason", (version, requestedPetId) => {
  const { callMethod } = createTestApp({ version, defaultPetId: "fox" });
  const lease = callMethod("lease.acquire", { requestedPetId });
  expect(lease).toMatchObject({ actualTargetPetId: "fox", usingDefaultPet: true, fallbackReason: undefined });
});

test("pets.list has no companion fields on 4.x, and exceeds 16 KiB with 100 pets on 5.x", () => {
  const { app, callMethod } = createTestApp({ version: appVersions.v4 });
  expect(callMethod("pets.list").pets[0]).toEqual({
    id: "builtin",
    displayName: "Biscuit",
    builtIn: true,
    broken: false,
  });
  app.version = appVersions.v5;
  expect(callMethod("pets.list").pets[0]).toMatchObject({ id: app.defaultPetId, visible: true, format: "motion" });
  app.pets = Array.from({ length: 100 }, (_, index) => ({ ...app.getPet("fox"), id: `fox-${index}` }));
  expect(JSON.stringify(callMethod("pets.list")).length).toBeGreaterThan(16 * 1024);
});

describe("a borrowed companion", () => {
  /** Leases the pet, and leaves it in the `editing` pose with no bubble. */
  function createBusyCompanion({ requestedPetId = "otter", visible = true } = {}) {
    const testApp = createTestApp();
    testApp.app.getPet("otter").visible = visible;
    const acquireLease = () => testApp.callMethod("lease.acquire", { requestedPetId }).leaseId;
    const leaseId = acquireLease();
    const sendReaction = (reaction) => testApp.callMethod("pet.react", { reaction, leaseId });
    sendReaction("editing");
    testApp.advanceClock(4000);
    const releaseLease = (id = leaseId) => testApp.callMethod("lease.release", { leaseId: id });
    return { ...testApp, acquireLease, sendReaction, releaseLease };
  }

  test.each([
    [3999, "editing"],
    [4000, "idle"],
  ])("released %i ms after success stays on the desktop in the pose %s", (delayMs, pose) => {
    const { app, sendReaction, releaseLease, advanceClock } = createBusyCompanion();
    sendReaction("success");
    advanceClock(delayMs);
    releaseLease();
    expect(app.getScreenState("otter")).toMatchObject({ pose, badge: undefined });
    expect(app.windowEvents).toEqual([]);
  });

  test("has a whole sequence of overlapping reactions undone, by the release of its last lease only", () => {
    const { app, acquireLease, sendReaction, releaseLease, advanceClock } = createBusyCompanion();
    const secondLeaseId = acquireLease();
    sendReaction("testing");
    advanceClock(3000);
    sendReaction("idle");
    releaseLease();
    expect(app.getScreenState("otter").pose).toBe("idle");
    releaseLease(secondLeaseId);
    expect(app.getScreenState("otter")).toEqual({ pose: "editing" });
  });

  test("keeps its last reaction if the lease expires", () => {
    const { app, sendReaction, advanceClock } = createBusyCompanion();
    sendReaction("idle");
    advanceClock(20_000);
    expect([app.leases, app.getScreenState("otter")]).toEqual([[], { pose: "idle" }]);
  });

  test("is not involved in a lease of the default pet, whose release undoes nothing", () => {
    const { app, sendReaction, releaseLease } = createBusyCompanion({ requestedPetId: "builtin" });
    sendReaction("idle");
    releaseLease();
    expect(app.getScreenState().pose).toBe("idle");
  });

  test("hides again if it was hidden, and returns with the undone pose on its next lease", () => {
    const { app, callMethod, acquireLease, sendReaction, releaseLease } = createBusyCompanion({ visible: false });
    expect(callMethod("pets.list").pets.at(-1)).toMatchObject({ id: "otter", visible: false });
    sendReaction("idle");
    releaseLease();
    expect(app.getScreenState("otter")).toBeUndefined();
    acquireLease();
    expect(app.getScreenState("otter").pose).toBe("editing");
  });

  test("is no longer visible after the user closes it", () => {
    const { app, callMethod, sendReaction } = createBusyCompanion();
    app.dismissPet("otter");
    expect(sendReaction("idle")).toMatchObject({ shown: false, reason: "dismissed" });
    expect(callMethod("pets.list").pets.at(-1)).toMatchObject({ id: "otter", visible: false });
  });
});
