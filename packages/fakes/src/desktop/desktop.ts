import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { createTempDirectory, type TempDirectory } from "@open-pets/tooling/temp-directory";
import { FakeApp } from "../app/app.ts";
import { maxRemoteRequestBytes, type RemoteScope } from "../app/remote.ts";
import { createErrorReply, type Reply } from "../app/request.ts";
import type { Relay, RunningApp } from "./running-app.ts";

export type Fault = "drop" | "hang" | "garbage" | "hold";

interface FakeDesktopOptions {
  /** A real app to which all displayed content is forwarded. */
  relayTo?: RunningApp;
  /** Defaults to `ipc.json` in the fake's temporary directory. */
  discoveryFile?: string;
}

/** The environment variables that direct a client to the remote service. */
export type RemoteEnv = Record<`OPENPETS_REMOTE_${"ENDPOINT" | "TOKEN" | "CLIENT_ID"}`, string>;

/** How one connection's request is read and answered. */
interface RequestHandler {
  maxBytes: number;
  handleRequest(line: string): Reply;
}

const isWindows = process.platform === "win32";
const idleTimeoutMs = 3000;

/** Serves a `FakeApp` on a real socket, with a discovery file. Records every received byte. */
export class FakeDesktop implements AsyncDisposable {
  readonly app = new FakeApp();
  readonly discoveryFile: string;
  /** The received bytes, one buffer for each connection. */
  readonly received: Buffer[] = [];
  /** The `Date.now()` at which each connection in `received` was opened. */
  readonly receivedAt: number[] = [];
  readonly shown = this.app.shown;
  /** The error codes of the replies. */
  readonly errorCodes: string[] = [];
  /** The fault to inject into the next request only. It takes precedence over `persistentFault`. */
  nextFault: Fault | undefined;
  persistentFault: Fault | undefined;
  /** Delays each reply. The app still executes the request at once. */
  replyDelayMs = 0;
  readonly triggeredFaults = new Set<Fault>();
  /** Replies to the request that a `hold` fault deferred. */
  releaseHeldRequest: (() => void) | undefined;

  readonly #tempDirectory: TempDirectory;
  readonly #onChange: () => void;
  readonly #relay: Relay | undefined;
  readonly #sockets = new Set<Socket>();
  #servers: Server[] = [];
  /** Set once the remote service is enabled. It persists across restarts, like the app's setting. */
  #remotePort: number | undefined;
  #expiryTimer: NodeJS.Timeout | undefined;

  /** Does not listen until `start`. Calls `onChange` for each request, and when a badge, bubble or lease expires. */
  static async create(onChange: () => void, options: FakeDesktopOptions = {}): Promise<FakeDesktop> {
    // macOS limits a socket path to 104 bytes, and its default temporary directory uses half of them.
    return new FakeDesktop(await createTempDirectory("pet-", isWindows ? undefined : "/tmp"), onChange, options);
  }

  private constructor(
    tempDirectory: TempDirectory,
    onChange: () => void,
    { relayTo, discoveryFile }: FakeDesktopOptions,
  ) {
    this.#tempDirectory = tempDirectory;
    this.#onChange = onChange;
    this.#relay = relayTo?.openRelay();
    this.discoveryFile = discoveryFile ?? join(tempDirectory.path, "ipc.json");
    if (relayTo) this.app.version = relayTo.version;
  }

