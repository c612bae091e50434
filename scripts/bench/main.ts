import { availableParallelism, cpus } from "node:os";
import { PreconditionError, runProgram } from "@open-pets/tooling/program";
import { createProgressReporter } from "@open-pets/tooling/progress";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Figure, formatTable, isTargetMet } from "./figure.ts";
import { readCommands, readTimeline } from "./inputs.ts";
import {
  measureHandlers,
  measureHeap,
  measureLatency,
  measureLoad,
  measureStartup,
  measureSubcommands,
} from "./measures/cost.ts";
import { measureBurst, measureCommands, measureQuietMode, measureRequests } from "./measures/reactions.ts";
import { measureRemoteDesktop } from "./measures/remote.ts";
import { measureHandover, measureScale, measureSessions, measureSingleSession } from "./measures/sessions.ts";
import { prepareBench } from "./prepare.ts";
import { generateTimeline } from "./seeded-timeline.ts";

const measures = {
  requests: measureRequests,
  commands: measureCommands,
  burst: measureBurst,
  quiet: measureQuietMode,
  sessions: measureSessions,
  remote: measureRemoteDesktop,
  handover: measureHandover,
  scale: measureScale,
  lone: measureSingleSession,
  load: measureLoad,
  startup: measureStartup,
  subcommands: measureSubcommands,
  handlers: measureHandlers,
  latency: measureLatency,
  heap: measureHeap,
};
type Group = keyof typeof measures;
const groups = Object.keys(measures) as Group[];

function parseSeed(text: string): number {
  if (!/^\d{1,9}$/.test(text.trim()))
    throw new InvalidArgumentError("Expected a non-negative integer of at most 9 digits.");
  return Number(text);
}

await runProgram(async (signal) => {
  const options = new Command("zx scripts/bench.mjs")
    .description("Builds the extension and compares it with a baseline that makes one client call per event.")
    .option("--timeline <file>", "Pi events as JSON Lines, instead of the seeded timeline")
    .option("--commands <file>", "labelled shell commands as JSON Lines")
    .addOption(
      new Option("--seed <number>", "seed of the timeline").argParser(parseSeed).default(1).conflicts("timeline"),
    )
    .addOption(new Option("--only <group...>", "measure only these groups").choices(groups))
    .option("--json", "print the figures as JSON")
    .addHelpText(
      "after",
      "\nExit 0: every target is met. Exit 1: a target is missed. Exit 2: the benchmark could not run.",
    )
    .showHelpAfterError()
    .exitOverride()
    .parse()
    .opts<{ timeline?: string; commands?: string; seed: number; only?: Group[]; json?: true }>();
  if (options.only?.includes("commands") && options.commands === undefined) {
    throw new PreconditionError("--only commands requires a labelled file. Pass one with --commands <file>.");
  }
  const inputs = {
    timeline: options.timeline === undefined ? generateTimeline(options.seed) : await readTimeline(options.timeline),
    commands: options.commands === undefined ? [] : await readCommands(options.commands),
  };

  const figures: Figure[] = [];
  {
    using progress = createProgressReporter();
    await using directory = await createTempDirectory("openpets-bench-");
    progress.show("Building the extension");
    const bench = await prepareBench(directory.path, signal);
    for (const group of options.only ?? groups) {
      progress.show(`Measuring: ${group}`);
      figures.push(...(await measures[group](bench, inputs)));
    }
  }

  const machine = `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;
  const evaluatedFigures = figures.map((figure) => ({ ...figure, met: isTargetMet(figure) }));
  console.log(
    options.json
      ? JSON.stringify({ machine, figures: evaluatedFigures }, null, 2)
      : `${formatTable(figures)}\n\n${machine}`,
  );
  return figures.every(isTargetMet) ? 0 : 1;
});
