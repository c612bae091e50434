import { compareResults, compareWithBaseline, type Figure, type Measure } from "../figure.ts";
import { splitRuns } from "../runs.ts";
import { computeScore, getExpectedOutcomes } from "../score.ts";
import { createSyntheticRun } from "../synthetic-run.ts";

export const measureRequests: Measure = async (bench, { timeline }) => {
  const createFigure = await compareWithBaseline(bench, async (moduleUrl) =>
    computeScore(timeline, await bench.runProbe("replay", moduleUrl, [timeline])),
  );
  const runCount = getExpectedOutcomes(timeline).length;
  return [
    createFigure(
      "Requests",
      "",
      (result) => result.requestCount,
      (baseline) => baseline / 2,
    ),
    createFigure(
      "Reactions replaced within 250 ms",
      "",
      (result) => result.flickerCount,
      (baseline) => baseline / 20,
    ),
    createFigure(
      `Runs, of ${runCount}, that end on the wrong reaction`,
      "",
      (result) => result.incorrectOutcomeCount,
      () => 0,
    ),
  ];
};

export const measureBurst: Measure = async (bench) => {
  const figures: Figure[] = [];
  for (const caller of ["script", "model"] as const) {
    const createFigure = await compareWithBaseline(bench, (moduleUrl) =>
      bench.runProbe("replay", moduleUrl, [createSyntheticRun(25, 9000, caller)]),
    );
    figures.push(
      createFigure(
        `Requests for 25 files in 9 s, by a ${caller}`,
        "",
        (requests) => requests.length,
        () => 12,
      ),
    );
  }
  return figures;
};

export const measureQuietMode: Measure = async ({ runProbe, createRunner, extension }, { timeline }) => {
  const quietRequests = await createRunner({ env: { OPENPETS_PI: "quiet" } })("replay", extension, [timeline]);
  const createFigure = compareResults(quietRequests, "by default", await runProbe("replay", extension, [timeline]));
  // Each UI prompt adds two requests: `waiting`, and the reaction that replaces it.
  const promptCount = timeline.filter(({ type }) => type === "ui_prompt_start").length;
  const runCount = splitRuns(timeline).length;
  return [
    createFigure(
      `Requests in quiet mode, for ${runCount} runs`,
      "",
      (requests) => requests.length,
      () => runCount + 2 * promptCount,
    ),
  ];
};

export const measureCommands: Measure = async (bench, { commands }) => {
  if (commands.length === 0) return [];
  const commandLines = commands.map(({ command }) => command);
  const createFigure = await compareWithBaseline(bench, (moduleUrl) =>
    bench.runProbe("classifyCommands", moduleUrl, commandLines),
  );
  const countMisclassified = (predictions: boolean[]): number =>
    commands.filter(({ test }, index) => test !== predictions[index]).length;
  return [
    createFigure(
      `Shell commands, of ${commandLines.length}, misjudged`,
      "",
      countMisclassified,
      () => (commandLines.length * 3) / 100,
    ),
  ];
};
