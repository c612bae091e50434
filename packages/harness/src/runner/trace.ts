import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { describeContent } from "@open-pets/fakes/protocol";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import type { ScenarioContext } from "../context/context.ts";
import type { PiInstance } from "../context/launch.ts";
import { TerminalPi } from "../pi/terminal.ts";
import type { Step } from "../step.ts";
import type { Diagnosis } from "./result.ts";
import { SharedFileWatcher } from "./shared-file-watcher.ts";

/** Uses the wall clock, which all processes of a scenario share. */
type TraceEntry = [wallClockMs: number, source: string, text: string];

function describeStep({ action, expectedReactions, pi }: Step): string | undefined {
  const text = action
    ? `${action.actor} ${action.text}`
    : expectedReactions && `expect ${expectedReactions.join(" → ")}`;
  return text && pi ? `${text} (${pi})` : text;
}

function listPiEntries({ name, pi, timings }: PiInstance): TraceEntry[] {
  const events = timings.entries.map(({ startedAt, event, busyMs, waitedMs }): TraceEntry => {
    const duration = busyMs + waitedMs < 5 ? "" : ` (busy ${Math.round(busyMs)} ms, waited ${Math.round(waitedMs)} ms)`;
    return [startedAt, name, event + duration];
  });
  const state = pi.exitStatus === undefined ? "is still running" : `has exited with ${pi.exitStatus}`;
  return [...events, [Date.now(), name, `${state}. Its last output:\n${pi.getLastOutput()}`]];
}

function listDesktopEntries({ desktop }: ScenarioContext): TraceEntry[] {
  const clockOffsetMs = Date.now() - performance.now();
  return [
    ...desktop.received.map((payload, index): TraceEntry => {
      const request = String(payload).replace(/"(id|version|token|clientId)":"?[\w-]+"?,/g, "");
      return [desktop.receivedAt[index] ?? 0, "request", request.trim() || "(an empty connection)"];
    }),
    ...desktop.shown.map(
      (event): TraceEntry => [clockOffsetMs + event.at, "pet", `${event.pet}: ${describeContent(event)}`],
    ),
  ];
}

function listLogEntries({ debugLog }: ScenarioContext): TraceEntry[] {
  return debugLog
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [, timestamp = "", text = line] = line.match(/^(\d{4}-\S+Z) (.*)/) ?? [];
      return [Date.parse(timestamp) || Date.now(), "log", text];
    });
}

/** Omits pings and their acknowledgements, which carry no state. */
function listSocketEntries({ socketWrites }: ScenarioContext): TraceEntry[] {
  return socketWrites
    .filter(({ text }) => !/^\{"type":"(ping"|ack","eventIds":\[\])\}\n$/.test(text))
    .map(({ wallClockMs, pid, side, text }) => [wallClockMs, "socket", `${pid} ${side}: ${text}`]);
}

/** Builds the trace of one attempt. Captures transient state, such as screens and shared files, before each step. */
export class TraceRecorder implements Disposable {
  readonly #context: ScenarioContext;
  readonly #sharedFiles: SharedFileWatcher;
  readonly #startedAt = Date.now();
  readonly #entries: TraceEntry[] = [];
  readonly #lastScreens = new Map<TerminalPi, string>();

  constructor(context: ScenarioContext) {
    this.#context = context;
    this.#sharedFiles = new SharedFileWatcher(context.sandbox.home);
  }

  /** Returns every path and content that was observed in the shared session directory. */
  readSharedFileText(): string {
    this.#sharedFiles.scanFiles();
    return [...this.#sharedFiles.observations.keys()].join("\n");
  }

  /** Must be called before `step` runs. */
  recordStep(step: Step): void {
    this.#sharedFiles.scanFiles();
    for (const { name, pi } of this.#context.instances) {
      if (!(pi instanceof TerminalPi)) continue;
      const screen = pi.getLastOutput();
      if (screen !== (this.#lastScreens.get(pi) ?? "")) {
        this.#entries.push([Date.now(), "screen", `of ${name}:\n${screen}`]);
      }
      this.#lastScreens.set(pi, screen);
    }
    const text = describeStep(step);
    if (text) this.#entries.push([Date.now(), "step", text]);
  }

  formatTrace(problems: Diagnosis["problems"]): string {
    const entries: TraceEntry[] = [
      ...this.#entries,
      ...listDesktopEntries(this.#context),
      ...listLogEntries(this.#context),
      ...listSocketEntries(this.#context),
      ...[...this.#sharedFiles.observations].map(([text, wallClockMs]): TraceEntry => [wallClockMs, "shared", text]),
      ...this.#context.instances.flatMap(listPiEntries),
      ...problems.map(({ message, detail = "" }): TraceEntry => [Date.now(), "FAILED", `${message}\n${detail}`]),
    ];
    const lines = entries
      .sort(([a], [b]) => a - b)
      .map(([wallClockMs, source, text]) => {
        const seconds = ((wallClockMs - this.#startedAt) / 1000).toFixed(3).padStart(7);
        return `${seconds}  ${source.padEnd(7)}  ${text.trim().replaceAll("\n", `\n${"│ ".padStart(20)}`)}`;
      });
    return sanitizeForTerminal(`${lines.join("\n")}\n`);
  }

  [Symbol.dispose](): void {
    this.#sharedFiles[Symbol.dispose]();
  }
}

const retentionMs = 7 * 24 * 60 * 60 * 1000;
const formatTimestamp = (wallClockMs: number): string => new Date(wallClockMs).toISOString().replace(/[:.]/g, "-");
/** Includes the pid, so that concurrent runs use separate directories. */
const runDirectoryName = `run-${formatTimestamp(performance.timeOrigin)}-${process.pid}`;

/** Writes `text` to `<name>.txt` and returns its path. Deletes the directories of runs older than `retentionMs`. */
export async function saveTrace(name: string, text: string): Promise<string> {
  const root = resolve(process.env.OPENPETS_PI_TRACES || join(checkoutRoot, ".tools", "traces"));
  await mkdir(join(root, runDirectoryName), { recursive: true });
  const cutoffName = `run-${formatTimestamp(Date.now() - retentionMs)}`;
  for (const entryName of await readdir(root)) {
    const isExpired = /^run-[\d-]+T[\d-]+Z-\d+$/.test(entryName) && entryName < cutoffName;
    if (isExpired) await rm(join(root, entryName), { recursive: true, force: true });
  }
  const file = join(root, runDirectoryName, `${name}.txt`);
  await writeFile(file, text);
  return file;
}
