import type { Scenario } from "../scenario.ts";
import { minPiVersion, model, pet, pi, tools, user } from "../steps/index.ts";
import {
  askQuestion,
  callFailingTool,
  finishRun,
  finishRunInError,
  startPiWithGreeting,
  startRun,
  startTests,
} from "./common-steps.ts";

const failCommand = callFailingTool(tools.runFailingCommand, "running");

export const toolScenarios: Scenario[] = [
  {
    name: "a-working-run",
    title: "The pet follows a run from the prompt to the answer",
    steps: [
      [...startPiWithGreeting, ...startRun],
      [model.callTools(tools.readFile), pet.expectReaction("working")],
      [model.callTools(tools.editFile), pet.expectReaction("editing")],
      [model.callTools(tools.runCommand), pet.expectReaction("running")],
      [...startTests, pi.releaseTool("tests")],
      [...finishRun, user.quitPi(), pi.expectLog("editing", "testing", "success")],
    ],
  },
  {
    name: "later-turn",
    title: "A tool's reaction stays for 10 s, and then a later turn shows as working",
    slow: true,
    steps: [
      [...startPiWithGreeting, ...startRun],
      [
        model.callTools(tools.writeFile),
        pet.expectReaction("editing"),
        pet.expectReaction("working", { minDelayMs: 10_000 }),
      ],
      [model.callTools(tools.readFile), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "tool-names",
    title: "A tool is classified by the words in its name, and a command by what it runs",
    steps: [
      [...startPiWithGreeting, ...startRun],
      [model.callTools(tools.invokeByName("dispatch")), pet.expectReaction("working")],
      [model.callTools(tools.invokeByName("apply_patch")), pet.expectReaction("editing")],
      [model.callTools(tools.invokeByName("credit_check")), pet.expectReaction("working"), ...finishRun],
      [...startRun, model.callTools(tools.echoTestCommand), pet.expectReaction("running")],
      [model.callTools(tools.invokeByName("run_tests")), pet.expectReaction("testing")],
      [...finishRun, user.quitPi()],
    ],
  },
  {
    name: "own-tools",
    title: "OpenPets' own tools and its CLI cause no reaction, even when they fail",
    steps: [
      [...startPiWithGreeting, ...startRun, model.callTools(tools.editFile), pet.expectReaction("editing")],
      model.callTools(tools.invokeByName("openpets_say")),
      model.callTools(tools.invokeWithFailure("mcp__openpets__react")),
      model.callTools(tools.runOpenPetsCli),
      [...finishRun, user.quitPi()],
    ],
  },
  {
    name: "parallel-tools",
    title: "Of several parallel tools, the pet shows the one with the highest priority",
    steps: [
      [...startPiWithGreeting, ...startRun],
      model.callTools(tools.runSlowCommand, tools.runSlowTests),
      [pet.expectReaction("testing", { optionalPreceding: ["running"] }), pi.waitForTool("command")],
      [pi.releaseTool("tests"), pet.expectReaction("running"), pi.releaseTool("command")],
      [...finishRun, user.quitPi()],
    ],
  },
  {
    name: "tool-failure",
    title: "A failed tool shows as an error for 1.5 s, and a run that recovers from it still succeeds",
    steps: [
      [...startPiWithGreeting, ...startRun, ...failCommand],
      pet.expectReaction("working", { minDelayMs: 1500 }),
      [model.callTools(tools.editFile), pet.expectReaction("editing"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "last-tool-fails",
    title: "A run whose last tool failed ends in an error",
    steps: [
      [...startPiWithGreeting, ...startRun, ...failCommand],
      [...finishRunInError, user.quitPi()],
    ],
  },
  {
    name: "dialog",
    title: "Another extension's dialog shows as waiting, and then the tool again",
    needsPi: minPiVersion.dialogEvents,
    steps: [
      [...startPiWithGreeting, ...startRun],
      askQuestion,
      [user.confirmDialog(), pet.expectReaction("editing")],
      [...finishRun, user.quitPi()],
    ],
  },
];
