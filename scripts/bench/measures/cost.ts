import { compareResults, compareWithBaseline, type Figure, type Measure } from "../figure.ts";
import { computeMedian } from "../median.ts";

export const measureLoad: Measure = async ({ runProbe, extension }) => {
  const times = { extension: [] as number[], client: [] as number[] };
  for (let round = 0; round < 21; round++) {
    times.extension.push(await runProbe("importTime", extension));
    times.client.push(await runProbe("importTime", import.meta.resolve("@open-pets/client")));
  }
  const createFigure = compareResults(times.extension, "the client", times.client);
  return [createFigure("Import time of the entry file", "ms", computeMedian, (client) => client * 0.9)];
};

export const measureStartup: Measure = async (bench) => {
  const createFigure = await compareWithBaseline(bench, (moduleUrl) => bench.runProbe("startupCpu", moduleUrl));
  return [
    createFigure("CPU time from import to the first reaction", "ms", ({ greetingMs }) => greetingMs),
    createFigure("The same, to the first tool's reaction", "ms", ({ firstToolMs }) => firstToolMs),
  ];
};

export const measureSubcommands: Measure = async ({ runProbe, extension }) => {
  const { firstMs, medianMsByName } = await runProbe("subcommands", extension);
  return [
    { measure: "`/openpets status`, as the first subcommand", unit: "ms", extension: firstMs },
    ...Object.entries(medianMsByName).map(([name, ms]) => ({
      measure: `\`/openpets ${name}\``,
      unit: "ms",
      extension: ms,
    })),
  ];
};

export const measureHandlers: Measure = async ({ runProbe, extension, baseline }, { timeline }) => {
  const times = await runProbe("handlers", extension, { timeline, commandSizes: [10_000, 10_000_000] });
  const createFigure = compareResults(
    times,
    "baseline",
    await runProbe("handlers", baseline, { timeline, commandSizes: [] }),
  );
  const [smallCommandUs = 0, largeCommandUs = 0] = times.totalUsBySize;
  return [
    createFigure(
      "Time in a handler, median",
      "µs",
      ({ syncUs }) => syncUs,
      () => 20,
    ),
    { measure: "The same, with the work that it defers", unit: "µs", extension: times.totalUs },
    // The target is equal time, plus 25% for noise.
    compareResults(largeCommandUs, "10 kB", smallCommandUs)(
      "Time for a 10 MB command, deferred work included",
      "µs",
      Number,
      (baselineUs) => baselineUs * 1.25,
    ),
  ];
};

export const measureLatency: Measure = async (bench) => {
  const figures: Figure[] = [];
  for (const role of ["leader", "follower"] as const) {
    const createFigure = await compareWithBaseline(bench, (moduleUrl) => bench.runProbe("latency", moduleUrl, role));
    figures.push(
      createFigure(`From a tool's start to the app, for a ${role}`, "ms", Number, (baselineMs) => baselineMs + 2),
    );
  }
  return figures;
};

export const measureHeap: Measure = (bench, inputs) => {
  const eventCounts = [20_000, 50_000];
  // Compresses time 20-fold, because long pauses contain no events and only slow down the simulation.
  const timeline = inputs.timeline.map((event) => ({ ...event, at: Math.round(event.at / 20) }));
  // Nothing is timed, so both cases run concurrently.
  return Promise.all(
    [false, true].map(async (isUnavailable) => {
      const createFigure = await compareWithBaseline(bench, (moduleUrl) =>
        bench.runProbe("heap", moduleUrl, { timeline, eventCounts, isUnavailable }),
      );
      const measure = `Heap growth over 30,000 events, desktop ${isUnavailable ? "away" : "up"}`;
      // The target is no growth, plus a margin for compiler data. Retaining one pointer per event would add 240 kB.
      return createFigure(
        measure,
        "kB",
        ([before = 0, after = 0]) => (after - before) / 1000,
        () => 60,
      );
    }),
  );
};
