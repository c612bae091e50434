// The loss of a session, of the leader or of the coordinator's files. The first Pi that starts is the leader.
import type { Scenario } from "../scenario.ts";
import { coordinator, minPiVersion, model, pet, pi, terminal, tools, user, withPi } from "../steps/index.ts";
import {
  askQuestion,
  finishRun,
  performSilentRun,
  readFile,
  startBothWindows,
  startCommand,
  startPiWithGreeting,
  startRun,
  startTerminalRun,
  startTests,
} from "./common-steps.ts";

const finishTests = [pi.releaseTool("tests"), ...finishRun];
const answerQuestion = [user.confirmDialog(), pet.expectReaction("editing"), ...finishRun, user.quitPi()];
const printSessionNames = ["A", "B", "C", "D", "E"];

export const coordinationScenarios: Scenario[] = [
  {
    name: "terminal-closed",
    title: "When the terminal of a Pi with an open dialog closes, and another Pi is open, the pet is idle within 1 s",
    needsPi: minPiVersion.dialogEvents,
    needsPosix: true,
    steps: [
      withPi(
        "A",
        user.startPi({ mode: "tui", hasTerminalHost: true }),
        pet.expectReaction("waving"),
        terminal.waitUntilReady(),
      ),
      withPi("B", startPiWithGreeting),
      withPi("A", startTerminalRun, askQuestion),
      [...withPi("A", terminal.closeTerminal()), pet.expectReaction("idle", { maxDelayMs: 1000 })],
      [...withPi("A", pi.expectExit()), ...withPi("B", user.sendPrompt())],
      // Pi may exit before the app has answered A's `idle`. B cannot know that it was shown, and must send it again.
      withPi("B", pet.expectReaction("thinking", { optionalPreceding: ["idle"] }), readFile, finishRun, user.quitPi()),
    ],
  },
  {
    name: "only-pi-is-killed",
    title: "When the only Pi is killed while busy, the next Pi sends idle before its greeting",
    needsPosix: true,
    steps: [
      withPi("A", startPiWithGreeting, startRun, readFile, startTests, user.killPi()),
      withPi("B", user.startPi(), pet.expectReaction("idle"), pet.expectReaction("waving"), user.quitPi()),
    ],
  },
  {
    name: "leader-is-killed",
    title: "When the window that sends for all is killed, the pet shows the next one within 1 s",
    needsPosix: true,
    steps: [
      [...startBothWindows, ...withPi("B", startRun, startTests), ...withPi("A", startRun, startCommand)],
      [...withPi("A", user.killPi()), pet.expectReaction("testing", { maxDelayMs: 1000 })],
      withPi("B", finishTests, user.quitPi()),
    ],
  },
  {
    name: "leader-is-suspended",
    title: "When the window that sends for all is suspended, another's state shows within 4 s, and stays as it resumes",
    needsPosix: true,
    slow: true,
    steps: [
      [...startBothWindows, ...withPi("A", startRun, startCommand), ...withPi("B", startRun)],
      withPi("A", user.suspendPi()),
      withPi("B", model.callTools(tools.runSlowTests), pet.expectReaction("testing", { maxDelayMs: 4000 })),
      [...withPi("A", user.resumePi()), pet.expectStableReaction("testing", { durationMs: 2500 })],
      [...withPi("B", finishTests, user.quitPi()), pet.expectReaction("running")],
      withPi("A", pi.releaseTool("command"), finishRun, user.quitPi()),
    ],
  },
  {
    name: "quit-beside-suspended-leader",
    title: "A window that quits mid-run, while the one that sends for all is suspended, leaves the pet idle",
    needsPosix: true,
    steps: [
      [...startBothWindows, ...withPi("B", startRun, readFile, model.startReply(), pi.waitForStreaming())],
      withPi("A", user.suspendPi()),
      withPi("B", user.quitPi(), pi.expectMaxExitDelay(600), pet.expectReaction("idle")),
      // On a loaded machine, B's exit timeout may end before it has removed the busy marker.
      withPi("A", user.resumePi(), pet.expectAtMostOneIdle(), user.quitPi()),
    ],
  },
  {
    name: "cache-deleted",
    title: "While one window waits for you, the pet shows that, although the cache is deleted and another runs",
    needsPi: minPiVersion.dialogEvents,
    steps: [
      [...withPi("A", startPiWithGreeting, startRun, askQuestion), coordinator.deleteCache()],
      withPi("B", user.startPi(), performSilentRun, coordinator.deleteCache(), performSilentRun, user.quitPi()),
      [pet.expectStableReaction("waiting"), ...withPi("A", answerQuestion)],
    ],
  },
  {
    name: "failure-is-deferred",
    title: "A run that fails while another window waits for you shows its error once you have answered",
    needsPi: minPiVersion.dialogEvents,
    slow: true,
    steps: [
      [...startBothWindows, ...withPi("A", startRun, askQuestion)],
      [
        ...withPi("B", user.sendPrompt(), model.failRequest(401), pi.waitForRunEnd()),
        pet.expectStableReaction("waiting"),
      ],
      withPi(
        "A",
        user.confirmDialog(),
        pet.expectReaction("error"),
        pet.expectReaction("editing", { minDelayMs: 2500 }),
      ),
      [...withPi("A", finishRun, user.quitPi()), ...withPi("B", user.quitPi())],
    ],
  },
  {
    name: "ctrl-c-to-many",
    title: "Ctrl-C to five busy pi -p at once leaves the pet idle",
    mode: "print",
    needsPosix: true,
    steps: [
      withPi("A", user.runPi(), pet.expectReaction("thinking"), readFile, model.startReply()),
      withPi("B", user.runPi(), pet.expectReaction("thinking"), model.startReply()),
      printSessionNames.slice(2).flatMap((name) => withPi(name, user.runPi(), model.startReply())),
      [user.pressCtrlCInAll(), pet.expectIdleAfterBusyReactions()],
    ],
  },
  {
    name: "long-home-path",
    title: "Windows coordinate in a home directory whose path is too long for a socket",
    needsPosix: true,
    homeName: "home-".repeat(20),
    steps: [
      [...startBothWindows, ...withPi("A", startRun, startTests), ...withPi("B", startRun, startCommand)],
      [...withPi("B", user.quitPi()), pet.expectReaction("testing"), coordinator.expectSocketTraffic()],
      [...withPi("A", finishTests, user.quitPi()), coordinator.expectSocketsRemoved()],
    ],
  },
];
