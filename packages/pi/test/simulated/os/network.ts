// An in-memory `node:net`. A Unix socket has a file on the simulated disk, which outlives a killed process.
import { EventEmitter } from "node:events";
import { StringDecoder } from "node:string_decoder";
import { disk } from "./disk.ts";
import type { SimulatedProcess } from "./process.ts";
import { createSystemError, scheduler } from "./scheduler.ts";

export const network = {
  /** By path, or by `host:port`. */
  servers: new Map<string, Server>(),
  /** The address of every connection attempt. */
  connectionAttempts: [] as string[],
  /** Everything that was written to a Unix socket. */
  unixWrites: [] as string[],
  latencyMs: 0,
  chunkBytes: Number.POSITIVE_INFINITY,
  reset() {
    network.servers.clear();
    Object.assign(network, { connectionAttempts: [], unixWrites: [], latencyMs: 0, chunkBytes: Infinity });
  },
};

const isPath = (address: string) => address.startsWith("/");
const formatAddress = (target) =>
  typeof target === "string" ? target : (target.path ?? `${target.host}:${target.port}`);

abstract class Handle extends EventEmitter {
  readonly owner: SimulatedProcess;
  isReferenced = true;

  constructor(owner: SimulatedProcess) {
    super();
    this.owner = owner;
    owner.handles.add(this);
  }

  abstract closeOnExit(): void;

  unref() {
    this.isReferenced = false;
    return this;
  }
}

class Socket extends Handle {
  destroyed = false;
  errored: Error | undefined;
  readonly writableLength = 0;
  peer: Socket | undefined;
  readonly #address: string;
  readonly #decoder = new StringDecoder();
  /** Received but unread. `null` is the end of the stream. */
  readonly #chunks: { bytes: Buffer | null; arrivalAt: number }[] = [];
  #lastArrivalAt = 0;

  constructor(owner: SimulatedProcess, address: string) {
    super(owner);
    this.#address = address;
    this.on("newListener", (event) => event === "data" && scheduler.schedule(owner, 0, () => this.#read()));
  }

  /** Preserves the order of calls, even if the latency changes between them. */
  enqueue(callback: () => void) {
    const arrivalAt = scheduler.now + network.latencyMs + this.owner.latencyMs;
    this.#lastArrivalAt = Math.max(this.#lastArrivalAt, arrivalAt);
    scheduler.schedule(this.owner, this.#lastArrivalAt - scheduler.now, () => this.destroyed || callback());
  }

  #receive(bytes: Buffer | null) {
    this.#chunks.push({ bytes, arrivalAt: scheduler.now + network.latencyMs });
    this.enqueue(() => this.#read());
  }

  /** Takes everything that has arrived, as one `read` call would. */
  #read() {
    const hasArrived = () => this.#chunks[0]?.arrivalAt <= scheduler.now;
    while (!this.destroyed && hasArrived() && this.#chunks[0].bytes && this.listenerCount("data") > 0)
      this.emit("data", this.#decoder.write(this.#chunks.shift().bytes));
    if (hasArrived() && !this.#chunks[0].bytes) scheduler.schedule(this.owner, 0, () => this.destroy());
  }

  setEncoding = () => this;

  write(text: string) {
    if (this.destroyed) return;
    // The error discards whatever this socket has not read yet.
    if (this.peer.destroyed && isPath(this.#address)) return this.destroy(createSystemError("EPIPE"));
    if (isPath(this.#address)) network.unixWrites.push(text);
    const bytes = Buffer.from(text);
    for (let offset = 0; offset < bytes.length; offset += network.chunkBytes)
      this.peer.#receive(bytes.subarray(offset, offset + network.chunkBytes));
  }

  closeOnExit() {
    this.destroyed = true;
    if (this.peer) this.peer.#receive(null);
  }

  destroy(error?: Error) {
    if (this.destroyed) return;
    this.errored = error;
    this.closeOnExit();
    this.owner.handles.delete(this);
    scheduler.schedule(this.owner, 0, () => {
      if (error) this.emit("error", error);
      this.emit("close");
    });
  }

  destroySoon = () => this.destroy();
}

class Server extends Handle {
  #address = "";
  /** The connections that the kernel has accepted, and the process has not. */
  readonly #backlog = new Set<Socket>();

  listen(target) {
    this.#address = formatAddress(target);
    try {
      if (isPath(this.#address)) {
        if (this.owner.options.isReadOnly) throw createSystemError("EROFS", this.#address);
        disk.createFile(this.#address, "");
      }
      network.servers.set(this.#address, this);
      scheduler.schedule(this.owner, 0, () => this.emit("listening"));
    } catch (error) {
      this.owner.handles.delete(this);
      scheduler.schedule(this.owner, 0, () => this.emit("error", error));
    }
    return this;
  }

  acceptConnection(client: Socket) {
    const socket = new Socket(this.owner, this.#address);
    [socket.peer, client.peer] = [client, socket];
    this.#backlog.add(socket);
    socket.enqueue(() => this.#backlog.delete(socket) && this.emit("connection", socket));
  }

  closeOnExit() {
    network.servers.delete(this.#address);
  }

  close() {
    this.closeOnExit();
    this.owner.handles.delete(this);
    for (const socket of this.#backlog) socket.destroy();
    if (isPath(this.#address)) disk.remove(this.#address);
  }
}

function getConnectErrorCode(owner: SimulatedProcess, address: string) {
  if (isPath(address) && !disk.exists(address)) return "ENOENT";
  if (!isPath(address) && owner.options.isNetworkIsolated) return "ENETUNREACH";
  return network.servers.has(address) ? undefined : "ECONNREFUSED";
}

export const networkFunctions = {
  createServer: (owner: SimulatedProcess, onConnection) => new Server(owner).on("connection", onConnection),
  createConnection(owner: SimulatedProcess, target) {
    const address = formatAddress(target);
    const socket = new Socket(owner, address);
    const errorCode = getConnectErrorCode(owner, address);
    network.connectionAttempts.push(address);
    if (!errorCode) network.servers.get(address).acceptConnection(socket);
    socket.enqueue(() => (errorCode ? socket.destroy(createSystemError(errorCode, address)) : socket.emit("connect")));
    return socket;
  },
};
