import { expect, test } from "vitest";
import { isAllowedRequest } from "../src/runner/request-allowlist.ts";

const serializeRequest = (method, params, extraFields = {}) =>
  `${JSON.stringify({ id: crypto.randomUUID(), version: 1, token: "t", method, params, ...extraFields })}\n`;

test.each([
  [serializeRequest("pet.react", { reaction: "idle", leaseId: "l" }), true],
  [serializeRequest("lease.acquire", {}), true],
  [serializeRequest("lease.acquire", { sessionNonce: "n" }), false],
  [serializeRequest("pet.react", { reaction: "idle", message: "m" }), false],
  [serializeRequest("pets.install", {}), false],
  [serializeRequest("hello", {}, { pid: 1 }), false],
  [serializeRequest("hello", {}).replace('"token"', '"token":"first","token"'), false],
  [serializeRequest("hello", {}).repeat(2), false],
])("isAllowedRequest(%s) is %s", (payload, expected) => {
  expect(isAllowedRequest(payload)).toBe(expected);
});

test.each([
  ["pet.react", { reaction: "idle" }, true],
  ["pet.react", { reaction: "idle", leaseId: "l" }, false],
  ["pets.list", {}, false],
])("a remote %s with %j is allowed: %s, and never as a local request", (method, params, expected) => {
  const payload = serializeRequest(method, params, { protocol: "openpets-remote", clientId: "c" });
  expect(isAllowedRequest(payload, "remote")).toBe(expected);
  expect(isAllowedRequest(payload, "local")).toBe(false);
});
