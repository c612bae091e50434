// The probes in which each session has its own process.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { computeMedian } from "../median.ts";
import { startInstrumentedDesktop } from "./instrumented-desktop.ts";
import { forkSessionProcess, type Role, type SessionProcess, startSessionProcess } from "./session-process.ts";

const roundCount = 7;

/** Returns the median CPU time in ms from importing `moduleUrl` until the greeting, and until a tool's reaction. */
export async function measureStartupCpuTime(moduleUrl: string): Promise<{ greetingMs: number; firstToolMs: number }> {
  await using desktop = await startInstrumentedDesktop();
  const samples = { greetingMs: [] as number[], firstToolMs: [] as number[] };
  for (let round = 0; round < roundCount; round++) {
    await using session = forkSessionProcess(moduleUrl);
    const startMs = await session.runCommand("report");
    await desktop.timeReaction("waving", () => session.runCommand("start"));
    samples.greetingMs.push((await session.runCommand("report")) - startMs);
    await desktop.timeReaction("testing", () => session.runCommand("test"));
    samples.firstToolMs.push((await session.runCommand("report")) - startMs);
    // A killed busy session would make the next one clear the pet first.
    await session.runCommand("abort");
  }
  return { greetingMs: computeMedian(samples.greetingMs), firstToolMs: computeMedian(samples.firstToolMs) };
}

/** Returns the median time in ms from `action` on the displayed session, in `role`, until the other's state arrives. */
export async function measureHandoverTime(
  moduleUrl: string,
  { action, role }: { action: "abort" | "quit" | "kill"; role: Role },
): Promise<number> {
  await using desktop = await startInstrumentedDesktop();
  await using processes = new AsyncDisposableStack();
  let leader = processes.use(await startSessionProcess(moduleUrl));
  const samplesMs: number[] = [];
  for (let round = 0; round < roundCount; round++) {
    const follower = processes.use(await startSessionProcess(moduleUrl));
    const [displayed, background] = role === "leader" ? [leader, follower] : [follower, leader];
    await desktop.timeReaction("testing", () => background.runCommand("test"));
    await desktop.timeReaction("editing", () => displayed.runCommand("edit"));
    await displayed.runCommand("report");
    const trigger = action === "abort" ? () => displayed.runCommand("abort") : displayed[action];
    samplesMs.push(await desktop.timeReaction("testing", trigger));
    await displayed[Symbol.asyncDispose]();
    await desktop.timeReaction("idle", () => background.runCommand("abort"));
    leader = background;
  }
  return computeMedian(samplesMs);
}

/** Returns the CPU time that `sessions` use together during `windowMs`, as a percentage of one core. */
async function measureCpuPercent(sessions: SessionProcess[], windowMs: number): Promise<number> {
  async function sumCpuTimes(): Promise<number> {
    const timesMs = await Promise.all(sessions.map((session) => session.runCommand("report")));
    return timesMs.reduce((sum, ms) => sum + ms, 0);
  }
  const startCpuMs = await sumCpuTimes();
  const startMs = performance.now();
  await sleep(windowMs);
  const elapsedMs = performance.now() - startMs;
  return (100 * ((await sumCpuTimes()) - startCpuMs)) / elapsedMs;
}

/**
 * Measures the CPU usage of each of `sessionCounts` (ascending) busy sessions that emit no event, and then the median
 * time in ms from a follower's question until `waiting` arrives.
 */
export async function measureBusySessions(
  moduleUrl: string,
  { sessionCounts, windowMs }: { sessionCounts: number[]; windowMs: number },
): Promise<{ cpuPercents: number[]; questionMs: number }> {
  await using desktop = await startInstrumentedDesktop();
  await using processes = new AsyncDisposableStack();
  const sessions: SessionProcess[] = [];
  async function addBusySession(): Promise<void> {
    const session = processes.use(await startSessionProcess(moduleUrl));
    await session.runCommand("test");
    sessions.push(session);
  }

  // The leader starts alone, so that every other session is a follower.
  await addBusySession();
  const cpuPercents: number[] = [];
  for (const sessionCount of sessionCounts) {
    while (sessions.length < sessionCount) {
      const length = Math.min(availableParallelism(), sessionCount - sessions.length);
      await Promise.all(Array.from({ length }, addBusySession));
    }
    cpuPercents.push(await measureCpuPercent(sessions, windowMs));
  }

  const samplesMs: number[] = [];
  for (const session of sessions.slice(1).slice(-roundCount)) {
    samplesMs.push(await desktop.timeReaction("waiting", () => session.runCommand("ask")));
    await desktop.timeReaction("testing", () => session.runCommand("answer"));
  }
  return { cpuPercents, questionMs: computeMedian(samplesMs) };
}
