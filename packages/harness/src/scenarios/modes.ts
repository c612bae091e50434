import type { Scenario } from "../scenario.ts";
import { install, model, pet, pi, terminal, tools, user } from "../steps/index.ts";
import { partialReplyText } from "../steps/model.ts";
import { finishRun, readFile, startPiWithGreeting, startTerminalRun } from "./common-steps.ts";

const createOutputScenario = (mode: "print" | "json", commandLine: string): Scenario => ({
  name: `${mode}-output`,
  title: `${commandLine} prints the same with the extension, does not greet, and leaves its outcome on the pet`,
  mode,
  installed: false,
  steps: [
    [user.runPi(), model.callTools(tools.readFile), model.sendReply(), pi.expectExit()],
    [
      install.copyNpmInstall(),
      user.runPi({ args: ["/openpets status"] }),
      pi.expectResponse(["reachable"], ["not reachable"]),
    ],
    [pet.expectReaction("thinking"), ...readFile, model.sendReply(), pet.expectReaction("success")],
    [pi.expectExit(), pet.expectStableReaction("success", { durationMs: 0 }), pi.expectUnchangedOutput()],
  ],
});

const startTerminal = [...startPiWithGreeting, terminal.waitUntilReady()];
const performTerminalRun = [...startTerminalRun, ...readFile, ...finishRun];

export const modeScenarios: Scenario[] = [
  createOutputScenario("print", "pi -p"),
  createOutputScenario("json", "pi --mode json"),
  {
    name: "interactive",
    title: "In the terminal, /openpets completes with Tab and answers, and the pet follows a run",
    mode: "tui",
    steps: [
      startTerminal,
      [terminal.typeText("/openpets st"), terminal.expectExtensionText("→ status"), terminal.pressKey("Tab")],
      [terminal.expectExtensionText("/openpets status"), terminal.pressKey("Enter")],
      [terminal.expectExtensionText("OpenPets is reachable"), ...performTerminalRun, terminal.quitPi()],
    ],
  },
  {
    name: "interactive-escape",
    title: "In the terminal, Escape ends a run in idle",
    mode: "tui",
    steps: [
      [...startTerminal, ...startTerminalRun, ...readFile, model.startReply(), terminal.expectText(partialReplyText)],
      [terminal.pressKey("Escape"), pet.expectReaction("idle"), terminal.quitPi()],
    ],
  },
  {
    name: "interactive-reload",
    title: "In the terminal, /reload waves once, and the reactions continue",
    mode: "tui",
    steps: [
      [...startTerminal, terminal.typeText("/reload"), terminal.pressKey("Enter")],
      [pet.expectReaction("waving"), terminal.expectText("Reloaded"), ...performTerminalRun, terminal.quitPi()],
    ],
  },
  {
    name: "interactive-desktop-closed",
    title: "In the terminal with the desktop closed, the extension prints nothing",
    mode: "tui",
    desktopOpen: false,
    skipStatusCheckReason: "The desktop app is not running.",
    // Disables the debug log, which is the default for users.
    env: { OPENPETS_PI_LOG: "" },
    steps: [
      [
        user.startPi(),
        terminal.waitUntilReady(),
        terminal.sendPrompt(),
        model.callTools(tools.readFile),
        model.sendReply(),
        pi.waitForRunEnd(),
      ],
      [terminal.quitPi(), terminal.expectNoOutput(/open-?pets|discovery|ENOENT|error/i)],
    ],
  },
];
