import semver from "semver";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import { PipedPi } from "../pi/process.ts";
import { JsonLinesPi } from "../pi/rpc.ts";
import { createActionFactory, requireExtension, type Step } from "../step.ts";
import { partialReplyText } from "./model.ts";
import { minPiVersion } from "./versions.ts";

/** Substrings of a command response, or a function that computes them when the step runs. */
export type ExpectedSubstrings = string[] | ((context: ScenarioContext) => string[]);

type SlowTool = "command" | "tests";

const createAction = createActionFactory("pi");

export function countEndedRuns(context: ScenarioContext): number {
  const { version, ohMyPi } = context.config.pi;
  const hasSettledEvent = !ohMyPi && semver.gte(version, minPiVersion.settledEvent);
  return context.activeInstance.timings.countEvents(hasSettledEvent ? "agent_settled" : "agent_end");
}

/** Waits for the target Pi to exit, and asserts that its exit status is `expectedExitStatus`. */
export async function verifyExit(context: ScenarioContext): Promise<void> {
  const actual = await context.waitUntil("Pi exit", () => context.activeInstance.pi.exitStatus, {
    failOnExit: "never",
  });
  const expected = context.activeInstance.expectedExitStatus;
  if (actual !== expected) throw new ScenarioAssertionError(`Pi exited with ${actual}, expected ${expected}`);
}

/** Consumes a command's response: a notification in RPC mode, and stderr in the modes that discard notifications. */
async function consumeResponse(context: ScenarioContext): Promise<string> {
  const condition = "command response";
  if (context.activeInstance.mode === "rpc") {
    const notification = await context
      .getActiveProcess(JsonLinesPi)
      .consumeMessage(context.waiter, condition, ({ method }) => method === "notify");
    return String(notification.message);
  }
  const pi = context.getActiveProcess(PipedPi);
  const response = await context.waitUntil(condition, () => pi.stderr.endsWith("\n") && pi.stderr);
  pi.stderr = "";
  return response;
}

/** Replaces the ids, timestamps and durations in `stdout` with 0, so that two runs can be compared. */
function normalizeOutput(stdout: string): string {
  const volatileField = /"(id|toolCallId|responseId|timestamp|\w*[dD]uration\w*|\w+Ms|wall_time\w*)":("[^"]*"|[\d.]+)/g;
  return stdout.replace(volatileField, '"$1":0');
}

/** Ignores case, and any occurrence after "not", so that "Not saved" does not satisfy an expected "saved". */
export function containsUnnegated(response: string, substring: string): boolean {
  return new RegExp(String.raw`(?<!\bnot\s+)${RegExp.escape(substring)}`, "i").test(response);
}

