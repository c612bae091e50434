import { join } from "node:path";
import type { Command } from "@open-pets/tooling/run-command";
import type { Fixtures } from "../fixtures/prepare.ts";
import { HandlerTimings } from "../pi/handler-timings.ts";
import { type Mode, modes } from "../pi/modes.ts";
import { createSdkCommand } from "../pi/obtain.ts";
import type { PiProcess } from "../pi/process.ts";
import { JsonLinesPi } from "../pi/rpc.ts";
import type { Waiter } from "../waiter.ts";
import type { SuiteConfig } from "./config.ts";
import type { Sandbox } from "./sandbox.ts";

export interface StartOptions {
  mode?: Mode;
  args?: string[];
  /** Environment variables for this process only. */
  env?: Record<string, string>;
  /** An additional fixture extension. It is opt-in because loading it costs CPU time. */
  extension?: keyof Fixtures;
  /** For `tui` mode on POSIX. Runs Pi under `terminal-host.ts`, so that `terminal.closeTerminal` works. */
  hasTerminalHost?: true;
}

/** One Pi process of a scenario. */
export interface PiInstance {
  name: string;
  mode: Mode;
  pi: PiProcess;
  timings: HandlerTimings;
  /** "code 0", unless a step terminates the process differently. */
  expectedExitStatus: string;
  isSuspended: boolean;
  /** Whether it was ever suspended, which invalidates `timings`. */
  wasSuspended: boolean;
  /** The number of agent runs that had ended when the last prompt was sent. */
  endedRunCountAtPrompt: number;
}

/** The members of `ScenarioContext` that `launchPi` reads. */
interface LaunchContext {
  activePiName: string;
  projectName: string;
  instances: readonly PiInstance[];
  config: SuiteConfig;
  sandbox: Sandbox;
  waiter: Waiter;
  resources: AsyncDisposableStack;
}

/** It runs from its source, because it imports a dependency of the harness. */
const terminalHostPath = join(import.meta.dirname, "..", "fixtures", "terminal-host.ts");

export async function launchPi(context: LaunchContext, options: StartOptions & { mode: Mode }): Promise<PiInstance> {
  const { activePiName: name, config, sandbox, waiter, resources } = context;
  const { mode, args = [], env, extension, hasTerminalHost } = options;
  await sandbox.writePiConfig();
  const extensionArgs = extension ? ["-e", config.fixtures[extension]] : [];
  const command: Command =
    mode === "sdk"
      ? [...(await createSdkCommand(config.pi, config.fixtures.embedder, config.signal)), name]
      : [...config.pi.command, ...extensionArgs, ...modes[mode].args, ...args];
  const timings = resources.use(
    new HandlerTimings(join(sandbox.root, `timings-${context.instances.length}`), waiter.notify),
  );
  const pi = modes[mode].spawnPi({
    command: hasTerminalHost ? [process.execPath, terminalHostPath, ...command] : command,
    cwd: await sandbox.prepareProject(context.projectName),
    env: { ...sandbox.env, ...env, SMOKE_PROBE_FILE: timings.file },
    onChange: waiter.notify,
  });
  resources.use(pi);
  return {
    name,
    mode,
    pi,
    timings,
    expectedExitStatus: "code 0",
    isSuspended: false,
    wasSuspended: false,
    endedRunCountAtPrompt: 0,
  };
}

/** In `sdk` mode no `session_start` fires, so the first output on stdout also counts. */
export function hasStarted({ pi, timings }: PiInstance): boolean {
  return (
    pi.exitStatus !== undefined ||
    (pi instanceof JsonLinesPi && pi.stdout !== "") ||
    timings.countEvents("session_start") > 0
  );
}

export function hasCrashed({ pi, expectedExitStatus }: PiInstance): boolean {
  return pi.exitStatus !== undefined && pi.exitStatus !== expectedExitStatus;
}
