import { constants } from "node:os";
import { type IPty, spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import type { PiProcess, SpawnOptions } from "./process.ts";

const size = { cols: 160, rows: 60 };

/** Interactive Pi in a pseudo-terminal, read through a terminal emulator. */
export class TerminalPi implements PiProcess {
  exitStatus: string | undefined;
  /** All output, including text that was later overwritten. */
  rawOutput = "";
  /** The last state that Pi reported with OSC 7501, such as "working", "blocked" or "done". */
  programStatus: string | undefined;
  readonly #terminal = new xterm.Terminal({ ...size, allowProposedApi: true });
  readonly #pty: IPty;
  readonly #exited = Promise.withResolvers<void>();

  constructor({ command: [file, ...args], cwd, env, onChange }: SpawnOptions) {
    this.#pty = spawn(file, args, { ...size, name: "xterm-256color", cwd, env: { ...env, PI_PROGRAM_STATUS: "1" } });
    this.#terminal.parser.registerOscHandler(7501, (payload) => {
      const state = payload.match(/(?:^|:)state=([^:]+)/)?.[1];
      if (state) this.programStatus = state === "clear" ? undefined : state;
      return true;
    });
    this.#pty.onData((data) => {
      this.rawOutput += data;
      this.#terminal.write(data, onChange);
    });
    // Forwards the emulator's replies to Pi's capability queries.
    this.#terminal.onData((reply) => this.sendKeys(reply));
    this.#pty.onExit(({ exitCode, signal }) => {
      const signalName = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
      this.exitStatus = signal ? `signal ${signalName}` : `code ${exitCode}`;
      this.#exited.resolve();
      onChange();
    });
  }

  sendKeys(keys: string): void {
    if (this.exitStatus === undefined) this.#pty.write(keys);
  }

  sendSignal(signal: NodeJS.Signals): void {
    if (this.exitStatus === undefined) process.kill(this.#pty.pid, signal);
  }

  get screen(): string {
    const buffer = this.#terminal.buffer.active;
    return Array.from({ length: buffer.length }, (_, row) =>
      buffer.getLine(row)?.translateToString(true).trimEnd(),
    ).join("\n");
  }

  getLastOutput(): string {
    return this.screen.split("\n").filter(Boolean).slice(-25).join("\n");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.exitStatus !== undefined) return;
    this.#pty.kill();
    using _killTimer = setTimeout(() => this.#pty.kill(process.platform === "win32" ? undefined : "SIGKILL"), 2000);
    await this.#exited.promise;
  }
}
