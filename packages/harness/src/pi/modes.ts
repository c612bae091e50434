import { type PiProcess, PipedPi, type SpawnOptions } from "./process.ts";
import { JsonLinesPi } from "./rpc.ts";
import { TerminalPi } from "./terminal.ts";

/** `sdk` is a program that embeds Pi and accepts RPC-style commands. */
export type Mode = "rpc" | "json" | "print" | "tui" | "sdk";

/** Print and JSON modes get no stdin, because they read it to EOF and append it to the prompt. */
export const modes: Record<Mode, { args: string[]; spawnPi(options: SpawnOptions): PiProcess }> = {
  rpc: { args: ["--mode", "rpc"], spawnPi: (options) => new JsonLinesPi(options, "pipe") },
  json: { args: ["--mode", "json", "-p"], spawnPi: (options) => new JsonLinesPi(options, "ignore") },
  print: { args: ["-p"], spawnPi: (options) => new PipedPi(options, "ignore") },
  sdk: { args: [], spawnPi: (options) => new JsonLinesPi(options, "pipe") },
  tui: { args: [], spawnPi: (options) => new TerminalPi(options) },
};
