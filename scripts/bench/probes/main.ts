import { json } from "node:stream/consumers";

// Each probe runs in its own process, because it replaces globals or needs a cold module cache. For the same
// reasons, only the requested probe is imported.
const probes = {
  replay: async () => (await import("./simulated.ts")).replayTimelines,
  replayDeliveries: async () => (await import("./simulated.ts")).replayDeliveries,
  classifyCommands: async () => (await import("./simulated.ts")).classifyCommands,
  fileAccesses: async () => (await import("./simulated.ts")).countFileAccesses,
  heap: async () => (await import("./simulated.ts")).sampleHeapSizes,
  importTime: async () => (await import("./import-time.ts")).measureImportTime,
  startupCpu: async () => (await import("./processes.ts")).measureStartupCpuTime,
  subcommands: async () => (await import("./timed.ts")).measureSubcommandTimes,
  handlers: async () => (await import("./timed.ts")).measureHandlerTimes,
  latency: async () => (await import("./timed.ts")).measureReactionLatency,
  handover: async () => (await import("./processes.ts")).measureHandoverTime,
  scale: async () => (await import("./processes.ts")).measureBusySessions,
};
export type Probes = { [Name in keyof typeof probes]: Awaited<ReturnType<(typeof probes)[Name]>> };

const { name, args } = (await json(process.stdin)) as { name: keyof Probes; args: [never, never] };
const result = await (await probes[name]())(...args);
process.stdout.write(JSON.stringify(result), () => process.exit());
