import { setTimeout as sleep, setImmediate as waitForImmediate } from "node:timers/promises";
import type { TimelineEvent } from "../inputs.ts";
import { computeMedian } from "../median.ts";
import { drainEventLoop, unrefServers } from "./event-loop.ts";
import { trackImmediates } from "./immediates.ts";
import { startInstrumentedDesktop } from "./instrumented-desktop.ts";
import { emitEvent, startSession } from "./session.ts";
import { type Role, startSessionProcess } from "./session-process.ts";

const pendingImmediates = trackImmediates();

/** Times `callback` in µs: `syncUs` until it returns, and `totalUs` until the immediates that it queued have run. */
async function timeCallback(callback: () => void): Promise<{ syncUs: number; totalUs: number }> {
  await drainEventLoop();
  const startMs = performance.now();
  callback();
  const syncUs = (performance.now() - startMs) * 1000;
  // An immediate queued from a microtask runs after the first one awaited here.
  do await waitForImmediate();
  while (pendingImmediates.size > 0);
  return { syncUs, totalUs: (performance.now() - startMs) * 1000 };
}

/** Returns median µs per event: over `timeline`, and for commands of `commandSizes` bytes. */
export async function measureHandlerTimes(
  moduleUrl: string,
  { timeline, commandSizes }: { timeline: TimelineEvent[]; commandSizes: number[] },
): Promise<{ syncUs: number; totalUs: number; totalUsBySize: number[] }> {
  unrefServers();
  await using _desktop = await startInstrumentedDesktop();
  const pi = await startSession(moduleUrl);
  const samples = [];
  for (const event of timeline) samples.push(await timeCallback(() => emitEvent(pi, event)));

  const line = "const total = items.reduce((sum, item) => sum + item.price, 0);\n";
  // The JSON round trip yields a flat string, as in Pi, instead of a rope.
  const commands = commandSizes.map((size): string =>
    JSON.parse(JSON.stringify(`cat > cart.js <<'EOF'\n${line.repeat(size / line.length)}EOF\nnpm test`)),
  );
  const totalUsBySize = commandSizes.map((): number[] => []);
  pi.sendPrompt();
  for (let round = 0; round < 300; round++) {
    for (const [index, command] of commands.entries()) {
      totalUsBySize[index]?.push((await timeCallback(() => pi.startTool("bash", { command, id: "call" }))).totalUs);
      pi.emitEvent("tool_execution_end", { toolCallId: "call", isError: false });
      await waitForImmediate();
    }
  }
  return {
    syncUs: computeMedian(samples.map(({ syncUs }) => syncUs)),
    totalUs: computeMedian(samples.map(({ totalUs }) => totalUs)),
    totalUsBySize: totalUsBySize.map(computeMedian),
  };
}

/** Returns the median time in ms from a tool's start until its reaction arrives, for a session in `role`. */
export async function measureReactionLatency(moduleUrl: string, role: Role): Promise<number> {
  await using desktop = await startInstrumentedDesktop();
  await using _leader = role === "follower" ? await startSessionProcess(moduleUrl) : undefined;
  const pi = await startSession(moduleUrl);
  const samples: number[] = [];
  // Each tool is the first of its run, because later ones may be throttled.
  for (let round = 0; round < 101; round++) {
    await desktop.timeReaction("thinking", pi.sendPrompt);
    // Simulates model latency, during which the previous request completes.
    await sleep(5);
    samples.push(await desktop.timeReaction("testing", () => pi.startTool("bash", "npm test")));
    pi.finishRun("aborted");
  }
  return computeMedian(samples);
}

/** The arguments of the subcommands that take any. Rounds cycle through them, so that each `set` changes the file. */
const subcommandArguments: Record<string, string[]> = {
  react: ["success"],
  say: ["Hello"],
  set: ["errorSpeech on", "errorSpeech reset"],
};

/** Returns times in ms: of the first subcommand, which loads their code, and the median for each one in the argument completions. */
export async function measureSubcommandTimes(
  moduleUrl: string,
): Promise<{ firstMs: number; medianMsByName: Record<string, number> }> {
  unrefServers();
  await using _desktop = await startInstrumentedDesktop();
  const pi = await startSession(moduleUrl);
  async function timeSubcommand(input: string): Promise<number> {
    await drainEventLoop();
    const startMs = performance.now();
    await pi.runCommand(input);
    return performance.now() - startMs;
  }

  const firstMs = await timeSubcommand("status");
  const names = ((await pi.commands[0]?.getArgumentCompletions?.("")) ?? []).map(({ value }) => value.trim());
  const samplesMs = names.map((): number[] => []);
  for (let round = 0; round < 21; round++) {
    for (const [index, name] of names.entries()) {
      const variants = subcommandArguments[name] ?? [""];
      samplesMs[index]?.push(await timeSubcommand(`${name} ${variants[round % variants.length]}`));
    }
  }
  const medianEntries = names.map((name, index) => [name, computeMedian(samplesMs[index] ?? [])]);
  return { firstMs, medianMsByName: Object.fromEntries(medianEntries) };
}
