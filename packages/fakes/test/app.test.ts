import { allowedReactions } from "@open-pets/client";
import { describe, expect, test } from "vitest";
import { appVersions } from "../src/app/app.ts";
import { createTestApp } from "./test-app.ts";

describe("the envelope", () => {
  const createReactRequest = (params) => ({ method: "pet.react", params: { reaction: "idle", ...params } });
  const createAcquireRequest = (requestedPetId) => ({ method: "lease.acquire", params: { requestedPetId } });

  test.each([
    [{ params: { pad: "x".repeat(16 * 1024) } }, null, "invalid_request"],
    [{ id: "" }, null, "invalid_request"],
    [{ id: "x".repeat(121) }, null, "invalid_request"],
    [{ version: 2 }, null, "invalid_version"],
    [{ version: undefined }, null, "invalid_version"],
    [{ token: "other" }, null, "invalid_token"],
    [{ token: undefined }, null, "invalid_token"],
    [{ method: "pet.feed" }, null, "unknown_method"],
    [{ method: "constructor" }, null, "unknown_method"],
    [createReactRequest({ reaction: "dancing" }), "1", "invalid_params"],
    [createReactRequest({ leaseId: null }), "1", "invalid_params"],
    [createReactRequest({ leaseId: "" }), "1", "invalid_params"],
    [createReactRequest({ leaseId: "x" }), "1", "unknown_lease"],
    [createAcquireRequest("a\u0001"), "1", "invalid_params"],
    [createAcquireRequest("a/b"), "1", "invalid_params"],
    [createAcquireRequest("é".repeat(65)), "1", "invalid_params"],
  ])("is rejected with the same error as in the app (case %#)", (fields, id, code) => {
    const { app, sendEnvelope } = createTestApp({ version: appVersions.v4 });
    expect(sendEnvelope(fields)).toEqual({ id, ok: false, error: { code, message: expect.any(String) } });
    expect(app.shown).toEqual([]);
  });

  test("has no size limit on 5.x", () => {
    expect(createTestApp().sendEnvelope({ params: { pad: "x".repeat(20_000) } })).toMatchObject({ ok: true });
  });

  test("may have null params and an id of 120 characters", () => {
    expect(createTestApp().sendEnvelope({ id: "x".repeat(120), params: null })).toMatchObject({ ok: true });
  });
});

test("on 5.x, pet.say checks only the length in UTF-16 units, line breaks and NUL", () => {
  const isAccepted = (message) => createTestApp().sendEnvelope({ method: "pet.say", params: { message } }).ok;
  expect([" ", "🐈".repeat(71), "a\rb", "a\0b"].filter(isAccepted)).toEqual([]);
  const accepted = ["🐈".repeat(70), "const a", "/a/b", "www.x", "my password"];
  expect(accepted.filter(isAccepted)).toEqual(accepted);
});

test("on 4.x, pet.say also rejects what resembles code, a URL, a path or a secret", () => {
  const isAccepted = (message) =>
    createTestApp({ version: appVersions.v4 }).sendEnvelope({ method: "pet.say", params: { message } }).ok;
  const rejected = [
    " ",
    "x".repeat(141),
    "a\nb",
    "let me see",
    "a => b",
    "www.x",
    "/a/b",
    "a/b//",
    "C:\\x",
    "myTOKENs",
  ];
  expect([...rejected, "begin RSA private key"].filter(isAccepted)).toEqual([]);
  const accepted = ["Let me see", ` ${"x".repeat(140)} `, "HTTP:x", "and/or", "~/notes", "BEGIN PRIVATE KEY"];
  expect(accepted.filter(isAccepted)).toEqual(accepted);
});

describe("the screen on 4.x", () => {
  const createV4App = (settings) => createTestApp({ version: appVersions.v4, ...settings });
  const busyReactions = ["thinking", "working", "editing", "running", "testing", "waiting"];

  test.each(allowedReactions.filter((name) => name !== "idle"))(
    "keeps the badge of %s for its duration",
    (reaction) => {
      const { app, callMethod, advanceClock } = createV4App();
      callMethod("pet.react", { reaction });
      advanceClock(busyReactions.includes(reaction) ? 119_999 : 3999);
      expect(app.getScreenState().badge).toBe(reaction);
      advanceClock(1);
      expect(app.getScreenState()).toMatchObject({ badge: undefined, pose: "idle" });
    },
  );

  test("ends an outcome's pose before its badge expires", () => {
    const { app, callMethod, advanceClock } = createV4App();
    callMethod("pet.react", { reaction: "success" });
    expect(app.getNextExpiry()).toBe(1700);
    advanceClock(1700);
    expect(app.getScreenState()).toMatchObject({ badge: "success", pose: "idle" });
  });

  test("clears the badge for idle and for a message without a reaction, and both show a bubble", () => {
    const { app, callMethod } = createV4App();
    callMethod("pet.react", { reaction: "testing" });
    callMethod("pet.react", { reaction: "idle" });
    expect(app.getScreenState()).toEqual({ pose: "idle", bubble: { reaction: "idle" } });
    callMethod("pet.react", { reaction: "testing" });
    callMethod("pet.say", { message: "Hello" });
    expect(app.getScreenState()).toEqual({ pose: "idle", bubble: { message: "Hello" } });
  });

  test("keeps the bubble's message on a reaction, and restarts its timer", () => {
    const { app, callMethod, advanceClock } = createV4App();
    callMethod("pet.say", { message: "Hello" });
    advanceClock(3000);
    callMethod("pet.react", { reaction: "working" });
    advanceClock(3000);
    expect(app.getScreenState().bubble.message).toBe("Hello");
    advanceClock(1000);
    callMethod("pet.react", { reaction: "editing" });
    expect(app.getScreenState().bubble).toEqual({ reaction: "editing" });
  });

  test("shows nothing while paused, and a reaction un-hides the pet", () => {
    const { app, callMethod } = createV4App({ paused: true, visible: false });
    expect(callMethod("pet.react", { reaction: "working" })).toMatchObject({ shown: false, reason: "paused" });
    expect(callMethod("status")).toMatchObject({ paused: true, defaultPetVisible: false });
    app.paused = false;
    callMethod("pet.react", { reaction: "idle" });
    expect(callMethod("status")).toMatchObject({ paused: false, defaultPetVisible: true });
  });

  test("is empty after a restart, and the old token is rejected", () => {
    const { app, callMethod, sendEnvelope } = createV4App();
    const { token } = app;
    callMethod("pet.react", { reaction: "working" });
    app.restart();
    expect(app.getScreenState()).toEqual({ pose: "idle" });
    expect(sendEnvelope({ token }).error.code).toBe("invalid_token");
  });
});
