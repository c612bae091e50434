import type { Scenario } from "../scenario.ts";
import { desktop, model, pet, petWindow, pi, tools, user } from "../steps/index.ts";
import {
  finishRun,
  performRun,
  performRunOnPet,
  performSilentRun,
  readFile,
  runSubcommand,
  startCommand,
  startPiOnPet,
  startPiWithGreeting,
  startRun,
  startTests,
  writeFoxSetting,
} from "./common-steps.ts";

const maxExitDelayMs = 600;
const startDesktopMidCommand = [desktop.startApp(), pet.expectReaction("running", { maxDelayMs: 3000 })];

export const deliveryScenarios: Scenario[] = [
  {
    name: "desktop-starts-mid-tool",
    title: "A desktop that starts mid-tool shows the current state within 3 s, and no earlier one",
    desktopOpen: false,
    steps: [
      [user.startPi(), user.sendPrompt(), model.callTools(tools.editFile)],
      [model.callTools(tools.runSlowCommand), pi.waitForTool("command"), ...startDesktopMidCommand],
      [pi.releaseTool("command"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "desktop-restarts-mid-tool",
    title: "A desktop that restarts mid-tool, with a new token, shows the current state within 3 s",
    steps: [
      [...startPiWithGreeting, ...startRun, ...startCommand],
      [desktop.crashApp(), ...startDesktopMidCommand],
      [pi.releaseTool("command"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "slow-desktop",
    title: "While the desktop is slow to respond, runs leave no backlog: it receives only the current state",
    steps: [
      [...startPiWithGreeting, desktop.hangOnRequests(), ...performSilentRun, ...performSilentRun, ...performSilentRun],
      [user.sendPrompt(), model.callTools(tools.runSlowTests), pi.waitForTool("tests"), desktop.expectFault("hang")],
      [desktop.clearFault(), pet.expectReaction("testing"), pet.expectStableReaction("testing")],
      [pi.releaseTool("tests"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "late-answer",
    title: "A request that the desktop answers late does not overwrite the outcome",
    steps: [
      [
        ...startPiWithGreeting,
        ...startRun,
        desktop.holdNextRequest(),
        model.callTools(tools.invokeByName("apply_patch")),
        desktop.expectFault("hold"),
      ],
      // Under CPU load, the held request may time out and be sent again.
      [
        model.sendReply(),
        pi.waitForRunEnd(),
        desktop.releaseHeldRequest(),
        pet.expectReaction("success", { optionalPreceding: ["editing", "editing"] }),
      ],
      [pet.expectStableReaction("success"), user.quitPi()],
    ],
  },
  {
    name: "slow-replies",
    title: "A desktop that answers after 600 ms gets each reaction once",
    slow: true,
    steps: [
      [desktop.delayReplies(600), ...startPiWithGreeting, ...performRun],
      [pet.expectStableReaction("success", { durationMs: 3000 }), user.quitPi()],
    ],
  },
  {
    name: "slow-replies-on-fox",
    title: "On a desktop that answers after 600 ms, a chosen pet gets each reaction once, through one lease",
    slow: true,
    steps: [
      [desktop.delayReplies(600), writeFoxSetting, ...startPiOnPet("fox")],
      [...performRunOnPet("fox"), pet.expectStableReaction("success", { petId: "fox", durationMs: 3000 })],
      [...runSubcommand("status", "pet Fox"), petWindow.expectLeaseCount(1), user.quitPi()],
    ],
  },
  {
    name: "dropped-outcome",
    title: "An outcome that gets no reply is not sent twice: idle follows, so that the pet does not stay busy",
    steps: [
      startPiWithGreeting,
      startRun,
      readFile,
      desktop.dropNextRequest(),
      model.sendReply(),
      desktop.expectFault("drop"),
      pet.expectReaction("idle"),
      user.quitPi(),
    ],
  },
  {
    name: "discovery-file-blinks",
    title: "If the discovery file is missing just as a run ends, the outcome still arrives",
    steps: [
      [...startPiWithGreeting, ...startRun, ...startTests, pi.releaseTool("tests")],
      [desktop.removeDiscoveryFile(), model.sendReply(), pi.waitForRunEnd()],
      [desktop.restoreDiscoveryFile(400), pet.expectReaction("success"), user.quitPi()],
    ],
  },
  {
    name: "discovery-file-stalls",
    title: "A discovery file whose read blocks delays neither a run nor Pi's exit",
    needsPosix: true,
    desktopOpen: false,
    steps: [
      desktop.createDiscoveryFifo(),
      user.startPi(),
      performSilentRun,
      user.quitPi(),
      pi.expectMaxExitDelay(maxExitDelayMs),
    ],
  },
  {
    name: "log-is-a-pipe",
    title: "A log that is a named pipe delays neither the pet nor Pi's exit, and status reports it",
    needsPosix: true,
    steps: [
      [
        user.createLogFifo(),
        ...startPiWithGreeting,
        ...performRun,
        ...runSubcommand("status", "log cannot be written"),
      ],
      [user.quitPi(), pi.expectMaxExitDelay(maxExitDelayMs)],
    ],
  },
  {
    name: "garbled-desktop",
    title: "With a desktop that sends invalid responses, Pi works as usual",
    steps: [
      desktop.sendInvalidResponses(),
      user.startPi(),
      performSilentRun,
      desktop.expectFault("garbage"),
      user.quitPi(),
    ],
  },
  {
    name: "hung-desktop",
    title: "With a desktop that never responds, Pi works as usual, status says so, and Pi exits at most 0.6 s late",
    slow: true,
    steps: [
      [
        desktop.hangOnRequests(),
        user.startPi(),
        ...runSubcommand("status", "not reachable", "no answer"),
        ...performSilentRun,
      ],
      [user.quitPi(), pi.expectMaxExitDelay(maxExitDelayMs), desktop.expectFault("hang")],
    ],
  },
  {
    name: "hung-desktop-print",
    title: "With a desktop that never responds, pi -p exits at most 0.6 s late",
    mode: "print",
    steps: [
      [
        desktop.hangOnRequests(),
        user.runPi(),
        model.callTools(tools.readFile),
        desktop.expectFault("hang"),
        model.sendReply(),
      ],
      [pi.expectExit(), pi.expectMaxExitDelay(maxExitDelayMs)],
    ],
  },
  {
    name: "tcp-endpoint",
    title: "Reactions reach a desktop over TCP, as they do from WSL",
    desktopOpen: false,
    steps: [desktop.startAppOnTcp(), startPiWithGreeting, performRun, user.quitPi()],
  },
];
