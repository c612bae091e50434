import { pinnedPiVersion } from "@open-pets/support";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { expect, test } from "vitest";
import { ScenarioContext } from "../src/context/context.ts";
import { prepareFixtures } from "../src/fixtures/prepare.ts";
import { obtainPi } from "../src/pi/obtain.ts";
import { resolveSteps } from "../src/scenario.ts";
import { model, terminal, user } from "../src/steps/index.ts";
import { matchesProgramStatus } from "../src/steps/program-status.ts";

const signal = new AbortController().signal;

/** Has no pet assertion, so that only the status check can fail it. */
const scenario = {
  name: "status-check-only",
  title: "A run in the terminal",
  mode: "tui",
  installed: false,
  steps: [user.startPi(), terminal.waitUntilReady(), terminal.sendPrompt(), model.sendReply()],
};

test("a terminal scenario fails if real Pi reports `working` and the pet has no reaction", async () => {
  await using directory = await createTempDirectory("pi-smoke-");
  const pi = await obtainPi(pinnedPiVersion, signal);
  const fixtures = await prepareFixtures(directory.path);
  await using context = new ScenarioContext(
    { pi, signal, fixtures, registryUrl: "http://127.0.0.1/", compileCacheDirectory: directory.path },
    scenario,
  );
  await context.setUp(scenario);
  const runSteps = async () => {
    for (const step of resolveSteps(scenario, pi.version)) await step.run(context);
  };
  await expect(runSteps()).rejects.toThrow("Pi reports that it is working, but the pet shows nothing");
});

test("a status check follows each step and precedes each model response, only in tui mode on a Pi that reports its status", () => {
  const listStatusChecks = (overrides, version) =>
    resolveSteps({ ...scenario, ...overrides }, version).filter((step) => step.needsExtension);
  expect(listStatusChecks({}, "1.1.0")).toHaveLength(scenario.steps.length + 1);
  expect(listStatusChecks({}, "1.0.0")).toEqual([]);
  expect(listStatusChecks({ mode: "rpc" }, pinnedPiVersion)).toEqual([]);
  expect(listStatusChecks({ skipStatusCheckReason: "Reactions are off." }, pinnedPiVersion)).toEqual([]);
});

test.each([
  ["blocked", "waiting", "testing"],
  ["working", "testing", "success"],
  ["done", "success", "running"],
  ["error", "error", "success"],
  ["idle", "idle", "success"],
  ["idle", undefined, "waiting"],
])("when Pi is %s, the pet may show %s and not %s", (state, matching, mismatching) => {
  expect([matchesProgramStatus(state, matching, true), matchesProgramStatus(state, mismatching, true)]).toEqual([
    true,
    false,
  ]);
});

test("an unknown status matches no reaction", () => {
  expect(matchesProgramStatus("unknown", "working", false)).toBe(false);
});
