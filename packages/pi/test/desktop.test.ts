import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { allowedReactions } from "@open-pets/client";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { createLocalTransport } from "../src/desktop/local-transport.ts";
import { reactions } from "../src/reactions.ts";

// These tests use a real discovery file and a real socket.
let discoveryFile: string;
beforeEach(async () => {
  const directory = await mkdtemp(join(tmpdir(), "openpets-"));
  discoveryFile = join(directory, "ipc.json");
  vi.stubEnv("OPENPETS_DISCOVERY_FILE", discoveryFile);
  return () => rm(directory, { recursive: true });
});

async function startDesktop(handleRequest) {
  const server = createServer((socket) =>
    socket.on("error", () => {}).once("data", (line) => handleRequest(socket, line)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const app = { protocol: "openpets-ipc", protocolVersion: 1, appVersion: "3.5.0", pid: 1, platform: process.platform };
  const endpoint = `tcp://127.0.0.1:${server.address().port}`;
  await writeFile(discoveryFile, JSON.stringify({ ...app, endpoint, token: "t".repeat(16) }));
  return server;
}

const createResponder = (response) => (socket) => socket.end(`${JSON.stringify({ id: null, ...response })}\n`);
const createErrorResponder = (code) => createResponder({ ok: false, error: { code, message: "" } });
const sendWave = (transport = createLocalTransport(), signal = undefined) =>
  transport.send({ method: "pet.react", params: { reaction: "waving" } }, signal);

it("lists the same reactions as the client", () => {
  expect(reactions.map(({ name }) => name)).toEqual(allowedReactions);
});

it("sends the method and its parameters", async () => {
  await startDesktop((socket, line) => createResponder({ ok: true, result: JSON.parse(line) })(socket));
  expect(await sendWave()).toMatchObject({ result: { method: "pet.react", params: { reaction: "waving" } } });
});

it.each([
  ["not_running", "no discovery file", () => {}],
  ["malformed", "a discovery file that is not JSON", () => writeFile(discoveryFile, "{")],
  ["malformed", "a discovery file without the required fields", () => writeFile(discoveryFile, "{}")],
  ["malformed", "an oversized discovery file", () => writeFile(discoveryFile, " ".repeat(20_000))],
  ["stale_discovery", "a stopped app", async () => once((await startDesktop(() => {})).close(), "close")],
  ["token_refused", "a rejected token", () => startDesktop(createErrorResponder("invalid_token"))],
  ["refused", "any other error response", () => startDesktop(createErrorResponder("internal_error"))],
  ["no_response", "a closed connection", () => startDesktop((socket) => socket.end())],
  ["no_response", "a reset connection", () => startDesktop((socket) => socket.resetAndDestroy())],
  ["invalid_response", "a response that is not JSON", () => startDesktop((socket) => socket.end("<html>\n"))],
  ["invalid_response", "an oversized response", () => startDesktop((socket) => socket.end("a".repeat(600_000)))],
  ["invalid_response", "a response without a result", () => startDesktop(createResponder({ ok: true, result: null }))],
])("fails with %s for %s", async (failure, _name, arrange) => {
  await arrange();
  expect(await sendWave()).toEqual({ failure });
});

it.each(["~/ipc.json", '"~/ipc.json"', " ~/ipc.json\r"])("finds the discovery file at %j", async (value) => {
  await startDesktop(createResponder({ ok: true, result: {} }));
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, dirname(discoveryFile));
  vi.stubEnv("OPENPETS_DISCOVERY_FILE", value);
  expect(await sendWave()).toEqual({ result: {} });
});

it("stops waiting for a response when its signal aborts", async () => {
  const controller = new AbortController();
  await startDesktop(() => controller.abort());
  expect(await sendWave(createLocalTransport(), controller.signal)).toEqual({ failure: "no_response" });
});

it.skipIf(process.platform === "win32")("does not block on a discovery file that is a FIFO", async () => {
  execFileSync("mkfifo", [discoveryFile]);
  expect(await sendWave()).toEqual({ failure: "malformed" });
});

it("uses the cached discovery, and reads it again after an app restart", async () => {
  const transport = createLocalTransport();
  const firstServer = await startDesktop(createResponder({ ok: true, result: { start: 1 } }));
  await transport.refresh();
  await rm(discoveryFile);
  expect(await sendWave(transport)).toEqual({ result: { start: 1 } });
  await startDesktop(createResponder({ ok: true, result: { start: 2 } }));
  await once(firstServer.close(), "close");
  expect(await sendWave(transport)).toEqual({ result: { start: 2 } });
});
