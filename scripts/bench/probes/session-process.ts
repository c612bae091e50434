import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { SessionCommand } from "./session-worker.ts";

/** The first session to start is the leader. */
export type Role = "leader" | "follower";

export interface SessionProcess extends AsyncDisposable {
  /** Resolves to the process's total CPU time in ms, once the I/O of `command` has finished. Calls are queued. */
  runCommand(command: Exclude<SessionCommand, "quit"> | "report"): Promise<number>;
  quit(): void;
  kill(): void;
}

/**
 * These disable background work that is not the session's: optimizing the WebAssembly of Node's type stripper, and
 * V8's garbage collection 8 s after start-up.
 */
const execArgv = ["--liftoff-only", "--no-memory-reducer"];

/** Forks a process that imports `moduleUrl` on its `start` command. */
export function forkSessionProcess(moduleUrl: string): SessionProcess {
  const child = fork(join(import.meta.dirname, "session-worker.ts"), [moduleUrl], {
    execArgv,
    stdio: ["ignore", "ignore", 2, "ipc"],
  });
  const exited = once(child, "exit");
  async function waitForReply(): Promise<number> {
    const reply = await Promise.race([once(child, "message"), exited.then(() => undefined)]);
    if (!reply) throw new Error(`Session process exited before its reply: ${child.exitCode ?? child.signalCode}`);
    return reply[0];
  }
  let lastReply = waitForReply();
  const kill = (): void => void child.kill("SIGKILL");

  return {
    runCommand(command) {
      lastReply = lastReply.then(() => {
        child.send(command);
        return waitForReply();
      });
      return lastReply;
    },
    quit: () => void child.send("quit"),
    kill,
    async [Symbol.asyncDispose]() {
      await lastReply.catch(() => {});
      kill();
      await exited;
    },
  };
}

export async function startSessionProcess(moduleUrl: string): Promise<SessionProcess> {
  const session = forkSessionProcess(moduleUrl);
  await session.runCommand("start");
  return session;
}
