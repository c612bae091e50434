import { type Command, type ExecOptions, runCommand } from "@open-pets/tooling/run-command";
import { execa } from "execa";

export interface NpmFailure {
  /** Such as `E401` or `ECONNREFUSED`. */
  code: string | undefined;
  /** npm's error text, with secrets redacted. */
  message: string;
}

export interface NpmResult {
  stdout: string;
  failure?: NpmFailure;
}

export interface NpmOptions extends ExecOptions {
  /** Strings to redact from every error message. */
  secrets: string[];
}

/** Overrides the user's log configuration, because `parseFailure` depends on the log format. */
const logFormatFlags = ["--loglevel=error", "--heading=npm", "--no-color", "--no-progress"];

function parseFailure(output: string, secrets: string[]): NpmFailure {
  const redactedOutput = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), output);
  const errorLines = [...redactedOutput.matchAll(/^npm error (.*)/gm)].map(([, line = ""]) => line);
  const code = errorLines.find((line) => line.startsWith("code "))?.slice("code ".length);
  const message = errorLines.filter((line) => !/^(code |A complete log)/.test(line)).join(" ") || redactedOutput;
  return { code, message: message.replace(/\s+/g, " ").trim().slice(0, 600) };
}

export async function runNpm(args: string[], options: NpmOptions): Promise<NpmResult> {
  const command: Command = ["npm", ...args, ...logFormatFlags];
  const { ok, stdout, output } = await runCommand(command, options);
  return ok ? { stdout } : { stdout, failure: parseFailure(output, options.secrets) };
}

/**
 * Runs npm with inherited stdin and stdout, because it prompts for a passkey or a one-time password only when both are
 * a TTY. There is no timeout, since it may be waiting for the user. stderr is still captured and redacted.
 */
export async function runNpmInteractively(
  args: string[],
  { cwd, env, signal, secrets }: NpmOptions,
): Promise<NpmResult> {
  const { failed, stderr, shortMessage } = await execa("npm", [...args, ...logFormatFlags], {
    cwd,
    env,
    extendEnv: env === undefined,
    stdio: ["inherit", "inherit", "pipe"],
    reject: false,
    cancelSignal: signal,
  });
  signal.throwIfAborted();
  return failed ? { stdout: "", failure: parseFailure(stderr || (shortMessage ?? ""), secrets) } : { stdout: "" };
}
