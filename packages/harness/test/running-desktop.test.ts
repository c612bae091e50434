import { FakeDesktop } from "@open-pets/fakes/desktop";
import { isPassingRecord, loadEvidence } from "@open-pets/support";
import { afterEach, expect, test, vi } from "vitest";
import { createRealPackage, runHarness } from "./run-harness.ts";

afterEach(() => vi.unstubAllEnvs());

/** Starts a second fake desktop, which acts as the maintainer's running app. */
async function startRunningApp(onChange = () => {}) {
  const app = await FakeDesktop.create(onChange);
  app.app.version = "3.9.1";
  await app.start();
  vi.stubEnv("OPENPETS_DISCOVERY_FILE", app.discoveryFile);
  return app;
}

test("the running app shows every reaction, and the record names its version", async () => {
  await using app = await startRunningApp();
  await using realPackage = await createRealPackage();
  const [{ record }] = await runHarness(realPackage, ["follow-up"], "--desktop", "running");
  expect(isPassingRecord(record)).toBe(true);
  expect(record.desktop).toEqual({ kind: "app", version: "3.9.1" });
  expect(app.shown.map(({ reaction }) => reaction)).toEqual(["waving", "thinking", "working", "success"]);
});

test("without --desktop running, the running app receives no request", async () => {
  await using app = await startRunningApp();
  await using realPackage = await createRealPackage();
  const [{ record }] = await runHarness(realPackage, ["follow-up"]);
  expect(isPassingRecord(record)).toBe(true);
  expect(app.received).toEqual([]);
});

test("an app that is closed, or is paused mid-run, aborts the run", async () => {
  await using app = await startRunningApp(() => {
    app.app.paused = app.shown.length >= 3;
  });
  await using realPackage = await createRealPackage();
  await expect(runHarness(realPackage, ["follow-up"], "--desktop", "running")).rejects.toThrow("closed or was paused");
  await app.quit();
  await expect(runHarness(realPackage, ["follow-up"], "--desktop", "running")).rejects.toThrow("is not reachable");
  expect((await loadEvidence(realPackage.path)).records).toEqual([]);
});

test("a 5.x app whose pet is hidden, before the run or during it, aborts the run", async () => {
  await using app = await startRunningApp(() => {
    if (app.shown.length >= 3) app.app.visible = false;
  });
  app.app.version = "5.1.0";
  await using realPackage = await createRealPackage();
  await expect(runHarness(realPackage, ["follow-up"], "--desktop", "running")).rejects.toThrow("a pet was hidden");
  await expect(runHarness(realPackage, ["follow-up"], "--desktop", "running")).rejects.toThrow("Show it from the tray");
  expect((await loadEvidence(realPackage.path)).records).toEqual([]);
});
