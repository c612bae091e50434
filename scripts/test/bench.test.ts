import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { describe, expect, it, onTestFinished } from "vitest";
import { readCommands, readTimeline } from "../bench/inputs.ts";
import { countLostOutcomes, countLostQuestions } from "../bench/losses.ts";
import { createProbeRunner } from "../bench/prepare.ts";
import { addQuestions, listQuestions } from "../bench/questions.ts";
import { sliceOverlappingSessions, splitRuns } from "../bench/runs.ts";
import { computeScore, getExpectedOutcomes, measureFalseIdleTime } from "../bench/score.ts";
import { generateTimeline } from "../bench/seeded-timeline.ts";
import { createSyntheticRun } from "../bench/synthetic-run.ts";

const runBench = (...args) =>
  execa(process.execPath, [join(import.meta.dirname, "..", "bench", "main.ts"), ...args], { reject: false });
const toJsonLines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");

async function writeInputFile(text) {
  const directory = await createTempDirectory("bench-test-");
  onTestFinished(() => directory[Symbol.asyncDispose]());
  const file = join(directory.path, "input.jsonl");
  await writeFile(file, text);
  return file;
}

const createRun = (at, stopReason, ...innerEvents) => [
  { at, type: "agent_start" },
  ...innerEvents,
  { at: at + 1000, type: "agent_end", stopReason },
  { at: at + 1000, type: "agent_settled" },
];

const createQuestion = (startMs, endMs) => [
  { at: startMs, type: "ui_prompt_start" },
  { at: endMs, type: "ui_prompt_end" },
];

/** Returns the URL of an extension with `source`, which may call `react`. */
const createModuleUrl = (source) =>
  `data:text/javascript,${encodeURIComponent(`
    import { createOpenPetsClient } from ${JSON.stringify(import.meta.resolve("@open-pets/client"))};
    const { react } = createOpenPetsClient();
    ${source}`)}`;

async function runProbe(name, ...args) {
  await using directory = await createTempDirectory("bench-test-");
  return await createProbeRunner(directory.path)(name, ...args);
}

describe("scoring", () => {
  const failure = { at: 2500, type: "tool_execution_end", toolCallId: "1", toolName: "bash", isError: true };
  const timeline = [
    ...createRun(0, "aborted"),
    ...createRun(1210, "length"),
    ...createRun(2420, "stop", failure),
    ...createRun(9000, "stop"),
  ];
  const createRequests = (...reactions) =>
    [0, 1000, 1210, 2210, 2420, 4000, 9000, 10_000].map((at, index) => ({
      at,
      reaction: index % 2 === 0 ? "thinking" : reactions[index >> 1],
    }));

  it("counts requests and flickers, and accepts the expected outcomes", () => {
    const requests = createRequests("idle", "error", "error", "success");
    expect(computeScore(timeline, requests)).toEqual({ requestCount: 8, flickerCount: 2, incorrectOutcomeCount: 0 });
  });

  it("counts each incorrect outcome", () => {
    expect(
      computeScore(timeline, createRequests("success", "success", "success", "working")).incorrectOutcomeCount,
    ).toBe(4);
  });

  const createCall = (toolCallId, isError, fields = {}, innerEvents = [], endMs = 500) => [
    { at: 0, type: "tool_execution_start", toolCallId, toolName: "bash", ...fields },
    ...innerEvents,
    { at: endMs, type: "tool_execution_end", toolCallId, toolName: "bash", isError, ...fields },
  ];
  const turn = { at: 0, type: "turn_start" };
  const npmTest = { command: "npm test" };
  const thenRead = [turn, ...createCall("read", false)];

  it.each([
    ["a failure in the last batch", [...createCall("1", true), ...createCall("2", false), turn], "error"],
    ["a failure in an earlier batch", [...createCall("1", true), ...thenRead], "success"],
    ["a failed nested call", createCall("1", true, { parentToolCallId: "script" }), "success"],
    ["a failed test run in an earlier batch", [...createCall("1", true, npmTest), ...thenRead], "error"],
    [
      "a failed and a passed test run",
      [...createCall("1", true, npmTest), turn, ...createCall("2", false, npmTest)],
      "success",
    ],
    ["a failed call labelled as a test run", [...createCall("1", true, { test: true }), ...thenRead], "error"],
    [
      "a failed call labelled as no test run",
      [...createCall("1", true, { ...npmTest, test: false }), ...thenRead],
      "success",
    ],
    ["a refused test run", createCall("1", true, npmTest, createQuestion(0, 500)), "success"],
    ["a call that was allowed and then failed", createCall("1", true, {}, createQuestion(0, 500), 900), "error"],
  ])("derives the outcome after %s", (_case, events, reaction) => {
    expect(getExpectedOutcomes(createRun(0, "stop", ...events))).toMatchObject([{ reaction }]);
    expect(getExpectedOutcomes(createRun(0, "aborted", ...events))).toMatchObject([{ reaction: "idle" }]);
  });

  it("expects no outcome for a run that the next run continues", () => {
    const continued = [...createRun(0, "stop"), ...createRun(1100, "stop")];
    expect(computeScore(continued, [{ at: 2300, reaction: "success" }]).incorrectOutcomeCount).toBe(0);
  });

  it("measures busy time without a badge, excluding the 4 s of an outcome badge", () => {
    const sessions = [createSyntheticRun(0, 10_000), createRun(1000, "stop")];
    const requests = [
      { at: 2000, reaction: "success" },
      { at: 0, reaction: "thinking" },
      { at: 8000, reaction: "working" },
      { at: 9000, reaction: "idle" },
    ];
    expect(measureFalseIdleTime(sessions, requests)).toEqual({ percent: 30, longestMs: 2000 });
  });
});

