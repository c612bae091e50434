import { readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { FakeDesktop } from "@open-pets/fakes/desktop";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { type Command, runCommand } from "@open-pets/tooling/run-command";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import pLimit from "p-limit";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { SocketWrite } from "../fixtures/socket-probe.ts";
import type { Mode } from "../pi/modes.ts";
import type { PiProcess } from "../pi/process.ts";
import { createPiExitedError, type Probe, Waiter } from "../waiter.ts";
import { type Canaries, createCanaries } from "./canaries.ts";
import type { ContextOptions, SuiteConfig } from "./config.ts";
import { hasCrashed, hasStarted, launchPi, type PiInstance, type StartOptions } from "./launch.ts";
import { formatPrompt, ScriptedModel } from "./model.ts";
import { Sandbox } from "./sandbox.ts";
import { TaskServer } from "./task-server.ts";

/**
 * Starting Pi or npm is most of a scenario's CPU time, so only start-up is limited to the core count. Idle scenarios
 * then overlap freely, and those that measure a reaction's latency are not starved.
 */
const startupLimiter = pLimit(availableParallelism());
/** The longest that a Pi which hangs during start-up occupies a slot of `startupLimiter`. */
const startupSlotTimeoutMs = 5000;

/** Returns "" for anything else than a regular file, such as a FIFO, whose read would block. */
const readRegularFile = (path: string): string =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : "";

interface WaitOptions {
  /**
   * Which exit fails the wait immediately. `active`, the default: that of the active Pi. `any`: a crash of any Pi,
   * or the exit of all of them. `never`: none.
   */
  failOnExit?: "active" | "any" | "never";
  /** Resolves with `undefined` after this long. Changes the default of `failOnExit` to `never`. */
  maxWaitMs?: number;
}

/** The state that a scenario's steps act on: any number of Pi processes, one sandbox, one model and one desktop. */
export class ScenarioContext implements AsyncDisposable {
  readonly config: SuiteConfig;
  /** The mode of a Pi whose start step specifies none. */
  readonly defaultMode: Mode;
  readonly canaries: Canaries = createCanaries();
  readonly waiter: Waiter;
  readonly model: ScriptedModel;
  readonly tasks: TaskServer;
  /** Every Pi process that was started, in order. */
  readonly instances: PiInstance[] = [];
  /** Each output of `/openpets` that a step consumed. */
  readonly commandOutputs: string[] = [];
  /** Set by `/openpets sessions`, for which the coordinator's socket carries names and directories. */
  hasListedSessions = false;
  /** Resources that steps open. They are disposed with the context. */
  readonly resources = new AsyncDisposableStack();
  desktop!: FakeDesktop;
  sandbox!: Sandbox;
  /** The name of the Pi that the current step targets. */
  activePiName = "Pi";
  /** The working directory, relative to the sandbox root. */
  projectName = "project";
  /** The lines of the debug log that a step consumed from stderr. */
  debugOutput = "";
  /** The index of the first display event of the desktop that no step has consumed. */
  nextDisplayIndex = 0;
  /** Monotonic time at which the last action step started. */
  lastActionAt = 0;
  readonly #instancesByName = new Map<string, PiInstance>();

  constructor(config: SuiteConfig, options: Pick<ContextOptions, "mode" | "stepTimeoutMs">) {
    this.config = config;
    this.defaultMode = options.mode ?? "rpc";
    this.waiter = new Waiter(config.signal, options.stepTimeoutMs);
    this.model = new ScriptedModel(this.waiter.notify);
    this.tasks = new TaskServer(this.waiter.notify);
  }

  /** Creates the sandbox and the desktop, and starts the servers. */
  async setUp(options: ContextOptions): Promise<void> {
    const { config, resources, canaries } = this;
    const root = resources.use(await createTempDirectory("pi-smoke-")).path;
    this.desktop = resources.use(await FakeDesktop.create(this.waiter.notify, { relayTo: config.runningApp }));
    const taskListener = resources.use(await listenOnLoopback(this.tasks.server));
    // Disposed after the model server, because an orphaned sub-agent exits once the model is unreachable.
    resources.use(this.tasks);
    const modelListener = resources.use(await listenOnLoopback(this.model.server));
    this.sandbox = new Sandbox({
      root,
      homeName: options.homeName ?? "",
      modelUrl: `http://${modelListener.address}`,
      fixtures: config.fixtures,
      registryUrl: config.registryUrl,
      node: config.pi.node,
      ohMyPi: config.pi.ohMyPi,
      notesText: canaries["tool output"],
      retryDelayMs: options.retryDelayMs ?? 20,
      piSettings: options.piSettings ?? {},
      env: {
        OPENPETS_DISCOVERY_FILE: this.desktop.discoveryFile,
        OPENPETS_PI_LOG: join(root, "debug.log"),
        NODE_COMPILE_CACHE: config.compileCacheDirectory,
        SMOKE_OUTPUT: canaries["tool output"],
        SMOKE_SOCKET_FILE: join(root, "socket-writes"),
        SMOKE_TASKS: `/dev/tcp/${taskListener.address.replace(":", "/")}`,
        SMOKE_PI_COMMAND: config.pi.command.join("\n"),
        ...options.env,
      },
    });
    if (options.installed !== false) await this.sandbox.useInstallFrom(this.installedRoot);
    if (options.desktopOpen !== false) await this.desktop.start();
  }

  get installedRoot(): string {
    if (this.config.installedRoot === undefined) throw new Error("The suite has not installed the extension.");
    return this.config.installedRoot;
  }

  get logFile(): string {
    return this.sandbox.env.OPENPETS_PI_LOG ?? "";
  }

  get debugLog(): string {
    return readRegularFile(this.logFile);
  }

  /** What any Pi has written to a socket that connects sessions. */
  get socketWrites(): SocketWrite[] {
    const lines = readRegularFile(this.sandbox.env.SMOKE_SOCKET_FILE ?? "").split("\n");
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  }

  get prompt(): string {
    return formatPrompt(this.activePiName, this.canaries.prompt);
  }

  /** Runs `callback` with `activePiName` set to `name`. */
  async withActivePi(name: string, callback: () => unknown): Promise<void> {
    const previousName = this.activePiName;
    this.activePiName = name;
    await callback();
    // Not restored if `callback` throws, so that the failure report shows the output of the Pi that failed.
    this.activePiName = previousName;
  }

  /** The most recently started instance of the active Pi. */
  get activeInstance(): PiInstance {
    return this.#getInstance(this.activePiName);
  }

  #getInstance(name: string): PiInstance {
    const instance = this.#instancesByName.get(name);
    if (instance === undefined) throw new Error(`The scenario has not started ${name}.`);
    return instance;
  }

  /** Returns the active Pi's process. Throws if its mode does not use `processClass`. */
  getActiveProcess<Process extends PiProcess>(processClass: abstract new (...args: never[]) => Process): Process {
    const { pi, mode } = this.activeInstance;
    if (pi instanceof processClass) return pi;
    throw new Error(`This step is not supported in ${mode} mode.`);
  }

  startPi(options: StartOptions = {}): Promise<void> {
    return startupLimiter(async () => {
      this.config.signal.throwIfAborted();
      const instance = await launchPi(this, { ...options, mode: options.mode ?? this.defaultMode });
      this.lastActionAt = performance.now();
      this.instances.push(instance);
      this.#instancesByName.set(this.activePiName, instance);
      await this.waitUntil("Pi start-up", () => hasStarted(instance), { maxWaitMs: startupSlotTimeoutMs });
    });
  }

  /** Makes `activePiName` refer to the process of the Pi `name`, for a second session in that process. */
  attachToProcess(name: string): void {
    this.#instancesByName.set(this.activePiName, this.#getInstance(name));
  }

  /**
   * Resolves with the first truthy result of `probe`, which is evaluated whenever Pi, the model, a task or the desktop
   * reports a change. `condition` describes it in the timeout and exit errors.
   */
  waitUntil<Value>(
    condition: string,
    probe: Probe<Value>,
    options?: WaitOptions & { maxWaitMs?: never },
  ): Promise<Value>;
  waitUntil<Value>(condition: string, probe: Probe<Value>, options: WaitOptions): Promise<Value | undefined>;
  waitUntil<Value>(condition: string, probe: Probe<Value>, options: WaitOptions = {}): Promise<Value | undefined> {
    const { maxWaitMs, failOnExit = maxWaitMs === undefined ? "active" : "never" } = options;
    const probeWithExitCheck = (): Value | undefined => {
      const value = probe();
      if (value) return value;
      const exitStatus = this.#findFailingExitStatus(failOnExit);
      if (exitStatus !== undefined) throw createPiExitedError(exitStatus, condition);
    };
    return this.waiter.waitUntil(condition, probeWithExitCheck, maxWaitMs);
  }

  #findFailingExitStatus(failOnExit: WaitOptions["failOnExit"]): string | undefined {
    if (failOnExit === "never") return undefined;
    if (failOnExit === "active") return this.#instancesByName.get(this.activePiName)?.pi.exitStatus;
    // A pending task may be a sub-agent that outlives its parent.
    const haveAllExited = this.instances.every(({ pi }) => pi.exitStatus !== undefined) && !this.tasks.hasPendingTask;
    return (this.instances.find(hasCrashed) ?? (haveAllExited ? this.instances.at(-1) : undefined))?.pi.exitStatus;
  }

  /** Runs a command in the project directory and returns its output. `pi` resolves to the Pi under test. */
  async runCommand([file, ...args]: Command, env: Record<string, string> = {}): Promise<string> {
    const command: Command = file === "pi" ? [...this.config.pi.command, ...args] : [file, ...args];
    const cwd = await this.sandbox.prepareProject(this.projectName);
    const { ok, output } = await startupLimiter(() =>
      runCommand(command, { cwd, env: { ...this.sandbox.env, ...env }, signal: this.config.signal }),
    );
    if (!ok) throw new ScenarioAssertionError(`\`${file} ${args[0]}\` failed`, output);
    return output;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.resources.disposeAsync();
  }
}