  /** Generates a new token, as the app does. `transport` "tcp" simulates a Windows app that is reached from WSL. */
  async start(transport: "local" | "tcp" = "local"): Promise<void> {
    this.app.restart();
    if (this.#remotePort !== undefined) await this.#listenForRemoteClients(this.#remotePort);
    const server = createServer((socket) =>
      this.#handleConnection(socket, {
        maxBytes: this.app.profile.maxRequestBytes,
        handleRequest: (line) => this.app.handleRequest(line),
      }),
    );
    this.#servers.push(server);
    const endpoint =
      transport === "tcp"
        ? `tcp://${(await listenOnLoopback(server)).address}`
        : await this.#listenOnLocalSocket(server);
    const platform = transport === "tcp" && process.platform === "linux" ? "win32" : process.platform;
    await this.writeDiscovery(this.app.serializeDiscovery(endpoint, platform));
  }

  /** Enables the remote service on a free loopback port, if necessary, and pairs a client that has `scopes`. */
  async pairRemoteClient(scopes?: RemoteScope[]): Promise<RemoteEnv> {
    this.#remotePort ??= await this.#listenForRemoteClients(0);
    const { id, token } = this.app.remote.pairClient(scopes);
    return {
      OPENPETS_REMOTE_ENDPOINT: `tcp://127.0.0.1:${this.#remotePort}`,
      OPENPETS_REMOTE_TOKEN: token,
      OPENPETS_REMOTE_CLIENT_ID: id,
    };
  }

  async writeDiscovery(text: string): Promise<void> {
    await writeFile(`${this.discoveryFile}.new`, text, { mode: 0o600 });
    await rename(`${this.discoveryFile}.new`, this.discoveryFile);
  }

  /** Stops without deleting the discovery file. */
  async crash(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    for (const server of this.#servers.splice(0)) if (server.listening) await server[Symbol.asyncDispose]();
    this.app.clearScreens();
    clearTimeout(this.#expiryTimer);
  }

  async quit(): Promise<void> {
    await rm(this.discoveryFile, { force: true });
    await this.crash();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.crash();
    await this.#relay?.[Symbol.asyncDispose]();
    await this.#tempDirectory[Symbol.asyncDispose]();
  }

  /** The client accepts only endpoints that match these name patterns. */
  async #listenOnLocalSocket(server: Server): Promise<string> {
    const name = `openpets-${randomBytes(6).toString("hex")}`;
    const socketDirectory = join(this.#tempDirectory.path, "openpets");
    await mkdir(socketDirectory, { recursive: true });
    const path = isWindows ? `\\\\.\\pipe\\${name}` : join(socketDirectory, `${name}.sock`);
    await once(server.listen(path), "listening");
    return path;
  }

  /** Resolves to the bound port. */
  async #listenForRemoteClients(port: number): Promise<number> {
    const { remote } = this.app;
    const server = createServer((socket) => {
      const rejection = remote.admitConnection();
      const handleRequest = (line: string): Reply => remote.handleAdmittedRequest(line);
      this.#handleConnection(socket, { maxBytes: maxRemoteRequestBytes, handleRequest }, rejection);
    });
    this.#servers.push(server);
    await once(server.listen(port, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  }

  /** Sends `rejection`, if any, without waiting for the request, whose bytes are still recorded. */
  #handleConnection(socket: Socket, handler: RequestHandler, rejection?: Reply): void {
    let bytes = Buffer.alloc(0);
    let isDispatched = rejection !== undefined;
    const index = this.received.push(bytes) - 1;
    this.receivedAt.push(Date.now());
    this.#sockets.add(socket);
    socket.on("close", () => this.#sockets.delete(socket));
    // A client that times out resets the connection.
    socket.on("error", () => socket.destroy());
    socket.setTimeout(idleTimeoutMs, () => socket.destroy());
    socket.on("data", (chunk: Buffer) => {
      bytes = Buffer.concat([bytes, chunk]);
      this.received[index] = bytes;
      const newlineIndex = bytes.indexOf("\n");
      if (isDispatched || (newlineIndex === -1 && bytes.length <= handler.maxBytes)) return;
      isDispatched = true;
      // Disables the idle timeout, so that a `hang` fault keeps the connection open.
      socket.setTimeout(0);
      const line = bytes.toString("utf8", 0, newlineIndex === -1 ? undefined : newlineIndex);
      this.#dispatchRequest(socket, () => handler.handleRequest(line));
      this.#onChange();
    });
    if (rejection) void this.#sendReply(socket, () => rejection);
  }

  #dispatchRequest(socket: Socket, createReply: () => Reply): void {
    const fault = this.nextFault ?? this.persistentFault;
    this.nextFault = undefined;
    if (fault) this.triggeredFaults.add(fault);
    if (fault === undefined) void this.#sendReply(socket, createReply);
    else if (fault === "drop") socket.destroy();
    else if (fault === "garbage") socket.end("\u001b[31m<html>{not json\n");
    else if (fault === "hold")
      this.releaseHeldRequest = () => void (socket.writable && this.#sendReply(socket, createReply));
  }

  async #sendReply(socket: Socket, createReply: () => Reply): Promise<void> {
    const shownCount = this.shown.length;
    let reply = createReply();
    const relayErrorCode = this.#relay && (await this.#relay.update(this.app.windows, this.shown[shownCount]));
    if (relayErrorCode) reply = createErrorReply(reply.id, relayErrorCode);
    if (!reply.ok) this.errorCodes.push(reply.error.code);
    const endSocket = (): unknown => socket.end(`${JSON.stringify(reply)}\n`);
    if (this.replyDelayMs > 0) setTimeout(endSocket, this.replyDelayMs).unref();
    else endSocket();
    this.#notifyChange();
  }

  #notifyChange(): void {
    clearTimeout(this.#expiryTimer);
    const expiry = this.app.getNextExpiry();
    if (expiry !== undefined) {
      const handleExpiry = (): void => {
        void this.#relay?.update(this.app.windows);
        this.#notifyChange();
      };
      this.#expiryTimer = setTimeout(handleExpiry, Math.ceil(expiry - performance.now())).unref();
    }
    this.#onChange();
  }
}
