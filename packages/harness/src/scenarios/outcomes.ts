// Outcomes of truncated replies, signals, compaction and continued tasks.
import type { Scenario } from "../scenario.ts";
import { compaction, minPiVersion, model, pet, pi, terminal, user } from "../steps/index.ts";
import { finishRun, readFile, startCommand, startPiWithGreeting, startRun, startTerminalRun } from "./common-steps.ts";

const startCompaction = [compaction.requestSummary(), pet.expectReaction("working")];

export const outcomeScenarios: Scenario[] = [
  {
    name: "cut-off-reply",
    title: "A reply that is truncated at the output token limit ends in an error",
    steps: [startPiWithGreeting, startRun, readFile, model.truncateReply(), pet.expectReaction("error"), user.quitPi()],
  },
  {
    name: "ctrl-c",
    title: "Ctrl-C in pi -p leaves the pet idle, and the signal still terminates Pi",
    mode: "print",
    needsPosix: true,
    steps: [
      [user.runPi(), pet.expectReaction("thinking"), ...readFile, ...startCommand],
      [user.pressCtrlC(), pet.expectReaction("idle")],
    ],
  },
  {
    name: "compact",
    title: "/compact shows as working, and then whether it was cancelled, failed, succeeded or was refused",
    mode: "tui",
    needsPi: minPiVersion.compactionFailed,
    steps: [
      [...startPiWithGreeting, terminal.waitUntilReady(), ...startTerminalRun],
      [...readFile, ...finishRun, pi.waitForRunEnd()],
      [...startCompaction, terminal.pressKey("Escape"), pet.expectReaction("idle"), terminal.expectText("cancelled")],
      [...startCompaction, compaction.failSummary(), pet.expectReaction("error")],
      [
        ...startCompaction,
        compaction.sendSummary(),
        pet.expectReaction("success"),
        terminal.expectText("Compacted from"),
      ],
      [terminal.typeText("/compact"), terminal.pressKey("Enter"), pet.expectReaction("error")],
      [terminal.expectText("Already compacted"), terminal.quitPi()],
    ],
  },
  {
    name: "continued-task",
    title: "A task that an extension continues with another run gets one success, at the end",
    needsPi: minPiVersion.settledEvent,
    steps: [
      [user.startPiWithExtension("continues the task"), pet.expectReaction("waving"), ...startRun, ...readFile],
      [
        model.sendReply(),
        pet.expectReaction("thinking"),
        ...finishRun,
        model.expectInput("Now check your work."),
        user.quitPi(),
      ],
    ],
  },
];
