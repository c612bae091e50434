import { constants, mkdir, realpath, rename } from "node:fs/promises";
import { dirname } from "node:path";
import type { DesktopRequest, FailureCode } from "./desktop/protocol.ts";
import type { SignalToken } from "./pi/signal-types.ts";
import type { Reaction } from "./reactions.ts";
import type { TransientEvent } from "./state/throttle.ts";
import { withRegularFile } from "./system/files.ts";

/** Where an `internal_error` was caught. The error itself is not logged, because it can contain a path or user text. */
type Component = "session" | "events" | "election" | "leader" | "dispatcher" | "callback";

/** Every value that can be logged. The type excludes free text, so no payload can reach the log. */
type LogToken =
  | SignalToken
  | Reaction
  | TransientEvent
  | DesktopRequest["method"]
  | FailureCode
  | "session_shutdown"
  | "show"
  | "role"
  | "leader"
  | "follower"
  | "alone"
  | "accepted"
  | "internal_error"
  | Component;

interface LogEntry {
  wallClockMs: number;
  tokens: (LogToken | undefined)[];
}

export interface Log {
  write(...tokens: (LogToken | undefined)[]): void;
  /** Returns the last 30 lines, which are kept in memory even without a log file. */
  getRecentLines(): string[];
  /** Waits for pending writes, and returns the status of the last one. */
  flush(): Promise<"off" | "written" | "failed">;
}

const maxRecentEntries = 30;
/** Size at which the file is rotated to `<file>.1`. Also limits the write buffer while the disk is stalled. */
export const maxLogBytes: number = 1 << 20;

async function appendWithRotation(path: string, lines: string): Promise<void> {
  const { O_WRONLY, O_APPEND, O_CREAT } = constants;
  const isFull = await withRegularFile(path, O_WRONLY | O_APPEND | O_CREAT, async (file, size) => {
    if (size > 0 && size + lines.length > maxLogBytes) return true;
    await file.appendFile(lines);
    return false;
  });
  if (!isFull) return;
  const resolvedPath = await realpath(path);
  await rename(resolvedPath, `${resolvedPath}.1`);
  await appendWithRotation(path, lines);
}

function formatEntry({ wallClockMs, tokens }: LogEntry, pid?: number): string {
  return [new Date(wallClockMs).toISOString(), pid, ...tokens].filter(Boolean).join(" ");
}

/** With `printsToStderr`, each line also goes to stderr. */
export function createLog(logPath: string | undefined, printsToStderr = false): Log {
  const recentEntries: LogEntry[] = [];
  let buffer = "";
  let hasWriteFailed = false;
  let pendingWrite: Promise<void> | undefined;

  async function drainBuffer(path: string): Promise<void> {
    await mkdir(dirname(path), { recursive: true }).catch(() => {});
    while (buffer) {
      const lines = buffer;
      buffer = "";
      // A write error is reported by `flush`, and must not propagate to Pi.
      hasWriteFailed = Boolean(await appendWithRotation(path, lines).catch(() => true));
    }
    pendingWrite = undefined;
  }

  return {
    write(...tokens) {
      const entry = { wallClockMs: Date.now(), tokens };
      if (recentEntries.push(entry) > maxRecentEntries) recentEntries.shift();
      if (printsToStderr) console.error(`[openpets] ${formatEntry(entry, process.pid)}`);
      if (!logPath) return;
      const line = `${formatEntry(entry, process.pid)}\n`;
      if (buffer.length + line.length <= maxLogBytes) buffer += line;
      pendingWrite ??= drainBuffer(logPath);
    },
    getRecentLines: () => recentEntries.map((entry) => formatEntry(entry)),
    async flush() {
      await pendingWrite;
      return !logPath ? "off" : hasWriteFailed ? "failed" : "written";
    },
  };
}
