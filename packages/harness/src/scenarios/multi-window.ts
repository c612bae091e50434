// Several Pi processes of one user that share one pet.
import type { Scenario } from "../scenario.ts";
import { coordinator, minPiVersion, model, pet, pi, tools, user, withPi } from "../steps/index.ts";
import {
  askQuestion,
  finishRun,
  performRun,
  performSilentRun,
  startBothWindows,
  startCommand,
  startPiWithGreeting,
  startRun,
  startTests,
} from "./common-steps.ts";

const startTestsInA = withPi("A", startRun, startTests);
const startToolsInAThenB = [...startBothWindows, ...startTestsInA, ...withPi("B", startRun, startCommand)];
const finishRunInA = withPi("A", pi.releaseTool("tests"), finishRun, user.quitPi());

export const multiWindowScenarios: Scenario[] = [
  {
    name: "two-windows",
    title: "When one window finishes while another runs tests, its outcome shows for 2.5 s, and then the tests again",
    slow: true,
    steps: [
      [...startBothWindows, ...startTestsInA],
      [...withPi("B", performRun), pet.expectReaction("testing", { minDelayMs: 2500 })],
      [...withPi("B", user.quitPi()), ...finishRunInA, coordinator.expectSocketTraffic()],
    ],
  },
  {
    name: "question-comes-first",
    title: "While one window waits for you, nothing that another does replaces that",
    needsPi: minPiVersion.dialogEvents,
    steps: [
      [...startBothWindows, ...withPi("A", startRun, askQuestion)],
      [
        ...withPi("B", performSilentRun),
        pet.expectStableReaction("waiting"),
        ...withPi("B", user.quitPi()),
        pet.expectStableReaction("waiting"),
      ],
      withPi("A", user.confirmDialog(), pet.expectReaction("editing"), finishRun, user.quitPi()),
    ],
  },
  {
    name: "window-opens-and-closes",
    title: "Opening a window, /new in it and quitting it leave another's tests on the pet",
    steps: [
      [...withPi("A", startPiWithGreeting), ...startTestsInA],
      [...withPi("B", user.startPi()), pet.expectStableReaction("testing")],
      [...withPi("B", user.startNewSession()), pet.expectStableReaction("testing")],
      [...withPi("B", user.quitPi()), pet.expectStableReaction("testing"), ...finishRunInA],
    ],
  },
  {
    name: "status-from-a-shell",
    title: 'pi -p "/openpets status" leaves the tests of an open window on the pet',
    steps: [
      [...withPi("A", startPiWithGreeting), ...startTestsInA],
      withPi(
        "B",
        user.runPrintCommand("/openpets status"),
        pi.expectResponse(["reachable"], ["not reachable"]),
        pi.expectExit(),
      ),
      [pet.expectStableReaction("testing"), ...finishRunInA],
    ],
  },
  {
    name: "last-prompted",
    title: "When two windows run tools, the pet follows the one that was prompted last",
    steps: [
      startToolsInAThenB,
      withPi(
        "A",
        pi.releaseTool("tests"),
        model.callTools(tools.editFile),
        model.callTools(tools.runSlowTests),
        pi.waitForTool("tests"),
      ),
      pet.expectStableReaction("running"),
      [...withPi("A", user.abortRun(), user.quitPi()), pet.expectStableReaction("running")],
      withPi("B", pi.releaseTool("command"), finishRun, user.quitPi()),
    ],
  },
  {
    name: "followed-aborts",
    title: "When the followed window is aborted, the pet shows the next one within 1 s, with no idle between",
    steps: [
      startToolsInAThenB,
      [...withPi("B", user.abortRun()), pet.expectReaction("testing", { maxDelayMs: 1000 })],
      [...withPi("B", user.quitPi()), ...finishRunInA],
    ],
  },
  {
    name: "followed-is-killed",
    title: "When the followed window is killed, the pet shows the next one within 1 s",
    needsPosix: true,
    steps: [
      startToolsInAThenB,
      withPi("B", user.killPi()),
      pet.expectReaction("testing", { maxDelayMs: 1000 }),
      finishRunInA,
    ],
  },
  {
    name: "followed-is-suspended",
    title: "When the followed window is suspended, the pet shows the next one within 10 s, until it continues",
    needsPosix: true,
    slow: true,
    steps: [
      startToolsInAThenB,
      [...withPi("B", user.suspendPi()), pet.expectReaction("testing", { maxDelayMs: 10_000 })],
      [...withPi("B", user.resumePi()), pet.expectReaction("running")],
      [...withPi("B", user.abortRun()), pet.expectReaction("testing"), ...withPi("B", user.quitPi()), ...finishRunInA],
    ],
  },
];
