import { hash } from "node:crypto";
import { compareResults, type Figure, type Measure } from "../figure.ts";
import { sliceOverlappingSessions } from "../runs.ts";
import { measureFalseIdleTime, type RecordedRequest } from "../score.ts";
import { createSyntheticRun } from "../synthetic-run.ts";

/** Upper bounds on a single session's requests, by the SHA-256 prefix of the parsed timeline that each applies to. */
const requestLimitsByDigest = new Map([
  // The session of 86 runs in docs/performance.md.
  ["bf8d198a4b10", 463],
]);

export const measureSessions: Measure = async ({ runProbe, extension }, { timeline }) => {
  const timelines = sliceOverlappingSessions(timeline);
  const scoreRequests = (requests: RecordedRequest[]) => ({
    requestCount: requests.length,
    ...measureFalseIdleTime(timelines, requests),
  });
  const coordinatedRequests = await runProbe("replay", extension, timelines);
  // Each has its own process and home directory, so they cannot coordinate.
  const isolatedRequests = await Promise.all(timelines.map((session) => runProbe("replay", extension, [session])));
  const createFigure = compareResults(
    scoreRequests(coordinatedRequests),
    "acting alone",
    scoreRequests(isolatedRequests.flat()),
  );
  return [
    createFigure(
      "Three sessions: busy time in which the pet rests",
      "%",
      (result) => result.percent,
      () => 0.3,
    ),
    createFigure("Three sessions: the longest such rest", "s", (result) => result.longestMs / 1000),
    createFigure("Three sessions: requests", "", (result) => result.requestCount),
  ];
};

export const measureHandover: Measure = async ({ runProbe, extension }) => {
  const figures: Figure[] = [];
  for (const action of ["abort", "quit", "kill"] as const) {
    for (const role of ["leader", "follower"] as const) {
      figures.push({
        measure: `From a ${role}'s ${action} to the next session's state`,
        unit: "ms",
        extension: await runProbe("handover", extension, { action, role }),
        limit: action === "kill" ? 200 : 100,
      });
    }
  }
  return figures;
};

export const measureScale: Measure = async ({ runProbe, extension }) => {
  const { cpuPercents, questionMs } = await runProbe("scale", extension, {
    sessionCounts: [30, 100],
    windowMs: 10_000,
  });
  const [percentFor30 = Number.NaN, percentFor100 = Number.NaN] = cpuPercents;
  return [
    { measure: "CPU of 30 busy sessions, share of one core", unit: "%", extension: percentFor30, limit: 3 },
    // The target is linear growth, plus 25% for noise.
    compareResults(percentFor100, "30, scaled", (percentFor30 * 100) / 30)(
      "CPU of 100 busy sessions, share of one core",
      "%",
      Number,
      (scaledPercent) => scaledPercent * 1.25,
    ),
    { measure: "From a question to the app, with 100 busy sessions", unit: "ms", extension: questionMs, limit: 200 },
  ];
};

export const measureSingleSession: Measure = async ({ runProbe, createRunner, extension }, { timeline }) => {
  const createFigure = compareResults(
    await runProbe("replay", extension, [timeline]),
    "unable to coordinate",
    await createRunner({ writableHome: false })("replay", extension, [timeline]),
  );
  // Runs of equal duration isolate the accesses that tool events cause. The first run creates the directories.
  const [runWithoutTools, runWithTools] = [createSyntheticRun(0, 60_000), createSyntheticRun(10, 60_000)];
  const [, countWithoutTools = 0, countWithTools = 0] = await runProbe("fileAccesses", extension, [
    runWithoutTools,
    runWithoutTools,
    runWithTools,
  ]);
  const requestLimit = requestLimitsByDigest.get(hash("sha256", JSON.stringify(timeline)).slice(0, 12));
  const toolEventCount = runWithTools.filter(({ type }) => type.startsWith("tool_")).length;
  return [
    createFigure(
      "Lone session: requests",
      "",
      (requests) => requests.length,
      (baseline) => Math.min(baseline, requestLimit ?? baseline),
    ),
    { measure: "Lone session: file accesses in a minute's run", unit: "", extension: countWithoutTools },
    {
      measure: "Lone session: file accesses for a tool event",
      unit: "",
      extension: (countWithTools - countWithoutTools) / toolEventCount,
      limit: 0,
    },
  ];
};
