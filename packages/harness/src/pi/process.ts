import type { Command } from "@open-pets/tooling/run-command";
import { execa } from "execa";

export interface SpawnOptions {
  command: Command;
  cwd: string;
  env: Record<string, string>;
  /** Called whenever Pi writes output or exits. */
  onChange(): void;
}

/** A Pi process in any mode. Disposal terminates it and its descendants. */
export interface PiProcess extends AsyncDisposable {
  /** Set once the process has exited and its output is drained: "code 0", "signal SIGKILL". */
  readonly exitStatus: string | undefined;
  /** Signals the Pi process only, not its tools. */
  sendSignal(signal: NodeJS.Signals): void;
  /** Returns the last lines of output, for a failure report. */
  getLastOutput(): string;
}

const getLastLines = (text: string, lineCount: number): string[] =>
  text
    .split("\n")
    .filter(Boolean)
    .slice(-lineCount)
    .map((line) => line.slice(0, 200));

/** Pi with piped standard streams: print, JSON and RPC modes. */
export class PipedPi implements PiProcess {
  exitStatus: string | undefined;
  stdout = "";
  /** A step that expects output here clears it. */
  stderr = "";
  readonly #child;
  readonly #exited: Promise<void>;

  constructor({ command: [file, ...args], cwd, env, onChange }: SpawnOptions, stdin: "pipe" | "ignore") {
    this.#child = execa(file, args, {
      cwd,
      env,
      extendEnv: false,
      stdin,
      buffer: false,
      reject: false,
      killDescendants: true,
      forceKillAfterDelay: 2000,
    });
    for (const streamName of ["stdout", "stderr"] as const) {
      this.#child[streamName].setEncoding("utf8").on("data", (text: string) => {
        this[streamName] += text;
        onChange();
      });
    }
    this.#exited = this.#child.then(({ exitCode, signal, code }) => {
      this.exitStatus = signal ? `signal ${signal}` : `code ${exitCode ?? code}`;
      onChange();
    });
  }

  writeStdin(text: string): void {
    if (this.exitStatus === undefined) this.#child.stdin?.write(text);
  }

  sendSignal(signal: NodeJS.Signals): void {
    if (this.exitStatus === undefined && this.#child.pid !== undefined) process.kill(this.#child.pid, signal);
  }

  closeStdin(): void {
    this.#child.stdin?.end();
  }

  getLastOutput(): string {
    return [...getLastLines(this.stdout, 6), ...getLastLines(this.stderr, 20)].join("\n");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // SIGTERM lets Pi terminate its tools, which run in separate process groups.
    if (this.exitStatus === undefined) this.#child.kill("SIGTERM");
    await this.#exited;
  }
}
