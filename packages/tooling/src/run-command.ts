import { execa } from "execa";
import { startSuspensionAwareTimer } from "./suspension.ts";

/** An executable and its arguments. */
export type Command = readonly [string, ...string[]];

export interface ExecOptions {
  cwd: string;
  signal: AbortSignal;
  /** The complete environment of the child process. Defaults to `process.env`. */
  env?: Record<string, string>;
  timeoutMs?: number;
}

export interface ExecResult {
  ok: boolean;
  stdout: string;
  /** Interleaved stdout and stderr, followed by the cause if the command failed to spawn, timed out or was killed. */
  output: string;
}

/** Runs a command without a shell or stdin. If `options.signal` aborts, kills the process tree and throws. */
export async function runCommand([file, ...args]: Command, options: ExecOptions): Promise<ExecResult> {
  const { cwd, env, signal, timeoutMs = 120_000 } = options;
  signal.throwIfAborted();
  const timeoutController = new AbortController();
  using _timer = startSuspensionAwareTimer(timeoutMs, () => timeoutController.abort());
  const result = await execa(file, args, {
    cwd,
    env,
    extendEnv: env === undefined,
    stdin: "ignore",
    all: true,
    reject: false,
    cancelSignal: AbortSignal.any([signal, timeoutController.signal]),
    killDescendants: true,
    forceKillAfterDelay: 2000,
  });
  signal.throwIfAborted();
  const cause = result.isCanceled ? `${file} timed out after ${timeoutMs} ms.` : result.shortMessage;
  const causeSuffix = result.isCanceled || result.exitCode === undefined ? `\n${cause}` : "";
  return { ok: !result.failed, stdout: result.stdout ?? "", output: `${result.all ?? ""}${causeSuffix}`.trim() };
}
