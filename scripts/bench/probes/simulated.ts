import { homedir } from "node:os";
import { getHeapSpaceStatistics } from "node:v8";
import type { FakePi } from "@open-pets/fakes/pi";
import type { TimelineEvent } from "../inputs.ts";
import type { RecordedRequest } from "../score.ts";
import { simulateClock } from "./clock.ts";
import { drainEventLoop, unrefServers } from "./event-loop.ts";
import { trackFileAccesses } from "./file-accesses.ts";
import { startDesktop } from "./instrumented-desktop.ts";
import { emitEvent, startSession } from "./session.ts";

/** Simulated time that lets the greeting or the last run finish. */
const cooldownMs = 30_000;

/** Deletes the extension's global state, so that the next session reaches the earlier ones only through sockets. */
function resetProcessState(): void {
  for (const key of Object.getOwnPropertySymbols(globalThis)) {
    if (key.description?.startsWith("@open-pets/")) Reflect.deleteProperty(globalThis, key);
  }
}

/** Starts `sessionCount` sessions on a simulated clock, and advances it past their greetings. */
async function startSimulation(moduleUrl: string, sessionCount = 1, isRemote = false) {
  const clock = simulateClock();
  unrefServers();
  const desktop = await startDesktop();
  if (isRemote) Object.assign(process.env, await desktop.pairRemoteClient());
  const advanceClock = (ms: number): Promise<void> => clock.advanceTo(performance.now() + ms);
  const sessions: FakePi[] = [];
  while (sessions.length < sessionCount) {
    resetProcessState();
    sessions.push(await startSession(moduleUrl));
  }
  await advanceClock(cooldownMs);

  /** Replays one timeline per session. Events with the same `at` are emitted in the same tick, as in Pi. */
  async function runTimelines(...timelines: TimelineEvent[][]): Promise<RecordedRequest[]> {
    const startMs = performance.now();
    const startWallClockMs = Date.now();
    for (const log of [desktop.received, desktop.receivedAt, desktop.shown, desktop.errorCodes]) log.length = 0;
    const events = sessions.flatMap((pi, index) => (timelines[index] ?? []).map((event) => ({ pi, event })));
    for (const { pi, event } of events.sort((a, b) => a.event.at - b.event.at)) {
      if (startMs + event.at > performance.now()) await clock.advanceTo(startMs + event.at);
      emitEvent(pi, event);
    }
    await advanceClock(cooldownMs);
    return desktop.received.map((bytes, index) => ({
      at: (desktop.receivedAt[index] ?? 0) - startWallClockMs,
      reaction: JSON.parse(bytes.toString() || "{}").params?.reaction,
    }));
  }
  const dispose = (): Promise<void> => desktop[Symbol.asyncDispose]();
  return { desktop, pi: sessions[0] as FakePi, advanceClock, runTimelines, [Symbol.asyncDispose]: dispose };
}

/** Returns the requests sent by concurrent sessions, one for each of `timelines`. */
export async function replayTimelines(moduleUrl: string, timelines: TimelineEvent[][]): Promise<RecordedRequest[]> {
  await using simulation = await startSimulation(moduleUrl, timelines.length);
  return await simulation.runTimelines(...timelines);
}

/** Like `replayTimelines`, but also returns what the pet displayed. With `isRemote`, it uses the remote service. */
export async function replayDeliveries(
  moduleUrl: string,
  { timelines, isRemote }: { timelines: TimelineEvent[][]; isRemote: boolean },
): Promise<{ requestCount: number; rateLimitedCount: number; displayed: RecordedRequest[] }> {
  await using simulation = await startSimulation(moduleUrl, timelines.length, isRemote);
  const { desktop, runTimelines } = simulation;
  const startMs = performance.now();
  await runTimelines(...timelines);
  return {
    requestCount: desktop.received.length,
    rateLimitedCount: desktop.errorCodes.filter((code) => code === "rate_limited").length,
    displayed: desktop.shown.map(({ at, reaction }) => ({ at: at - startMs, reaction })),
  };
}

/** Returns, for each of `commands`, whether the badge is `testing` while it runs. */
export async function classifyCommands(moduleUrl: string, commands: string[]): Promise<boolean[]> {
  await using simulation = await startSimulation(moduleUrl);
  const { desktop, pi, advanceClock } = simulation;
  const predictions: boolean[] = [];
  for (const command of commands) {
    pi.sendPrompt();
    const endToolCall = pi.startTool("bash", command);
    await advanceClock(100);
    predictions.push(desktop.app.getScreenState()?.badge === "testing");
    endToolCall();
    pi.finishRun("aborted");
    await advanceClock(100);
  }
  return predictions;
}

/** Returns, for each of `timelines`, a single session's file accesses under its home (not the discovery file). */
export async function countFileAccesses(moduleUrl: string, timelines: TimelineEvent[][]): Promise<number[]> {
  const accesses = trackFileAccesses(homedir());
  await using simulation = await startSimulation(moduleUrl);
  const counts: number[] = [];
  for (const timeline of timelines) {
    accesses.count = 0;
    await simulation.runTimelines(timeline);
    counts.push(accesses.count);
  }
  return counts;
}

/** Returns the used heap size without compiled code and bytecode, which V8 creates and flushes unpredictably. */
const getHeapDataBytes = (): number =>
  getHeapSpaceStatistics()
    .filter(({ space_name }) => !/code|trusted/.test(space_name))
    .reduce((sum, space) => sum + space.space_used_size, 0);

/** Replays `timeline` in a loop, and returns the heap data size in bytes after each of `eventCounts` events. */
export async function sampleHeapSizes(
  moduleUrl: string,
  {
    timeline,
    eventCounts,
    isUnavailable,
  }: { timeline: TimelineEvent[]; eventCounts: number[]; isUnavailable: boolean },
): Promise<number[]> {
  await using simulation = await startSimulation(moduleUrl);
  const { desktop, runTimelines } = simulation;
  if (isUnavailable) await desktop.quit();
  const sizes: number[] = [];
  let emittedCount = 0;
  for (const eventCount of eventCounts) {
    for (; emittedCount < eventCount; emittedCount += timeline.length) await runTimelines(timeline);
    await drainEventLoop();
    // Node's start-up data takes three collections to be released, and a later release would hide a leak of that size.
    for (let round = 0; round < 5; round++) gc?.({ type: "major", flavor: "last-resort" });
    sizes.push(getHeapDataBytes());
  }
  return sizes;
}
