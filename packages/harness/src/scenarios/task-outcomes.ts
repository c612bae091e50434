// The outcome of a whole task: background work, waits outside dialogs, failures and refusals.
import type { Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import {
  minPiVersion,
  model,
  pet,
  pi,
  subAgentPackages,
  summary,
  terminal,
  tools,
  user,
  withPi,
} from "../steps/index.ts";
import { defineDelegation } from "../steps/sub-agent-packages.ts";
import type { ScriptedToolCall } from "../steps/tools.ts";
import {
  callFailingTool,
  finishRun,
  finishRunInError,
  performRun,
  readFile,
  startCommand,
  startPiWithGreeting,
  startRun,
  startTerminalRun,
} from "./common-steps.ts";

const failTests = callFailingTool(tools.runShell("runs npm test, which fails", "npm test --prefix ."), "testing");

/** The child waits for its model while the parent is settled, and its end then starts a run in the parent. */
function createPackageScenario(
  name: string,
  specifier: string,
  needsPi: string,
  delegation: ScriptedToolCall,
): Scenario {
  return {
    name,
    title: `With ${specifier}, a background sub-agent keeps the pet busy, and the task has one success`,
    needsPi,
    slow: true,
    // On its first use, Pi spends up to 15 s of CPU time on transpiling the package, beside the other scenarios.
    stepTimeoutMs: 180_000,
    steps: [
      [subAgentPackages.install(specifier), ...startPiWithGreeting, ...startRun, ...readFile],
      [model.callTools(delegation), model.sendReply(), pi.waitForRunEnd()],
      withPi("Child", model.waitForRequest()),
      // Exceeds the time for which the extension waits for a run to follow.
      pet.expectOnlyWork(3500),
      withPi("Child", model.sendReply()),
      [model.waitForRequest(), pet.expectOnlyWork(350), model.sendReply(), pet.expectOutcomeAfterWork("success")],
      [user.quitPi(), subAgentPackages.ignoreManifestWarnings()],
    ],
  };
}

function createTerminalChildScenario(name: string, title: string, startChild: Step): Scenario {
  return {
    name,
    title,
    steps: [
      [...startPiWithGreeting, ...startRun, model.callTools(tools.saveEnvironment), pet.expectReaction("running")],
      [model.callTools(tools.runSlowCommand), pi.waitForTool("command")],
      withPi(
        "Child",
        startChild,
        terminal.waitUntilReady(),
        terminal.sendPrompt(),
        model.sendReply(),
        pi.waitForRunEnd(),
      ),
      [
        pet.expectStableReaction("running", { durationMs: 1000 }),
        pi.releaseTool("command"),
        ...finishRun,
        user.quitPi(),
      ],
      // After its parent has exited, it is treated as a top-level session.
      withPi("Child", startTerminalRun, finishRun, terminal.quitPi()),
    ],
  };
}

const childEnv = { PI_SUBAGENT_CHILD: "1" };

export const taskOutcomeScenarios: Scenario[] = [
  createPackageScenario(
    "pi-subagents",
    "pi-subagents@0.88.1",
    minPiVersion.piSubagents,
    defineDelegation("subagent", (task) => ({ agent: "delegate", task, async: true })),
  ),
  createPackageScenario(
    "tintinweb-subagents",
    "@tintinweb/pi-subagents@0.19.0",
    minPiVersion.tintinwebSubagents,
    defineDelegation("Agent", (prompt) => ({
      subagent_type: "general-purpose",
      description: "A job",
      prompt,
      isolated: true,
    })),
  ),
  createTerminalChildScenario(
    "terminal-child",
    "A child in a terminal, with PI_SUBAGENT_CHILD=1, shows no outcome while its parent is open",
    user.startPiInToolEnvironment(childEnv),
  ),
  createTerminalChildScenario(
    "terminal-child-old-server",
    "The same holds in a tmux server that is older than the parent, and passes on none of its environment",
    user.startPi({ mode: "tui", env: childEnv }),
  ),
  {
    name: "reported-work",
    title: "Work that a package reports with openpets:busy defers the outcome, until it ends or the user aborts",
    slow: true,
    steps: [
      [user.startPiWithExtension("reports on the event bus"), pet.expectReaction("waving"), ...startRun, ...readFile],
      [user.emitBusEvent("openpets:busy", { id: "deploy", active: true }), model.sendReply(), pi.waitForRunEnd()],
      [pet.expectStableReaction("working"), user.emitBusEvent("openpets:waiting", { id: "deploy", active: true })],
      [pet.expectReaction("waiting"), user.emitBusEvent("openpets:waiting", { id: "deploy", active: false })],
      [pet.expectReaction("working"), user.emitBusEvent("openpets:busy", { id: "deploy", active: false })],
      [pet.expectReaction("success", { minDelayMs: 3000 }), ...startRun],
      [user.emitBusEvent("openpets:busy", { id: "lost", active: true }), ...startCommand],
      [user.abortRun(), pet.expectReaction("idle"), ...performRun, user.quitPi()],
    ],
  },
  {
    name: "review-in-browser",
    title: "A tool that emits herdr:blocked and waits for a review shows as waiting",
    steps: [
      [user.startPiWithExtension("reports on the event bus"), pet.expectReaction("waving"), ...startRun, ...readFile],
      [model.callTools(tools.invokeByName("request_review")), pet.expectReaction("waiting")],
      [user.sendCommand("/finish-review", "finishes the review"), pet.expectReaction("working"), ...finishRun],
      user.quitPi(),
    ],
  },
  {
    name: "failed-tests",
    title: "A task whose last test run failed ends in an error, also after other calls",
    slow: true,
    steps: [
      [...startPiWithGreeting, ...startRun, ...failTests, ...readFile, model.sendReply(), pet.expectReaction("error")],
      [...startRun, ...failTests, ...finishRunInError, ...performRun, user.quitPi()],
    ],
  },
  {
    name: "refused-call",
    title: "A call that the user refuses in a dialog is not an error, but one that fails after a permission is",
    needsPi: minPiVersion.dialogEvents,
    steps: [
      [user.startPiWithExtension("asks before each command"), pet.expectReaction("waving"), ...startRun, ...readFile],
      [model.callTools(tools.runSlowTests), pet.expectReaction("waiting", { optionalPreceding: ["testing"] })],
      [
        user.refuseDialog(),
        pet.expectReaction("working", { optionalPreceding: ["testing"] }),
        ...finishRun,
        ...startRun,
      ],
      [model.callTools(tools.runFailingCommand), pet.expectReaction("waiting", { optionalPreceding: ["running"] })],
      [
        user.confirmDialog(),
        pet.expectReaction("error", { optionalPreceding: ["running"] }),
        ...finishRunInError,
        user.quitPi(),
      ],
    ],
  },
  {
    name: "failed-search",
    title: "A search is an error if a program before it fails, or if it is stopped at its timeout",
    slow: true,
    steps: [
      [...startPiWithGreeting, ...startRun, ...readFile],
      callFailingTool(
        tools.runShell("edits and searches a missing file", "sed -i s/a/b/ missing.txt && grep b missing.txt"),
        "running",
      ),
      [...finishRunInError, ...startRun],
      model.callTools(tools.runShellWithTimeout("searches with a timeout of 1 s", "sleep 5 | grep x", 1)),
      [pet.expectReaction("running"), pet.expectReaction("error"), ...finishRunInError, user.quitPi()],
    ],
  },
  {
    name: "branch-summary",
    title: "A branch summary shows as working, and then as a success or an error",
    needsPi: minPiVersion.busyWhileSummarizing,
    steps: [
      [user.startPiWithExtension("has a /summarize-branch command"), pet.expectReaction("waving"), ...performRun],
      [summary.summarizeBranch(), pet.expectReaction("working"), model.failRequest(401), pet.expectReaction("error")],
      [summary.summarizeBranch(), pet.expectReaction("working"), ...finishRun, user.quitPi()],
    ],
  },
];
