// Dialogs and panels of other extensions. Panels exist only in `tui` mode.
import type { Scenario } from "../scenario.ts";
import { minPiVersion, model, pet, pi, terminal, tools, user } from "../steps/index.ts";
import { finishRun, readFile, startTerminalRun, startTests } from "./common-steps.ts";

const terminalOptions = { mode: "tui", needsPi: minPiVersion.dialogEvents } as const;

const waitForStartup = [pet.expectReaction("waving"), terminal.waitUntilReady()];
const finishTestRun = [pi.releaseTool("tests"), ...finishRun, pi.waitForRunEnd()];

export const dialogScenarios: Scenario[] = [
  {
    name: "question-before-run",
    title: "An extension's question before a run shows as waiting",
    ...terminalOptions,
    slow: true,
    steps: [
      [
        user.startPiWithExtension("asks before a run"),
        ...waitForStartup,
        terminal.sendPrompt(),
        pet.expectReaction("waiting", { minDelayMs: 2000 }),
      ],
      [terminal.expectText("Stash your changes?"), terminal.pressKey("Enter"), pet.expectReaction("thinking")],
      [...readFile, ...finishRun, pi.waitForRunEnd(), terminal.quitPi()],
    ],
  },
  {
    name: "question-after-run",
    title: "An extension's question after a run shows as waiting, after the outcome has been shown",
    ...terminalOptions,
    slow: true,
    steps: [
      [user.startPiWithExtension("asks after a run"), ...waitForStartup, ...startTerminalRun, ...readFile],
      [...finishRun, pet.expectReaction("waiting", { minDelayMs: 2000 }), terminal.expectText("Commit the changes?")],
      [
        terminal.pressKey("Enter"),
        pet.expectReaction("idle"),
        terminal.expectTextCleared("Commit the changes?"),
        terminal.quitPi(),
      ],
    ],
  },
  {
    name: "status-overlay",
    title: "A status overlay does not show as waiting",
    ...terminalOptions,
    steps: [
      [
        user.startPiWithExtension("shows a status overlay"),
        ...waitForStartup,
        ...startTerminalRun,
        terminal.expectText("A status overlay"),
      ],
      [...startTests, ...finishTestRun, terminal.quitPi()],
    ],
  },
  {
    name: "list-during-tests",
    title: "A list that the user opens while tests run does not show as waiting",
    ...terminalOptions,
    steps: [
      [user.startPiWithExtension("has a /list command"), ...waitForStartup, ...startTerminalRun, ...startTests],
      [terminal.typeText("/list"), terminal.pressKey("Enter"), terminal.expectText("A list of to-dos")],
      [pet.expectStableReaction("testing"), ...finishTestRun],
      [terminal.pressKey("Escape"), terminal.expectTextCleared("A list of to-dos"), terminal.quitPi()],
    ],
  },
  {
    name: "permission-panel",
    title: "A permission prompt in a custom panel shows as waiting",
    ...terminalOptions,
    steps: [
      [
        user.startPiWithExtension("asks in a panel before a tool"),
        ...waitForStartup,
        ...startTerminalRun,
        model.callTools(tools.runSlowTests),
      ],
      [pet.expectReaction("waiting", { optionalPreceding: ["testing"] }), terminal.expectText("Allow this tool?")],
      [terminal.pressKey("Enter"), pet.expectReaction("testing"), ...finishTestRun, terminal.quitPi()],
    ],
  },
];