describe("questions and outcomes", () => {
  const toRequests = (reactionsByTime) =>
    Object.entries(reactionsByTime).map(([at, reaction]) => ({ at: Number(at), reaction }));

  it("adds questions only to a timeline that has none, and keeps its events and their order", () => {
    const original = generateTimeline(1);
    const timeline = addQuestions(original);
    expect(listQuestions(timeline).length).toBeGreaterThan(20);
    expect(timeline.filter(({ type }) => !type.startsWith("ui_prompt"))).toEqual(original);
    expect(timeline.toSorted((a, b) => a.at - b.at)).toEqual(timeline);
    expect(addQuestions(timeline)).toEqual(timeline);
  });

  it.each([
    ["arrives while it is open", { 150: "waiting" }, 0],
    ["is still displayed when it opens", { 50: "waiting", 150: "working" }, 0],
    ["is replaced before it opens", { 50: "waiting", 90: "working" }, 1],
    ["arrives after it has closed", { 250: "waiting" }, 1],
  ])("scores a question whose reaction %s", (_case, reactions, lostCount) => {
    const timeline = createRun(0, "stop", ...createQuestion(100, 200));
    expect(countLostQuestions([timeline], toRequests(reactions))).toEqual({ expectedCount: 1, lostCount });
  });

  it.each([
    ["displayed", { 1200: "success", 6000: "error" }, 0],
    ["of the wrong kind", { 1200: "idle", 6000: "success" }, 2],
    ["displayed after the next run's start, or after 10 s", { 5500: "success", 16500: "error" }, 2],
  ])("scores outcomes that are %s", (_case, reactions, lostCount) => {
    const timeline = [...createRun(0, "stop"), ...createRun(5000, "error"), ...createRun(30_000, "aborted")];
    expect(countLostOutcomes([timeline], toRequests(reactions))).toEqual({ expectedCount: 2, lostCount });
  });

  it("expects no outcome during another session's question, or just after its outcome", () => {
    const askingSession = createRun(500, "aborted", ...createQuestion(900, 1400));
    expect(countLostOutcomes([createRun(0, "stop"), askingSession], []).expectedCount).toBe(0);
    expect(countLostOutcomes([createRun(0, "stop"), createRun(2000, "stop")], []).expectedCount).toBe(1);
    expect(countLostOutcomes([createRun(0, "stop"), createRun(3000, "stop")], []).expectedCount).toBe(2);
  });
});

