import { connect } from "node:net";
import { json as readJson } from "node:stream/consumers";
import { createOpenPetsClient } from "@open-pets/client";
import { afterEach, expect, test, vi } from "vitest";
import { FakeDesktop } from "../src/desktop/desktop.ts";
import { findRunningApp } from "../src/desktop/running-app.ts";

test.each(["local", "tcp"])("serves the real client over a %s endpoint, and records the bytes", async (transport) => {
  await using desktop = await FakeDesktop.create(() => {});
  await desktop.start(transport);
  const client = createOpenPetsClient({ discoveryPath: desktop.discoveryFile });
  expect(await client.react("editing")).toMatchObject({ shown: true });
  await expect(client.say("my password".repeat(20))).rejects.toMatchObject({ code: "invalid_params" });
  desktop.app.paused = true;
  expect(await client.react("idle")).toMatchObject({ shown: false, reason: "paused" });
  expect(desktop.shown).toMatchObject([{ reaction: "editing" }]);
  expect(Buffer.concat(desktop.received).toString()).toContain("my password");
});

afterEach(() => vi.unstubAllEnvs());

async function startDesktop(onChange = () => {}, options = {}) {
  const desktop = await FakeDesktop.create(onChange, options);
  await desktop.start();
  return Object.assign(desktop, { client: createOpenPetsClient({ discoveryPath: desktop.discoveryFile }) });
}

test("a crash closes the leased windows and clears the badge", async () => {
  await using desktop = await startDesktop();
  await desktop.client.acquireLease({ requestedPetId: "fox" });
  await desktop.client.react("working");
  await desktop.crash();
  expect([desktop.app.windows, desktop.app.getScreenState().badge]).toEqual([[], undefined]);
});

test("calls onChange when a pose expires, without a request", async () => {
  const poseEnded = Promise.withResolvers();
  await using desktop = await startDesktop(() => {
    if (desktop.shown.length > 0 && desktop.app.getScreenState().pose === "idle")
      poseEnded.resolve(desktop.app.getScreenState());
  });
  desktop.app.defaultPet.format = "classic";
  await desktop.client.react("waving");
  expect(await poseEnded.promise).toMatchObject({ badge: "waving" });
});

test("the relay maps a leased pet to an installed pet of the running app, and releases it", async () => {
  await using realDesktop = await startDesktop();
  realDesktop.app.pets = realDesktop.app.pets.filter(({ id }) => id !== "fox");
  vi.stubEnv("OPENPETS_DISCOVERY_FILE", realDesktop.discoveryFile);
  const runningApp = await findRunningApp();
  {
    await using desktop = await startDesktop(undefined, { relayTo: runningApp });
    const { leaseId } = await desktop.client.acquireLease({ requestedPetId: "fox" });
    await desktop.client.react("testing", { leaseId });
    await desktop.client.releaseLease(leaseId);
    expect(realDesktop.app.windows).toEqual([]);
    await desktop.client.react("waving");
    await desktop.client.acquireLease({ requestedPetId: "snow-owl" });
    expect(realDesktop.app.windows).toEqual(["snow-owl"]);
  }
  expect(realDesktop.shown.map(({ pet, reaction }) => `${pet} ${reaction}`)).toEqual([
    "snow-owl testing",
    "hoodie-cat-motion waving",
  ]);
  expect(realDesktop.app.leases).toEqual([]);
  expect(runningApp.assertAvailable).not.toThrow();
});

test.each([
  [{ paused: true }, "Resume it"],
  [{ visible: false }, "Show it from the tray"],
  [{ speechBubblesEnabled: false }, "speech bubbles are off"],
])("a running app with %j is refused, with the remedy", async (settings, remedy) => {
  await using realDesktop = await startDesktop();
  Object.assign(realDesktop.app, settings);
  vi.stubEnv("OPENPETS_DISCOVERY_FILE", realDesktop.discoveryFile);
  await expect(findRunningApp()).rejects.toThrow(remedy);
});

test("the relay accepts a hidden pet on 4.x, and reports a pet that is hidden mid-run on 5.x", async () => {
  await using realDesktop = await startDesktop();
  Object.assign(realDesktop.app, { version: "4.1.0", visible: false });
  vi.stubEnv("OPENPETS_DISCOVERY_FILE", realDesktop.discoveryFile);
  const runningApp = await findRunningApp();
  await using desktop = await startDesktop(undefined, { relayTo: runningApp });
  expect(await desktop.client.react("waving")).toMatchObject({ shown: true });
  Object.assign(realDesktop.app, { version: "5.1.0", visible: false });
  await expect(desktop.client.react("waving")).rejects.toMatchObject({ code: "internal_error" });
  expect(runningApp.assertAvailable).toThrow("a pet was hidden");
});

test("replyDelayMs delays the reply, but not the reaction", async () => {
  const reactionShown = Promise.withResolvers();
  await using desktop = await startDesktop(() => desktop.shown.length > 0 && reactionShown.resolve());
  desktop.replyDelayMs = 60_000;
  const reply = desktop.client.react("editing").catch(() => "no reply");
  await reactionShown.promise;
  await desktop.crash();
  expect(await reply).toBe("no reply");
});

test("the remote socket rejects connection 31 before its request, and keeps its port and token on restart", async () => {
  await using desktop = await startDesktop();
  const { OPENPETS_REMOTE_ENDPOINT: endpoint, OPENPETS_REMOTE_TOKEN: token } = await desktop.pairRemoteClient();
  const request = { id: "1", protocol: "openpets-remote", version: 1, token, method: "status" };
  function sendText(text = `${JSON.stringify(request)}\n`) {
    const socket = connect(Number(new URL(endpoint).port), "127.0.0.1");
    socket.write(text);
    return readJson(socket);
  }
  expect(await sendText("x".repeat(4097))).toMatchObject({ error: { code: "invalid_request" } });
  for (let count = 2; count <= 30; count++) expect(await sendText()).toMatchObject({ ok: true });
  expect(await sendText("")).toMatchObject({ id: null, error: { code: "rate_limited" } });
  expect(desktop.errorCodes).toEqual(["invalid_request", "rate_limited"]);
  await desktop.crash();
  await desktop.start();
  expect(await sendText()).toMatchObject({ ok: true });
});
