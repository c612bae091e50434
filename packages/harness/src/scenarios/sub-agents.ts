// Sessions that another session or a program starts.
import type { Scenario } from "../scenario.ts";
import { requireExtension } from "../step.ts";
import { model, pet, pi, terminal, tools, user, withPi } from "../steps/index.ts";
import {
  finishRun,
  performRun,
  readFile,
  startCommand,
  startPiWithGreeting,
  startRun,
  startTerminalRun,
  startTests,
} from "./common-steps.ts";

const createForegroundScenario = (mode: "print" | "rpc"): Scenario => ({
  name: `sub-agent-${mode}`,
  title: `A sub-agent in ${mode} mode sends neither a greeting nor a success, and the pet keeps following its parent`,
  steps: [
    [
      ...startPiWithGreeting,
      ...startRun,
      model.callTools(tools.startSubAgent("Sub-agent", mode)),
      pet.expectReaction("running"),
    ],
    withPi("Sub-agent", model.callTools(tools.editFile), model.sendReply()),
    [...finishRun, user.quitPi(), requireExtension(model.expectInput(`the ${mode} sub-agent had the extension`))],
  ],
});

export const subAgentScenarios: Scenario[] = [
  createForegroundScenario("print"),
  createForegroundScenario("rpc"),
  {
    name: "sub-agent-in-background",
    title: "A sub-agent in the background keeps the pet busy after its parent has settled, and ends in idle",
    slow: true,
    steps: [
      [
        ...startPiWithGreeting,
        ...startRun,
        model.callTools(tools.startSubAgent("Sub-agent", "background"), tools.runSlowCommand),
      ],
      [
        pet.expectReaction("running"),
        ...withPi("Sub-agent", model.callTools(tools.runSlowTests), pi.waitForTool("tests")),
      ],
      [pi.releaseTool("command"), ...finishRun, pet.expectReaction("testing", { minDelayMs: 2500 })],
      withPi(
        "Sub-agent",
        pi.releaseTool("tests"),
        model.sendReply(),
        pet.expectReaction("idle"),
        pi.waitForSubAgentExit(),
      ),
      user.quitPi(),
    ],
  },
  {
    name: "terminal-from-a-tool",
    title: "A Pi that you open in a terminal that a tool started, as with tmux, is not treated as a sub-agent",
    mode: "tui",
    steps: [
      withPi("A", user.startPi({ mode: "rpc" }), pet.expectReaction("waving"), startRun),
      withPi("A", model.callTools(tools.saveEnvironment), pet.expectReaction("running"), finishRun),
      withPi("B", user.startPiInToolEnvironment(), pet.expectReaction("waving"), terminal.waitUntilReady()),
      withPi("B", startTerminalRun, finishRun, terminal.quitPi()),
      withPi("A", user.quitPi()),
    ],
  },
  {
    name: "session-from-a-command",
    title: "While a session that a command started works inside Pi, /new and a prompt still get their reactions",
    slow: true,
    steps: [
      [user.startPi({ extension: "innerSession" }), pet.expectReaction("waving")],
      [user.startInnerSession("Inner"), pet.expectReaction("thinking"), ...withPi("Inner", startTests)],
      [user.startNewSession(), ...performRun, pet.expectReaction("testing")],
      withPi("Inner", pi.releaseTool("tests"), finishRun),
      user.quitPi(),
    ],
  },
  {
    name: "sdk-two-sessions",
    title: "Through the SDK, when one session ends while another is in a long command, the pet is busy again",
    mode: "sdk",
    slow: true,
    steps: [
      [...withPi("A", user.startPi()), ...withPi("B", user.openSdkSession("A"))],
      withPi("A", startRun, startCommand),
      [...withPi("B", performRun), pet.expectReaction("running", { minDelayMs: 2500 })],
      withPi("A", pi.releaseTool("command"), finishRun, user.quitPi()),
    ],
  },
  {
    name: "sdk-dispose",
    title: "Through the SDK, a session that is disposed mid-run does not leave the pet busy",
    mode: "sdk",
    steps: [
      [user.startPi(), ...startRun, ...readFile, model.startReply(), pi.waitForStreaming()],
      [
        user.disposeSdkSession(),
        pet.expectReaction("idle", { maxDelayMs: 10_000 }),
        model.closeConnections(),
        user.quitPi(),
      ],
    ],
  },
];