it("slices three sessions of complete runs from minutes 0, 20 and 40", () => {
  const timeline = [0, 30, 50, 70, 90].flatMap((minute) => createRun(minute * 60_000, "stop"));
  const starts = sliceOverlappingSessions(timeline).map((session) =>
    splitRuns(session).map(({ startMs }) => startMs / 60_000),
  );
  expect(starts).toEqual([
    [0, 30],
    [10, 30],
    [10, 30],
  ]);
});

// Only Linux queues a watch event within the system call that causes it.
describe.runIf(process.platform === "linux")("simulated clock", () => {
  // An extension that writes a file 7 ms after each tool start, and reacts on the resulting watch event.
  const source = `
    import { watch } from "node:fs";
    import { readFile, rename, writeFile } from "node:fs/promises";
    const home = process.env.HOME;
    export default (pi) => {
      watch(home, { persistent: false }, async (_change, name) => {
        if (name !== "state") return;
        const { readDiscoveryFile, sendRequest } = await import(${JSON.stringify(import.meta.resolve("@open-pets/client"))});
        const elapsedMs = Date.now() - Number(await readFile(home + "/state", "utf8"));
        await sendRequest(readDiscoveryFile(), "pet.react", { reaction: elapsedMs === 7 ? "working" : "error" });
      });
      pi.on("tool_execution_start", () => {
        const text = String(Date.now());
        setTimeout(() => writeFile(home + "/new", text).then(() => rename(home + "/new", home + "/state")), 7);
      });
    };`;
  const moduleUrl = `data:text/javascript,${encodeURIComponent(source)}`;
  const timeline = createSyntheticRun(20, 60_000);
  const toolStarts = timeline.filter(({ type }) => type === "tool_execution_start");

  it("advances timers, Date and performance only after file I/O, watch events and imports finish", async () => {
    const requests = await runProbe("replay", moduleUrl, [timeline]);
    expect(requests).toEqual(toolStarts.map(({ at }) => ({ at: at + 7, reaction: "working" })));
  });

  const replaySource = (moduleSource) => runProbe("replay", createModuleUrl(moduleSource), [timeline]);

  it("finishes round trips on an unreferenced Unix socket before it advances the clock", async () => {
    const requests = await replaySource(`
      import { connect, createServer } from "node:net";
      export default (pi) => {
        createServer((socket) => socket.unref().pipe(socket)).listen("echo.sock").unref();
        pi.on("tool_execution_start", () => {
          let roundTrips = 0;
          const socket = connect("echo.sock").unref();
          socket.on("data", () => (++roundTrips < 10 ? socket.write("ping") : socket.end()));
          socket.on("close", () => react("working"));
          socket.write("ping");
        });
      };`);
    expect(requests).toEqual(toolStarts.map(({ at }) => ({ at, reaction: "working" })));
  });

  it("does not run the extension's beforeExit listeners", async () => {
    const requests = await replaySource(`
      export default (pi) => pi.on("agent_start", () => process.once("beforeExit", () => react("idle")));`);
    expect(requests).toEqual([]);
  });

  it("counts the requests that the remote service rate-limits, and omits them from the display", async () => {
    const unpacedUrl = createModuleUrl(`
      import { connect } from "node:net";
      const { OPENPETS_REMOTE_ENDPOINT: endpoint, OPENPETS_REMOTE_TOKEN: token } = process.env;
      const { hostname, port } = new URL(endpoint);
      const envelope = { id: "1", protocol: "openpets-remote", version: 1, token };
      const line = JSON.stringify({ ...envelope, method: "pet.react", params: { reaction: "working" } }) + "\\n";
      export default (pi) => pi.on("tool_execution_start", () => connect(port, hostname).resume().write(line));`);
    expect(await runProbe("replayDeliveries", unpacedUrl, { timelines: [timeline], isRemote: true })).toEqual({
      requestCount: 60,
      rateLimitedCount: 30,
      displayed: toolStarts.slice(0, 30).map(({ at }) => ({ at, reaction: "working" })),
    });
  });

  it("fails with the cause when a referenced handle keeps the event loop alive", async () => {
    const script = `
      import { drainEventLoop } from ${JSON.stringify(import.meta.resolve("../bench/probes/event-loop.ts"))};
      setInterval(() => {}, 1000);
      await drainEventLoop(50);`;
    const result = execa(process.execPath, ["--input-type=module"], { input: script });
    await expect(result).rejects.toThrow("Timed out after 50 ms waiting for an empty event loop");
  });

  it("counts file accesses", async () => {
    const counts = await runProbe("fileAccesses", moduleUrl, [createSyntheticRun(0, 1000), timeline]);
    expect(counts).toEqual([0, 3 * toolStarts.length]);
  });
});

