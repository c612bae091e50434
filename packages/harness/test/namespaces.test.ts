// The real extension in sandboxes that share the home directory. These are not recorded scenarios, because they need
// Linux user namespaces, which a machine may forbid. There they are reported as skipped.
import { spawnSync } from "node:child_process";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runScenario } from "../src/runner/scenario.ts";
import {
  askQuestion,
  finishRun,
  performSilentRun,
  readFile,
  runSubcommand,
  startPiWithGreeting,
  startRun,
} from "../src/scenarios/common-steps.ts";
import { coordinator, model, pet, pi, tools, user, withPi } from "../src/steps/index.ts";
import { createSuiteConfig } from "./suite-config.ts";

const withOwnPids = "unshare --map-root-user --pid --fork --kill-child --mount-proc";
const withOwnMounts = "unshare --map-root-user --mount";
const mountCacheReadOnly = 'mount --bind -o ro "$HOME/.cache" "$HOME/.cache"';
const canUnshare = spawnSync("sh", ["-c", `${withOwnPids} true`]).status === 0;

describe.runIf(canUnshare)("in Linux namespaces", () => {
  const resources = new AsyncDisposableStack();
  let config: Parameters<typeof runScenario>[1];

  beforeAll(async () => {
    config = await createSuiteConfig(resources);
    // A Pi that is started with SANDBOX_SCRIPT runs through that script, which receives Pi's command line.
    const launcher = 'if [ "$SANDBOX_SCRIPT" ]; then eval "$SANDBOX_SCRIPT"; else exec "$@"; fi';
    config.pi.command = ["sh", "-c", launcher, "sh", ...config.pi.command];
  });
  afterAll(() => resources.disposeAsync());

  const findProblems = async (steps) =>
    (await runScenario({ name: "namespaces", title: "Namespaces", steps }, config)).diagnosis?.problems;
  const readOnlyEnv = {
    SANDBOX_SCRIPT: `exec ${withOwnMounts} sh -c '${mountCacheReadOnly} && ! test -w "$HOME/.cache" && exec "$@"' sh "$@"`,
  };

  test.concurrent.for([
    ["a read-only cache", readOnlyEnv],
    ["its own process ids", { SANDBOX_SCRIPT: `exec ${withOwnPids} "$@"` }],
  ])("a run with %s leaves another window's question on the pet", async ([, env]) => {
    const steps = [
      withPi("A", startPiWithGreeting, startRun, askQuestion),
      withPi("B", user.runPi({ mode: "print", env }), model.callTools(tools.readFile), model.sendReply()),
      [...withPi("B", pi.expectExit()), pet.expectStableReaction("waiting"), coordinator.expectSocketTraffic()],
      withPi("A", user.confirmDialog(), pet.expectReaction("editing"), finishRun, user.quitPi()),
    ];
    expect(await findProblems(steps)).toBeUndefined();
  });

  test.concurrent("with a read-only cache and no leader, a session acts alone, and status says so", async () => {
    const steps = [
      withPi("A", startPiWithGreeting, user.quitPi()),
      withPi("B", user.startPi({ env: readOnlyEnv }), pet.expectReaction("waving"), startRun, readFile, finishRun),
      withPi("B", runSubcommand("status", "acts alone"), user.quitPi()),
    ];
    expect(await findProblems(steps)).toBeUndefined();
  });

  test.concurrent("a sub-agent with its own process ids obeys its parent's /openpets off", async () => {
    const { command } = tools.startSubAgent("Sub-agent", "print").call("", "").arguments;
    const steps = [
      [...startPiWithGreeting, ...runSubcommand("off", "reactions are off"), user.sendPrompt()],
      model.callTools(tools.runShell("starts a sub-agent in a sandbox", `${withOwnPids} ${command}`)),
      withPi("Sub-agent", model.callTools(tools.editFile), model.sendReply()),
      [model.sendReply(), pi.waitForRunEnd(), model.expectInput("the print sub-agent had the extension")],
      [...performSilentRun, user.quitPi()],
    ];
    expect(await findProblems(steps)).toBeUndefined();
  });
});
