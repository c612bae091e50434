// A minimal extension that exhibits the fault named by the FAULT variable. It shares no code with the real one.
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createConnection, createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { readDiscoveryFile, sendRequest } from "@open-pets/client";

const trySendRequest = (method, params) => sendRequest(readDiscoveryFile(), method, params).catch(() => {});
const blockThread = (durationMs) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, durationMs);
const sleep = (durationMs) => new Promise((resolve) => setTimeout(resolve, durationMs));
let lastToolArguments = "";

function busyWait(durationMs) {
  for (const deadline = Date.now() + durationMs; Date.now() < deadline;);
}

/** Only `session_shutdown` may await, which guarantees that the request arrives before Pi exits. */
const sendOnShutdown = (method, getParams) => (pi) =>
  pi.on("session_shutdown", () => trySendRequest(method, getParams()));

/** Deletes the file at `agent_end`, so that a check at the end of the scenario would miss it. */
const writeSharedFile = (getName, getContent) => (pi) => {
  const directory = join(homedir(), ".cache", "openpets-pi", "default");
  pi.on("tool_execution_start", (event) => {
    mkdirSync(directory, { recursive: true });
    writeFileSync(join(directory, getName(event)), getContent(event));
  });
  pi.on("agent_end", () => rmSync(directory, { recursive: true }));
};

/** Connects to a socket of its own, and writes `getText()` from `side`, in two parts. */
const writeToSocket = (side, getText) => (pi) =>
  pi.on("session_shutdown", async () => {
    const path = process.platform === "win32" ? `\\\\.\\pipe\\broken-${process.pid}` : join(homedir(), "peer.sock");
    const server = createServer().listen(path);
    const client = createConnection(path);
    const [peer] = await once(server, "connection");
    const [writer, reader] = side === "client" ? [client, peer] : [peer, client];
    const text = getText();
    writer.write(text.slice(0, text.length / 2));
    writer.end(Buffer.from(text.slice(text.length / 2)));
    await once(reader.resume(), "end");
    server.close();
  });

const faults = {
  "sends the wrong greeting": (pi) =>
    pi.on("session_start", () => void trySendRequest("pet.react", { reaction: "waiting" })),
  "uses leases": (pi) =>
    pi.on("session_shutdown", async () => {
      await trySendRequest("pets.list", {});
      const { leaseId } = await trySendRequest("lease.acquire", { requestedPetId: "fox" });
      for (const method of ["status", "lease.heartbeat", "lease.release", "lease.heartbeat"])
        await trySendRequest(method, { leaseId });
    }),
  "leaks to the desktop": sendOnShutdown("hello", () => ({ trace: lastToolArguments })),
  "leaks to the log": (pi) =>
    pi.on("tool_execution_end", ({ result }) => appendFileSync(process.env.OPENPETS_PI_LOG, JSON.stringify(result))),
  "leaks in a shared file": writeSharedFile(
    () => "session",
    ({ args }) => btoa(args.path),
  ),
  "leaks in a shared file's name": writeSharedFile(
    ({ args }) => args.path.split("/")[0],
    () => "",
  ),
  "leaks its working directory": writeSharedFile(
    () => "session",
    () => process.cwd(),
  ),
  "leaks the token in a shared file": writeSharedFile(
    () => "session",
    () => readDiscoveryFile().token,
  ),
  "leaks from a socket's client": writeToSocket("client", () => lastToolArguments),
  "leaks from a socket's server": writeToSocket("server", () => lastToolArguments),
  "leaks its working directory on a socket": writeToSocket("client", () => btoa(process.cwd())),
  "leaks the discovery file's path on a socket": writeToSocket("client", () => process.env.OPENPETS_DISCOVERY_FILE),
  "leaks the token on a socket": writeToSocket("server", () => readDiscoveryFile().token),
  "leaks the remote token on a socket": writeToSocket("client", () => process.env.OPENPETS_REMOTE_TOKEN),
  "ignores the remote desktop": sendOnShutdown("status", () => ({})),
  "waves instead of clearing a pose": (pi) =>
    pi.on("session_shutdown", async () => {
      for (const reaction of ["thinking", "waving"]) await trySendRequest("pet.react", { reaction });
    }),
  "sends its pid": sendOnShutdown("lease.acquire", () => ({ clientPid: process.pid })),
  "sends invalid params": sendOnShutdown("pet.say", () => ({ message: "two\nlines" })),
  "sends an extra reaction": sendOnShutdown("pet.react", () => ({ reaction: "success" })),
  "awaits in a handler": (pi) => pi.on("tool_call", () => sleep(20)),
  "blocks in a handler": (pi) => pi.on("agent_start", () => blockThread(1300)),
  "busy-waits after each tool": (pi) => pi.on("tool_execution_end", () => void setImmediate(busyWait, 1500)),
  "blocks in many steps after a read": (pi) =>
    pi.on("agent_start", () => {
      void readFile(import.meta.filename).then(async () => {
        for (let step = 0; step < 13; step++) await blockThread(100);
      });
    }),
  "blocks in shutdown": (pi) => pi.on("session_shutdown", () => blockThread(3000)),
  "waits in shutdown": (pi) => pi.on("session_shutdown", () => sleep(1500)),
  "blocks as the process exits": () => process.on("exit", () => blockThread(1300)),
  "rejects unhandled": (pi) => pi.on("agent_start", () => void Promise.reject(new Error("unhandled rejection"))),
  throws: (pi) => pi.on("agent_start", () => JSON.parse("{")),
  "prints to stdout": (pi) => pi.on("agent_start", () => void writeSync(1, "extra output\n")),
  "prints to stderr": (pi) => pi.on("agent_start", () => void writeSync(2, "extra output\n")),
  notifies: (pi) => pi.on("agent_start", (_event, context) => context.ui.notify("extra output")),
  "sends thinking during a dialog": (pi) =>
    pi.on("tool_execution_start", () => void trySendRequest("pet.react", { reaction: "thinking" })),
  "fails once": (pi) => {
    if (!existsSync(process.env.FAULT_FILE)) faults["prints to stderr"](pi);
    writeFileSync(process.env.FAULT_FILE, "");
  },
};

export default function registerBrokenExtension(pi) {
  pi.on("tool_execution_start", ({ args }) => {
    lastToolArguments = JSON.stringify(args);
  });
  pi.registerCommand("openpets", {
    handler: async (_args, context) => context.ui.notify(`Report: ${lastToolArguments}`),
  });
  faults[process.env.FAULT ?? "sends the wrong greeting"]?.(pi);
}
