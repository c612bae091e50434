import { summaryText } from "../context/model.ts";
import type { Scenario } from "../scenario.ts";
import { minPiVersion, model, pet, pi, selectByPiVersion, user } from "../steps/index.ts";
import { finishRun, performRun, readFile, startCommand, startPiWithGreeting, startRun } from "./common-steps.ts";

const reachMidRun = [...startPiWithGreeting, ...startRun, ...readFile];
// The second run verifies that the abort sent only `idle`, and that reactions continue.
const abortToIdle = [user.abortRun(), pet.expectReaction("idle"), ...performRun, user.quitPi()];

export const runTerminationScenarios: Scenario[] = [
  {
    name: "provider-error",
    title: "A provider error that is not retried ends in an error",
    steps: [reachMidRun, model.failRequest(401), pet.expectReaction("error"), user.quitPi()],
  },
  {
    name: "retry-works",
    title: "A provider error ends in success if a retry succeeds",
    retryDelayMs: 300,
    steps: [
      [...reachMidRun, model.failRequest(500)],
      // Without `agent_settled`, the first attempt is indistinguishable from a final one.
      selectByPiVersion(
        minPiVersion.settledEvent,
        [],
        [pet.expectReaction("thinking", { optionalPreceding: ["error"] })],
      ),
      [...finishRun, user.quitPi()],
    ],
  },
  {
    name: "all-retries-fail",
    title: "Retries show no outcome, and there is one error if all of them fail",
    needsPi: minPiVersion.settledEvent,
    steps: [
      [...reachMidRun, model.failRequest(500), model.failRequest(429), pet.expectStableReaction("working")],
      [model.failRequest(500), pet.expectReaction("error"), user.quitPi()],
    ],
  },
  {
    name: "context-overflow",
    title: "When the context overflows and Pi compacts it, there is one outcome, at the end",
    needsPi: minPiVersion.settledEvent,
    steps: [
      [...startPiWithGreeting, ...performRun, ...startRun, ...readFile],
      [model.reportContextOverflow(), pi.waitForEvent("compaction_end", "compacts the conversation")],
      [...finishRun, model.expectInput(summaryText), user.quitPi()],
    ],
  },
  {
    name: "follow-up",
    title: "A follow-up that is queued mid-run shares the run's one outcome",
    steps: [reachMidRun, user.queueFollowUp(), model.sendReply(), finishRun, user.quitPi()],
  },
  {
    name: "abort",
    title: "Escape while the model streams ends in idle",
    steps: [reachMidRun, model.startReply(), pi.waitForStreaming(), abortToIdle],
  },
  {
    name: "abort-in-tool",
    title: "Escape in a tool ends in idle, and the killed tool is not shown as an error",
    steps: [startPiWithGreeting, startRun, startCommand, abortToIdle],
  },
  {
    name: "abort-in-back-off",
    title: "Escape while Pi waits to retry ends in idle",
    needsPi: minPiVersion.settledAborted,
    retryDelayMs: 60_000,
    steps: [reachMidRun, model.failRequest(500), pi.waitForEvent("auto_retry_start", "waits to retry"), abortToIdle],
  },
  {
    name: "quit-mid-run",
    title: "Quitting Pi in the middle of a run leaves the pet idle",
    steps: [reachMidRun, model.startReply(), pi.waitForStreaming(), user.quitPi(), pet.expectReaction("idle")],
  },
];
