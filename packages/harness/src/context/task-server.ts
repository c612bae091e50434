import { once } from "node:events";
import { createServer, type Server, type Socket } from "node:net";
import { createInterface } from "node:readline";

/** How long disposal waits for the remaining task processes to exit. */
const exitTimeoutMs = 10_000;

/**
 * Tracks the processes of the `task` fixture. Each connects, sends its name as one line, and stays connected until it
 * exits. `task hold` blocks until `releaseTask` replies.
 */
export class TaskServer implements AsyncDisposable {
  readonly server: Server = createServer((socket) => this.#handleConnection(socket));
  readonly #sockets = new Set<Socket>();
  readonly #pendingTasks = new Map<string, Socket>();
  readonly #exitedTasks = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get hasPendingTask(): boolean {
    return this.#pendingTasks.size > 0;
  }

  /** Whether the task `name` is connected and not yet released. */
  isPending(name: string): boolean {
    return this.#pendingTasks.has(name);
  }

  hasExited(name: string): boolean {
    return this.#exitedTasks.has(name);
  }

  releaseTask(name: string): void {
    this.#pendingTasks.get(name)?.end("\n");
    this.#pendingTasks.delete(name);
  }

  /** A killed Pi orphans its tool processes, which must not outlive the sandbox. */
  async [Symbol.asyncDispose](): Promise<void> {
    const signal = AbortSignal.timeout(exitTimeoutMs);
    await Promise.all(
      [...this.#sockets].map((socket) => once(socket.end(), "close", { signal }).catch(() => socket.destroy())),
    );
  }

  #handleConnection(socket: Socket): void {
    this.#sockets.add(socket);
    socket.on("close", () => this.#sockets.delete(socket));
    const lines = createInterface({ input: socket }).on("error", () => socket.destroy());
    socket.on("error", () => socket.destroy());
    lines.once("line", (name) => {
      this.#pendingTasks.set(name, socket);
      socket.on("close", () => {
        if (this.#pendingTasks.get(name) === socket) this.#pendingTasks.delete(name);
        this.#exitedTasks.add(name);
        this.#onChange();
      });
      this.#onChange();
    });
  }
}
