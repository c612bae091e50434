// The fake app as a simulated process, with its local endpoint, its discovery file and its remote service.
import { FakeApp } from "@open-pets/fakes/app";
import { disk } from "./os/disk.ts";
import { networkFunctions } from "./os/network.ts";
import { homeDirectory, SimulatedProcess } from "./os/process.ts";
import { scheduler } from "./os/scheduler.ts";

/** A failure mode, or the latency of the response in ms. With a latency, the pet still updates immediately. */
export type RequestBehavior = number | "drop" | "hang" | "garbage";

export class SimulatedDesktop {
  readonly app = new FakeApp(() => scheduler.now);
  readonly process = new SimulatedProcess();
  readonly discoveryPath = `${homeDirectory}/app-${this.process.pid}/ipc.json`;
  defaultBehavior: RequestBehavior = 0;
  /** Behaviors for the next requests, consumed in order before the default applies. */
  queuedBehaviors: RequestBehavior[] = [];
  /** Every request that reached the app, with or without a response. */
  requests = [];
  /** The error codes of the app's replies. */
  errorCodes: string[] = [];
  maxInFlightCount = 0;
  #servers = [];
  #sockets = [];
  readonly #localPort = this.process.pid;
  readonly #remotePort = 10_000 + this.process.pid;

  constructor() {
    this.startListening();
  }

  /** The connections that a client holds open. */
  get inFlightCount() {
    return this.#sockets.filter(({ peer }) => !peer.destroyed).length;
  }

  /** Also writes the discovery file. */
  startListening() {
    if (this.#servers.length > 0) return;
    this.#servers = [this.#listen(this.#localPort, this.app), this.#listen(this.#remotePort, this.app.remote)];
    disk.writeFile(this.discoveryPath, this.app.serializeDiscovery(`tcp://127.0.0.1:${this.#localPort}`, "linux"));
  }

  /** Also removes the discovery file. The pets keep their state. */
  stopListening() {
    for (const server of this.#servers.splice(0)) server.close();
    disk.remove(this.discoveryPath);
  }

  /** `unavailable` stops listening, and any other behavior starts it. */
  setBehavior(behavior: RequestBehavior | "unavailable") {
    if (behavior === "unavailable") return this.stopListening();
    this.defaultBehavior = behavior;
    this.startListening();
  }

  restart() {
    this.stopListening();
    this.app.restart();
    this.startListening();
  }

  /** Returns the environment variables of a new remote client. */
  pairRemoteClient(scopes = undefined) {
    const { token } = this.app.remote.pairClient(scopes);
    return { OPENPETS_REMOTE_ENDPOINT: `tcp://127.0.0.1:${this.#remotePort}`, OPENPETS_REMOTE_TOKEN: token };
  }

  #listen(port, service) {
    const server = networkFunctions.createServer(this.process, (socket) => {
      let line = "";
      this.#sockets = [...this.#sockets, socket].filter(({ peer }) => !peer.destroyed);
      this.maxInFlightCount = Math.max(this.maxInFlightCount, this.inFlightCount);
      socket.on("data", (chunk) => {
        line += chunk;
        if (line.endsWith("\n")) this.#respond(socket, line.trimEnd(), service);
      });
    });
    return server.listen({ host: "127.0.0.1", port });
  }

  #respond(socket, line, service) {
    const behavior = this.queuedBehaviors.shift() ?? this.defaultBehavior;
    const { method, params } = JSON.parse(line);
    this.requests.push({ method, ...params, at: scheduler.now });
    if (behavior === "drop") socket.destroy();
    if (behavior === "garbage") socket.write("<html>\n");
    if (typeof behavior !== "number") return;
    const reply = service.handleRequest(line);
    if (!reply.ok) this.errorCodes.push(reply.error.code);
    const replyLine = `${JSON.stringify(reply)}\n`;
    scheduler.schedule(this.process, behavior, () => socket.write(replyLine));
  }
}