describe("real clock", () => {
  it("sums the CPU time of every session process", async () => {
    const moduleUrl = createModuleUrl(`
      // Each process reports 1 s of CPU time for each second of its life.
      process.cpuUsage = () => ({ user: performance.now() * 1000, system: 0 });
      export default (pi) => {
        pi.on("ui_prompt_start", () => react("waiting"));
        pi.on("ui_prompt_end", () => react("testing"));
      };`);
    const { cpuPercents } = await runProbe("scale", moduleUrl, { sessionCounts: [2], windowMs: 100 });
    expect(cpuPercents[0]).toBeGreaterThanOrEqual(200);
  });

  it("reports no start-up time for an extension that sends no greeting", async () => {
    const result = runProbe("startupCpu", createModuleUrl("export default () => {};"));
    await expect(result).rejects.toThrow("waiting for reaction: waving");
  });

  it("times each subcommand that the extension offers", async () => {
    const moduleUrl = createModuleUrl(`
      const getArgumentCompletions = () => [{ value: "status" }, { value: "react " }];
      export default (pi) => pi.registerCommand("openpets", { getArgumentCompletions, handler() {} });`);
    const { medianMsByName } = await runProbe("subcommands", moduleUrl);
    expect(Object.keys(medianMsByName)).toEqual(["status", "react"]);
  });
});

describe("input files", () => {
  it("accepts a byte-order mark, CRLF and blank lines", async () => {
    const timeline = generateTimeline(1);
    const text = `\ufeff${toJsonLines(timeline).replaceAll("\n", " \r\n\r\n")}\r\n`;
    expect(await readTimeline(await writeInputFile(text))).toEqual(timeline);
  });

  it.each([
    [readTimeline, '{"at":0,"type":"agent_start"}\n{"at":', /line 2.*JSON/s],
    [readTimeline, '{"at":0,"type":"agent_end"}', /line 1.*stopReason/s],
    [
      readTimeline,
      toJsonLines([...createRun(5000, "stop"), ...createRun(0, "stop")]),
      /event 4 is earlier than the previous event/,
    ],
    [readTimeline, "", /agent_settled/],
    [readCommands, '{"command":"ls","test":"no"}', /line 1.*test/s],
    [readCommands, "\n", /is empty/],
  ])("rejects invalid input with the cause (%#)", async (readInput, text, expectedError) => {
    await expect(readInput(await writeInputFile(text))).rejects.toThrow(expectedError);
  });
});

describe("command line", () => {
  it("meets the count targets on the seeded timeline, and exits 1 when a target is missed", async () => {
    const mislabelled = await writeInputFile(toJsonLines([{ command: "npm test", test: false }]));
    const { exitCode, stdout } = await runBench("--only", "requests", "commands", "--commands", mislabelled, "--json");
    expect(JSON.parse(stdout).figures).toMatchObject([
      { measure: "Requests", met: true },
      { met: true },
      { extension: 0, met: true },
      { extension: 1, met: false },
    ]);
    expect(exitCode).toBe(1);
  });

  it.each([
    [["--only", "speed"], "requests, commands"],
    [["--timeline", "missing.jsonl"], "cannot be read"],
  ])("exits 2 for %j", async (args, expectedError) => {
    expect(await runBench(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(expectedError) });
  });
});