export const pi = {
  /** For a run whose end causes no reaction to wait for. */
  waitForRunEnd: (): Step =>
    createAction("ends the run", (context) =>
      context.waitUntil("end of the run", () => countEndedRuns(context) > context.activeInstance.endedRunCountAtPrompt),
    ),

  /** For oh-my-pi. Asserts that the prompt's run is paused, which it is while a background job can resume it. */
  expectUnsettledRun: (): Step => ({
    async run(context) {
      const { sessionSettled } = await context
        .getActiveProcess(JsonLinesPi)
        .consumeMessage(context.waiter, "result of the prompt", ({ type }) => type === "prompt_result");
      if (sessionSettled !== false) throw new ScenarioAssertionError("expected a paused run, but the session settled");
    },
  }),

  waitForStreaming: (): Step => ({
    run: (context) =>
      context.waitUntil("streamed reply", () => context.getActiveProcess(PipedPi).stdout.includes(partialReplyText)),
  }),

  /** Waits until the process of the slow `tool` has started. */
  waitForTool: (tool: SlowTool): Step => ({
    run: (context) =>
      context.waitUntil(`start of the slow ${tool}`, () => context.tasks.isPending(`${context.activePiName}/${tool}`)),
  }),

  releaseTool: (tool: SlowTool): Step =>
    createAction(`finishes the ${tool}`, async (context) => {
      await pi.waitForTool(tool).run(context);
      context.tasks.releaseTask(`${context.activePiName}/${tool}`);
    }),

  waitForEvent: (eventType: string, text: string): Step =>
    createAction(text, (context) =>
      context
        .getActiveProcess(JsonLinesPi)
        .consumeMessage(context.waiter, `Pi event ${eventType}`, ({ type }) => type === eventType),
    ),

  /** Asserts that the `/openpets` response contains all of `expected` and none of `forbidden`, ignoring case. */
  expectResponse: (expected: ExpectedSubstrings, forbidden: string[] = []): Step =>
    requireExtension(
      createAction(Array.isArray(expected) ? `answers: ${expected.join(", ")}` : "answers", async (context) => {
        const response = await consumeResponse(context);
        context.commandOutputs.push(response);
        const isInResponse = (substring: string): boolean => response.toLowerCase().includes(substring.toLowerCase());
        const substrings = Array.isArray(expected) ? expected : expected(context);
        const missing = substrings.find((substring) => !containsUnnegated(response, substring));
        if (missing) throw new ScenarioAssertionError(`the command response does not contain "${missing}"`, response);
        if ([...forbidden, context.desktop.discoveryFile, context.desktop.app.token].some(isInResponse))
          throw new ScenarioAssertionError("the command response contains a forbidden substring", response);
      }),
    ),

  /** Asserts the rows of `/openpets sessions`, which alone may hold a session's `<name>` and directory. */
  expectSessionList: (...expectedRows: string[]): Step =>
    requireExtension(
      createAction(`lists ${expectedRows.length} sessions`, async (context) => {
        context.hasListedSessions = true;
        const response = await consumeResponse(context);
        const rows = response
          .replaceAll(context.canaries.prompt, "<name>")
          .replaceAll("\\", "/")
          .replace(/\b\d+ (s|min)\b/g, "<duration>")
          .trim()
          .split(/\s*\n\s*/)
          .slice(1);
        if (rows.join("\n") !== expectedRows.join("\n"))
          throw new ScenarioAssertionError(
            `session list mismatch: expected ${expectedRows.length} specific rows`,
            response,
          );
      }),
    ),

  /** Asserts on an error from Pi itself, which the companion extension forwards as a notification. */
  expectRefusal: (expectedText: string): Step =>
    createAction("refuses", async (context) => {
      const response = await consumeResponse(context);
      if (!response.toLowerCase().includes(expectedText))
        throw new ScenarioAssertionError(`Pi's refusal does not contain "${expectedText}"`, response);
    }),

  /** Complements the canary check, which an empty debug log would pass. */
  expectLog: (...substrings: string[]): Step => ({
    needsExtension: true,
    run(context) {
      const log = context.debugLog;
      const missing = substrings.find((substring) => !log.includes(substring));
      if (missing) throw new ScenarioAssertionError(`the debug log does not contain "${missing}"`, log);
    },
  }),

  /** Consumes the log's lines on the stderr of a Pi that has exited. The privacy audit treats them as the debug log. */
  expectDebugOutput: (substring: string): Step => ({
    needsExtension: true,
    run(context) {
      const pi = context.getActiveProcess(PipedPi);
      const linePattern = /^\[openpets\] .*\n/gm;
      context.debugOutput += pi.stderr.match(linePattern)?.join("") ?? "";
      pi.stderr = pi.stderr.replace(linePattern, "");
      if (!context.debugOutput.includes(substring))
        throw new ScenarioAssertionError(`the debug output does not contain "${substring}"`, context.debugOutput);
    },
  }),

  expectExit: (exitCode = 0): Step =>
    createAction(exitCode === 0 ? "exits" : `exits with code ${exitCode}`, (context) => {
      context.activeInstance.expectedExitStatus = `code ${exitCode}`;
      return verifyExit(context);
    }),

  /** For a Pi that a tool spawned, of which the harness has no process handle. */
  waitForSubAgentExit: (): Step =>
    createAction("exits", (context) =>
      context.waitUntil("sub-agent exit", () => context.tasks.hasExited(`${context.activePiName}/process`), {
        failOnExit: "never",
      }),
    ),

  /** Compares only event loop idle time with `maxDelayMs`, so that CPU contention cannot fail the assertion. */
  expectMaxExitDelay: (maxDelayMs: number): Step => ({
    run(context) {
      const exitTiming = context.activeInstance.timings.entries.find(({ event }) => event === "exit");
      if (exitTiming === undefined) throw new ScenarioAssertionError("Pi exited without emitting session_shutdown");
      if (exitTiming.waitedMs > maxDelayMs)
        throw new ScenarioAssertionError(
          `Pi's exit was delayed by ${Math.round(exitTiming.waitedMs)} ms, expected at most ${maxDelayMs} ms`,
        );
    },
  }),

  /** Compares the stdout of the scenario's first Pi, which ran without the extension, with that of its second. */
  expectUnchangedOutput: (): Step =>
    createAction("has printed the same as without the extension", (context) => {
      const [baseline = "", actual = ""] = context.instances.map((instance) =>
        normalizeOutput((instance.pi as PipedPi).stdout),
      );
      if (!baseline.includes(context.canaries.reply))
        throw new ScenarioAssertionError("Pi's stdout does not contain the model's reply", baseline);
      if (baseline === actual) return;
      const [baselineLines, actualLines] = [baseline.split("\n"), actual.split("\n")];
      const lineIndex = Math.max(
        0,
        actualLines.findIndex((line, index) => line !== baselineLines[index]),
      );
      throw new ScenarioAssertionError(
        "Pi's stdout differs with the extension",
        `without: ${baselineLines[lineIndex]}\nwith:    ${actualLines[lineIndex]}`,
      );
    }),
};
