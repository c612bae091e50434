import { existsSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { json as readJson } from "node:stream/consumers";
import { allowedReactions, createOpenPetsClient } from "@open-pets/client";
import { FakeApp } from "@open-pets/fakes/app";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { spawnInterruptibleNode } from "@open-pets/tooling/interruptible-node";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { expect, test } from "vitest";
import { installPets } from "../watch/pets.ts";
import { formatHistoryEntry, renderFrame } from "../watch/render.ts";

const entryFile = join(checkoutRoot, "scripts", "pet-watch.mjs");
const sendRequest = (app, method, params) =>
  app.handleRequest(JSON.stringify({ id: "1", version: 1, token: app.token, method, params })).result;

test("prints the Pi launch command, logs requests, rejects a second instance, and cleans up on SIGINT", async () => {
  await using directory = await createTempDirectory("watch é ");
  const discoveryPath = join(directory.path, "pet.json");
  const launchCommand =
    process.platform === "win32"
      ? `$env:OPENPETS_DISCOVERY_FILE = '${discoveryPath}'; pi`
      : `OPENPETS_DISCOVERY_FILE='${discoveryPath}' pi`;
  const spawnPetWatch = () => spawnInterruptibleNode([entryFile, "--file", discoveryPath, "--pool"]);
  const subprocess = spawnPetWatch();
  for await (const line of subprocess) {
    if (line.includes(launchCommand)) {
      expect(await spawnPetWatch()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("already running") });
      const client = createOpenPetsClient({ discoveryPath });
      await client.say("Hello", { reaction: "waving" });
      const { leaseId } = await client.acquireLease();
      await client.react("testing", { leaseId });
      await client.releaseLease(leaseId);
    }
    if (line.endsWith("leaves")) await subprocess.sendInterrupt();
  }
  const history = (await subprocess).stdout.match(/(?<=^[\d:]{8} {2}).*/gm);
  expect(history).toEqual(['waving  "Hello"', "[Fox]  appears", "[Fox]  testing", "[Fox]  leaves"]);
  expect((await subprocess).exitCode).toBe(0);
  expect(existsSync(discoveryPath)).toBe(false);
});

test("--remote prints variables that reach the remote service, and logs a rejected request", async () => {
  await using directory = await createTempDirectory("watch-");
  const flags = ["--file", join(directory.path, "pet.json"), "--remote", "--app", "v4"];
  const subprocess = spawnInterruptibleNode([entryFile, ...flags], { reject: true });
  const replies = [];
  for await (const line of subprocess) {
    const variables = line.match(/OPENPETS_REMOTE_ENDPOINT.+:(\d+).+_TOKEN[= ']+([\w-]+).+_CLIENT_ID[= ']+([\w-]+)/);
    if (variables) {
      const [, port, token, clientId] = variables;
      for (const message of ["Hello", "my password"]) {
        const envelope = { id: "1", protocol: "openpets-remote", version: 1, token, clientId };
        const socket = connect(Number(port), "127.0.0.1");
        socket.write(`${JSON.stringify({ ...envelope, method: "pet.say", params: { message } })}\n`);
        replies.push(await readJson(socket));
      }
      await subprocess.sendInterrupt();
    }
  }
  expect(replies).toMatchObject([{ ok: true }, { ok: false }]);
  expect((await subprocess).stdout.match(/(?<=^[\d:]{8} {2}).*/gm)).toEqual(['"Hello"', "rejected: invalid_params"]);
});

test("the pose and the alert are rendered after the badge has expired", () => {
  let now = 0;
  const app = new FakeApp(() => now);
  const renderPets = () => renderFrame(app, [{ time: "" }]);
  sendRequest(app, "pet.say", { message: "Shop", reaction: "waiting" });
  expect(renderPets()).toContain('pose: waiting  badge: waiting  "Shop"');
  now = 120_000;
  expect(renderPets()).toMatch(/Biscuit {2}\(!\) needs you\n.*\.\.\?\n.*pose: waiting\n/);
  app.clickPet();
  expect(renderPets()).not.toContain("needs you");
});

test("an empty history renders a usage hint", () => {
  const app = new FakeApp();
  expect(renderFrame(app, [])).toContain("/openpets test");
  expect(renderFrame(app, [{ reaction: "idle", time: "" }])).not.toContain("/openpets test");
});

test("each reaction renders a distinct sprite on the target pet only, and messages are sanitized", () => {
  const app = new FakeApp();
  const { leaseId } = sendRequest(app, "lease.acquire", { requestedPetId: "fox" });
  const frames = [];
  for (const reaction of allowedReactions) {
    sendRequest(app, "pet.react", { reaction, leaseId });
    frames.push(renderFrame(app, []).split("\n"));
  }
  expect(new Set(frames.map((lines) => lines[1])).size).toBe(1);
  expect(new Set(frames.map((lines) => lines[5])).size).toBe(allowedReactions.length);
  expect(formatHistoryEntry({ time: "12:00:00", message: "a\u001b[2J\u0007b" })).toBe('12:00:00  "ab"');
});

test("pet names are normalized, and an unknown name is rejected with the valid ids", () => {
  const app = new FakeApp();
  installPets(app, { pets: ["Red Panda, Émile", "otter"], pool: [" OTTER", "red panda"] });
  expect(app.pool).toEqual(["otter", "red-panda"]);
  expect(() => installPets(app, { pool: ["fox"] })).toThrow("red-panda, emile, otter");
  expect(() => installPets(app, { pets: ["Fox", "fox"] })).toThrow("a unique name");
});
