import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { FakeApp } from "../src/app/app.ts";
import { createTestApp } from "./test-app.ts";

const fox = { requestedPetId: "fox" };
const pool = ["crab", "fox", "gone", "snow-owl"];

test("a lease expires 15 s after its last heartbeat, and reactions don't extend it", () => {
  const { app, callMethod, advanceClock } = createTestApp();
  const { leaseId } = callMethod("lease.acquire", fox);
  advanceClock(14_999);
  expect(callMethod("lease.heartbeat", { leaseId })).toEqual({ leaseId, expiresAt: 29_999 });
  advanceClock(14_999);
  expect(callMethod("pet.react", { reaction: "testing", leaseId })).toMatchObject({ shown: true });
  expect([app.getScreenState("fox").badge, app.getScreenState().badge]).toEqual(["testing", undefined]);
  advanceClock(1);
  expect(callMethod("pet.react", { reaction: "idle", leaseId })).toBe("unknown_lease");
  expect(app.getScreenState("fox")).toBeUndefined();
});

test.each([
  ["sleep", (app: FakeApp) => app.simulateSleep()],
  ["restart", (app: FakeApp) => app.restart()],
])("%s ends a lease", (_label, trigger) => {
  const { app, callMethod } = createTestApp();
  const { leaseId } = callMethod("lease.acquire", fox);
  const status = callMethod("status", { leaseId });
  expect(status).toMatchObject({ ok: true, leaseActive: true, actualTargetPetName: "Fox", targetKind: "explicit" });
  expect(status).not.toHaveProperty("appVersion");
  trigger(app);
  expect(app.windows).toEqual([]);
  expect(callMethod("lease.heartbeat", { leaseId })).toBe("unknown_lease");
  expect(callMethod("lease.release", { leaseId })).toEqual({ released: false });
  expect(callMethod("status", { leaseId })).toMatchObject({ ok: false, appRunning: true, leaseActive: false });
});

test.each([
  ["Fox", {}, "invalid_pet_id"],
  ["wolf", {}, "pet_not_installed"],
  ["crab", {}, "pet_broken"],
  ["-fox", {}, "invalid_pet_id"],
  ["f".repeat(65), {}, "invalid_pet_id"],
  ["wolf", { defaultPetId: "crab" }, "pet_not_installed"],
  [" ", {}, undefined],
  [undefined, { pool: ["hoodie-cat-motion"] }, undefined],
  [undefined, { defaultPetId: "crab" }, "default_broken_fallback_builtin"],
  [undefined, {}, undefined],
  [undefined, { pool, version: "3.0.2" }, undefined],
])("requesting %s with %j yields a valid lease on the default pet", (requestedPetId, settings, fallbackReason) => {
  const { app, callMethod } = createTestApp(settings);
  const { leaseId, ...lease } = callMethod("lease.acquire", { requestedPetId });
  expect(lease).toMatchObject({ actualTargetPetName: "Biscuit", usingDefaultPet: true, fallbackReason });
  callMethod("pet.react", { reaction: "working", leaseId });
  callMethod("lease.release", { leaseId });
  expect(app.getScreenState().badge).toBe("working");
  expect(app.windowEvents).toEqual([]);
});

test("the pool assigns each usable pet once, and an abandoned lease keeps its pet for 20 s", () => {
  const { callMethod, advanceClock } = createTestApp({ pool });
  const acquirePet = () => callMethod("lease.acquire").actualTargetPetId;
  expect([acquirePet(), acquirePet(), acquirePet()]).toEqual(["fox", "snow-owl", "hoodie-cat-motion"]);
  advanceClock(19_999);
  expect(acquirePet()).toBe("hoodie-cat-motion");
  advanceClock(1);
  expect(acquirePet()).toBe("fox");
});

test("a lease is reused only if both clientPid and sessionNonce match", () => {
  const { callMethod } = createTestApp();
  const isLeaseReused = (params) => new Set([1, 2].map(() => callMethod("lease.acquire", params).leaseId)).size === 1;
  const paramSets = [{ clientPid: 1 }, { sessionNonce: "n" }, { clientPid: 1, sessionNonce: "n" }];
  expect(paramSets.map(isLeaseReused)).toEqual([false, false, true]);
});

test("a leased pet ignores pause, and stays dismissed until its last lease ends", () => {
  const { app, callMethod } = createTestApp({ paused: true });
  const acquireLease = () => ({ leaseId: callMethod("lease.acquire", fox).leaseId });
  const sendReaction = (lease) => callMethod("pet.react", { reaction: "working", ...lease });
  const first = acquireLease();
  expect(sendReaction(first).shown).toBe(true);
  app.dismissPet("fox");
  const second = acquireLease();
  callMethod("lease.release", first);
  expect(sendReaction(second)).toMatchObject({ shown: false, reason: "dismissed" });
  callMethod("lease.release", second);
  expect(sendReaction(acquireLease()).shown).toBe(true);
});

test("for any action sequence, a pet's window is open while leased, and closed 20 s later", async () => {
  const action = fc.oneof(
    fc.record({ requestedPetId: fc.constantFrom("fox", "snow-owl", "crab", undefined) }),
    fc.record({ method: fc.constantFrom("lease.heartbeat", "lease.release", "pet.react"), lease: fc.nat(4) }),
    fc.record({ durationMs: fc.nat(12_000) }),
  );
  await fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: "max" }), (actions) => {
      const { app, callMethod, advanceClock } = createTestApp({ pool });
      const leases = [];
      for (const step of actions) {
        if ("requestedPetId" in step) {
          leases.push({ ...callMethod("lease.acquire", { requestedPetId: step.requestedPetId }), remainingMs: 15_000 });
        }
        if ("durationMs" in step) {
          advanceClock(step.durationMs);
          for (const lease of leases) lease.remainingMs -= step.durationMs;
        }
        const lease = leases[step.lease];
        if (lease) {
          const result = callMethod(step.method, { leaseId: lease.leaseId, reaction: "working" });
          expect(result !== "unknown_lease" && result.released !== false).toBe(lease.remainingMs > 0);
          if (lease.remainingMs > 0 && step.method === "lease.heartbeat") lease.remainingMs = 15_000;
          if (step.method === "lease.release") lease.remainingMs = 0;
        }
        const leased = leases.filter(({ remainingMs, usingDefaultPet }) => remainingMs > 0 && !usingDefaultPet);
        expect(app.windows).toEqual(expect.arrayContaining(leased.map((lease) => lease.actualTargetPetId)));
      }
      advanceClock(20_000);
      expect(app.windows).toEqual([]);
      for (const name of ["fox", "snow-owl"]) {
        const events = app.windowEvents.filter(({ pet }) => pet === name).map(({ open }) => open);
        expect(events).toEqual(events.map((_, index) => index % 2 === 0));
      }
    }),
    { seed: 1 },
  );
});

test("any input gets a reply, and a rejected request displays nothing", async () => {
  const method = fc.constantFrom("status", "pet.react", "pet.say", "lease.acquire", "lease.release");
  const params = fc.dictionary(fc.constantFrom("reaction", "message", "leaseId", "requestedPetId"), fc.jsonValue());
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), method, params, (line, method, params) => {
      const { app, sendEnvelope } = createTestApp();
      expect(app.handleRequest(line)).toMatchObject({ id: null, ok: false });
      if (!sendEnvelope({ method, params }).ok) expect(app.shown).toEqual([]);
    }),
    { seed: 1 },
  );
});
