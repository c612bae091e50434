// A simulated process, which is on Linux whatever the host is: its own `process` object, globals, clock and handles.
import { EventEmitter } from "node:events";
import { createSystemError, interceptCalls, processStorage, scheduler, timerFunctions } from "./scheduler.ts";

const realProcess = process;
const stateKey = Symbol.for("@open-pets/pi/process");
const startDate = Date.now();

export const homeDirectory = "/home/someone";
export const processTable = new Map<number, SimulatedProcess>();
export const wallClock = { offsetMs: 0 };

export interface ProcessOptions {
  env?: NodeJS.ProcessEnv;
  /** Pi's CLI has the title `pi`. */
  title?: string;
  pidNamespace?: string;
  /** Whether its writes fail with `EROFS`. */
  isReadOnly?: boolean;
  /** Whether its TCP connections fail. */
  isNetworkIsolated?: boolean;
}

export class SimulatedProcess {
  readonly pid = 1000 + processTable.size;
  readonly events = new EventEmitter();
  /** Its open sockets, servers and watchers. */
  readonly handles = new Set<{ closeOnExit(): void; isReferenced?: boolean }>();
  readonly stderr: string[] = [];
  readonly env: NodeJS.ProcessEnv;
  readonly options: ProcessOptions;
  /** What `process` is inside it. */
  readonly nodeProcess: NodeJS.Process;
  state: "running" | "suspended" | "exited" = "running";
  exitSignal: string | undefined;
  /** Added to each timer and I/O operation, as on a loaded machine. */
  latencyMs = 0;
  extensionState: unknown;

  constructor(options: ProcessOptions = {}) {
    this.options = options;
    this.env = { HOME: homeDirectory, ...options.env };
    const { pid, env, events } = this;
    const overrides = { pid, env, title: options.title ?? "node", kill: this.#sendSignal.bind(this) };
    Object.assign(overrides, { platform: "linux", getuid: realProcess.getuid ?? (() => 0) });
    for (const name of ["on", "once", "prependOnceListener", "off", "listeners", "listenerCount"])
      overrides[name] = events[name].bind(events);
    this.nodeProcess = new Proxy(realProcess, { get: (target, key) => overrides[key] ?? target[key] });
    processTable.set(pid, this);
  }

  #sendSignal(pid: number, signal: string | 0) {
    const target = processTable.get(pid);
    const isVisible = target?.state !== "exited" && target?.options.pidNamespace === this.options.pidNamespace;
    if (!target || !isVisible) throw createSystemError("ESRCH");
    if (signal) target.kill(signal);
    return true;
  }

  run<Result>(callback: () => Result): Result {
    return processStorage.run(this, callback);
  }

  suspend() {
    if (this.state === "running") this.state = "suspended";
  }

  resume() {
    if (this.state !== "suspended") return;
    this.state = "running";
    scheduler.resume(this);
  }

  /** Delivers `signal` to its listeners. Without one, the process exits: its handles close, and its files stay. */
  kill(signal = "SIGKILL") {
    if (this.events.listenerCount(signal) > 0) {
      scheduler.schedule(this, this.latencyMs, () => this.events.emit(signal, signal));
      return;
    }
    this.state = "exited";
    this.exitSignal = signal;
    scheduler.cancel(({ owner }) => owner === this);
    for (const handle of this.handles) handle.closeOnExit();
    this.handles.clear();
  }
}

/** Makes the globals depend on the current process. Each process's monotonic clock has another origin. */
export function installGlobals() {
  Object.assign(globalThis, interceptCalls(globalThis, timerFunctions));
  Object.assign(console, interceptCalls(console, { error: (owner, text) => owner.stderr.push(text) }));
  performance.now = () => scheduler.now + (processStorage.getStore()?.pid ?? 0) * 1e6;
  Date.now = () => startDate + scheduler.now + wallClock.offsetMs;
  Object.defineProperty(globalThis, "process", { get: () => processStorage.getStore()?.nodeProcess ?? realProcess });
  Object.defineProperty(globalThis, stateKey, {
    get: () => processStorage.getStore()?.extensionState,
    set: (extensionState) => Object.assign(processStorage.getStore(), { extensionState }),
  });
}
