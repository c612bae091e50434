import { convertProcessSignalToExitCode, styleText } from "node:util";
import { EvidenceError } from "@open-pets/support";
import { CommanderError } from "commander";
import { describeDiskFullError } from "./disk-full-error.ts";
import { sanitizeForTerminal } from "./sanitize.ts";

/** 128 + SIGPIPE. A literal, because Windows does not define that signal. */
const brokenPipeExitCode = 141;

/** An unmet precondition that the user can fix. The message states the cause and the fix. */
export class PreconditionError extends Error {}

/**
 * Runs `main` and exits with the code that it returns, or with 2 if it throws.
 * SIGINT, SIGTERM and SIGHUP only abort `signal`, so that `main` unwinds and disposes of its processes and directories.
 */
export async function runProgram(main: (signal: AbortSignal) => Promise<number>): Promise<never> {
  const abortController = new AbortController();
  let interruptExitCode: number | undefined;
  const handleInterrupt = (exitCode: number): void => {
    interruptExitCode ??= exitCode;
    abortController.abort();
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => handleInterrupt(convertProcessSignalToExitCode(name)));
  }
  // The reader of the pipe, such as `head`, has exited.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => handleInterrupt(brokenPipeExitCode));
  // By default Node skips cleanup and exits with 1, which these scripts reserve for a failed check.
  process.on("uncaughtException", (error) => abortController.abort(error));

  const exitCode = await main(abortController.signal).catch((thrown: unknown) => {
    if (interruptExitCode !== undefined) {
      console.error("Interrupted.");
      return interruptExitCode;
    }
    const error = abortController.signal.reason ?? thrown;
    // With `exitOverride()`, Commander has already printed the help or the usage error.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const message =
      error instanceof PreconditionError || error instanceof EvidenceError
        ? error.message
        : describeDiskFullError(error);
    console.error(message ? styleText("red", sanitizeForTerminal(message), { stream: process.stderr }) : error);
    return 2;
  });
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write("", resolve))),
  );
  process.exit(exitCode);
}
