import { expect, test } from "vitest";
import { createTestApp } from "./test-app.ts";

/** `sendRemote` simulates one connection, and returns the result or the error code. */
function createRemoteApp(scopes = undefined) {
  const { app, advanceClock } = createTestApp();
  const client = app.remote.pairClient(scopes);
  function sendRemote(fields = {}) {
    const envelope = { id: "1", protocol: "openpets-remote", version: 1, token: client.token, method: "status" };
    const { result, error } = app.remote.handleRequest(JSON.stringify({ ...envelope, ...fields }));
    return result ?? error.code;
  }
  return { app, advanceClock, client, sendRemote };
}

const sayRequest = { method: "pet.say", params: { message: "Hi", reaction: "waving" } };

test("status has no version or pet name, and content goes to the default pet", () => {
  const { app, client, sendRemote } = createRemoteApp();
  const status = sendRemote({ clientId: client.id });
  expect(status.defaultPet).toEqual({ id: "hoodie-cat-motion", builtIn: true, broken: false });
  expect(status).not.toHaveProperty("appVersion");
  expect(sendRemote(sayRequest)).toEqual({ shown: true, reaction: "waving" });
  app.paused = true;
  expect(sendRemote({ method: "pet.react", params: { reaction: "idle" } })).toEqual({ shown: false, reaction: "idle" });
  expect(app.shown).toMatchObject([{ pet: "hoodie-cat-motion", message: "Hi" }]);
});

test.each([
  [{ protocol: "openpets-ipc" }, "invalid_request"],
  [{ padding: "x".repeat(4096) }, "invalid_request"],
  [{ token: "x".repeat(42) }, "invalid_request"],
  [{ clientId: "a b" }, "invalid_request"],
  [{ version: 2 }, "invalid_version"],
  [{ method: "pets.list" }, "unknown_method"],
  [{ token: "x".repeat(43) }, "unauthorized"],
  [{ clientId: "other" }, "unauthorized"],
  [{ params: { leaseId: "1" } }, "invalid_params"],
  [{ method: "pet.react", params: { reaction: "idle", leaseId: "1" } }, "invalid_params"],
  [{ method: "pet.say", params: { message: "a\nb" } }, "invalid_params"],
])("rejects an invalid request (case %#)", (fields, code) => {
  const { app, sendRemote } = createRemoteApp();
  expect([sendRemote(fields), app.shown]).toEqual([code, []]);
});

test.each([
  [["react", "say"], {}],
  [["status", "react"], sayRequest],
  [["status", "say"], sayRequest],
])("a client with the scopes %j is forbidden to send %j", (scopes, fields) => {
  expect(createRemoteApp(scopes).sendRemote(fields)).toBe("forbidden");
});

test("a revoked client is unauthorized", () => {
  const { app, sendRemote } = createRemoteApp();
  app.remote.clients = [];
  expect(sendRemote()).toBe("unauthorized");
});

test("admits 30 connections, rejected ones included, in a fixed window of 60 s from the first", () => {
  const { advanceClock, sendRemote } = createRemoteApp();
  const countAdmitted = () => Array.from({ length: 40 }, () => sendRemote()).filter(({ ok }) => ok).length;
  advanceClock(10_000);
  sendRemote({ version: 2 });
  advanceClock(59_999);
  expect([countAdmitted(), sendRemote()]).toEqual([29, "rate_limited"]);
  advanceClock(1);
  expect(countAdmitted()).toBe(30);
});
