// What `--pi oh-my-pi:<version>` runs. None of it is recorded, so these scenarios are not in `suite.json`.
import { ohMyPiInstallCommand } from "../pi/oh-my-pi.ts";
import type { Scenario } from "../scenario.ts";
import { install, model, pet, pi, summary, tools, user, withPi } from "../steps/index.ts";
import { defineDelegation } from "../steps/sub-agent-packages.ts";
import {
  finishRun,
  finishRunInError,
  performRun,
  readFile,
  startCommand,
  startPiWithGreeting,
  startRun,
  verifyPetReacts,
} from "./common-steps.ts";

/** The scenarios of Pi's suite that also apply to oh-my-pi. */
export const sharedScenarioNames: string[] = [
  ...["last-tool-fails", "failed-tests", "reported-work", "provider-error"],
  ...["retry-works", "abort", "abort-in-tool", "quit-mid-run", "new-session", "new-session-mid-run"],
  ...["quiet", "off-for-a-project", "settings-with-comments", "two-windows"],
];

const delegationCall = defineDelegation("task", (task) => ({
  context: "None",
  tasks: [{ agent: "task", task, solutionSpace: "Any" }],
}));
const askToolCall = tools.invokeWithArguments("asks the user", "ask", {
  html: '<form><label>Go on? <input type="text" name="answer"></label></form>',
});

export const ohMyPiOnlyScenarios: Scenario[] = [
  {
    name: "omp-install",
    title: "omp install installs the package, and the pet reacts",
    installed: false,
    steps: [install.runCommand(ohMyPiInstallCommand), verifyPetReacts()],
  },
  {
    name: "omp-approval",
    title: "An approval prompt shows as waiting, a denial is not an error, and a failure after an approval is",
    steps: [
      [user.startPi({ args: ["--approval-mode", "write"] }), pet.expectReaction("waving"), ...startRun, ...readFile],
      [model.callTools(tools.runCommand), pet.expectReaction("waiting", { optionalPreceding: ["running"] })],
      [user.selectOption("Deny"), pet.expectReaction("working", { optionalPreceding: ["running"] }), ...finishRun],
      [
        ...startRun,
        model.callTools(tools.runFailingCommand),
        pet.expectReaction("waiting", { optionalPreceding: ["running"] }),
      ],
      [user.selectOption("Approve"), pet.expectReaction("error", { optionalPreceding: ["running"] })],
      [...finishRunInError, user.quitPi()],
    ],
  },
  {
    name: "omp-ask",
    title: "The ask tool shows as waiting",
    steps: [
      [user.startPi({ args: ["--mode", "rpc-ui"] }), pet.expectReaction("waving"), ...startRun, ...readFile],
      [model.callTools(askToolCall), pet.expectReaction("waiting")],
      [user.submitForm({ answer: "Yes" }), pet.expectReaction("working"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "omp-background-task",
    title: "A background task keeps the pet busy, and there is one success",
    steps: [
      [...startPiWithGreeting, ...startRun, ...readFile, model.callTools(delegationCall)],
      withPi("Child", model.waitForRequest()),
      [model.sendReply(), pi.waitForRunEnd(), pet.expectOnlyWork(3500)],
      withPi("Child", model.sendReply()),
      [model.waitForRequest(), pet.expectOnlyWork(350), model.sendReply(), pet.expectOutcomeAfterWork("success")],
      user.quitPi(),
    ],
  },
  {
    name: "omp-background-shell",
    title: "A background shell job does not defer the outcome",
    steps: [
      [...startPiWithGreeting, ...startRun, ...readFile, ...startCommand],
      // A steering message moves the running command to the background.
      [user.steerRun(), ...finishRun, pi.expectUnsettledRun(), user.abortRun(), pet.expectNoEvent(), user.quitPi()],
    ],
  },
  {
    name: "omp-compact",
    title: "/compact shows as working, and ends in idle if it fails and in success otherwise",
    steps: [
      [...startPiWithGreeting, ...performRun, ...performRun],
      [summary.compact(), pet.expectReaction("working"), summary.failRequests(), pet.expectReaction("idle")],
      [summary.compact(), pet.expectReaction("working"), summary.answerRequests(), pet.expectReaction("success")],
      user.quitPi(),
    ],
  },
];
