import type { Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import { minPiVersion, pet, pi, selectByPiVersion, user } from "../steps/index.ts";
import { finishRun, performRun, readFile, startCommand, startPiWithGreeting, startRun } from "./common-steps.ts";

const createSessionSwitchScenario = (name: string, subject: string, switchStep: Step): Scenario => ({
  name,
  title: `${subject} waves once, and the reactions continue`,
  steps: [startPiWithGreeting, performRun, switchStep, pet.expectReaction("waving"), performRun, user.quitPi()],
});

const reachMidTool = [...startPiWithGreeting, ...startRun, ...readFile, ...startCommand];

export const sessionScenarios: Scenario[] = [
  createSessionSwitchScenario("reload", "A reload", user.reloadExtensions()),
  createSessionSwitchScenario("resume", "Resuming a session", user.resumeSession()),
  createSessionSwitchScenario("fork", "Forking a session", user.forkSession()),
  createSessionSwitchScenario("new-session", "/new", user.startNewSession()),
  {
    name: "reload-mid-run",
    title: "After a reload in the middle of a run, the pet still shows how it ends",
    steps: [
      [...reachMidTool, user.reloadExtensions()],
      selectByPiVersion(
        minPiVersion.reloadWaitsForRun,
        [pi.expectRefusal("wait"), pi.releaseTool("command")],
        [
          pet.expectReaction("idle"),
          pi.releaseTool("command"),
          pet.expectReaction("thinking", { optionalPreceding: ["waving"] }),
        ],
      ),
      [...finishRun, user.quitPi()],
    ],
  },
  {
    name: "new-session-mid-run",
    title: "/new in the middle of a run clears the busy pet, and the reactions continue",
    steps: [
      reachMidTool,
      user.startNewSession(),
      pet.expectReaction("idle"),
      pet.expectReaction("waving"),
      performRun,
      user.quitPi(),
    ],
  },
];
