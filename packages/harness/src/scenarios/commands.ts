import { reactions } from "@open-pets/fakes/protocol";
import type { Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import { desktop, model, pet, pi, tools, user } from "../steps/index.ts";
import {
  finishRunInError,
  performRun,
  performSilentRun,
  runSubcommand,
  startPiWithGreeting,
  startRun,
} from "./common-steps.ts";

const subcommands = ["status", "test", "react", "say", "off", "on", "help", "set", "pets", "doctor"];

/** The step's text contains `description` instead of `message`, because a record must not contain a path. */
function expectSpeechRejected(description: string, message: string, rule: string): Step[] {
  return [
    user.sendCommand(`/openpets say ${message}`, `asks the pet to say ${description}`),
    pi.expectResponse(["not sent", rule], [message]),
  ];
}

const createUnreachableScenario = (name: string, condition: string, setupSteps: Step[], cause: string): Scenario => ({
  name,
  title: `With ${condition}, Pi works as usual, and status names the cause`,
  desktopOpen: false,
  steps: [setupSteps, user.startPi(), performSilentRun, runSubcommand("status", "not reachable", cause), user.quitPi()],
});

export const commandScenarios: Scenario[] = [
  {
    name: "commands",
    title: "Status, test, react, say and help work, in any letter case and spacing",
    steps: [
      [...startPiWithGreeting, ...performRun, user.sendCommand("/openpets status")],
      pi.expectResponse(
        ({ desktop: { app } }) => ["reachable", app.version, app.defaultPet.displayName],
        ["not reachable"],
      ),
      [...runSubcommand("test", "shown"), pet.expectMessage({ reaction: "waving" })],
      [...runSubcommand("  REACT   Celebrating ", "shown"), pet.expectReaction("celebrating")],
      runSubcommand("react dance", ...reactions),
      [...runSubcommand("say Ça marche, 猫! 🎉", "shown"), pet.expectMessage({ message: "Ça marche, 猫! 🎉" })],
      [
        ...runSubcommand("help", ...subcommands),
        ...runSubcommand("", ...subcommands),
        ...runSubcommand("dance", ...subcommands),
      ],
      user.quitPi(),
    ],
  },
  {
    name: "unsafe-speech",
    title: "Unsafe speech is rejected with the rule's name, and is not echoed",
    steps: [
      startPiWithGreeting,
      expectSpeechRejected("a URL", "see FTP://example.com", "URL"),
      expectSpeechRejected("a path", "look in ~/notes", "path"),
      expectSpeechRejected("a credential", "use ghp_a1B2c3D4e5F6g7H8i9J0", "secret"),
      expectSpeechRejected("code", "const x = 1", "code"),
      expectSpeechRejected("two lines", "one\ntwo", "line"),
      expectSpeechRejected("a message that is too long", "la ".repeat(50).trim(), "long"),
      [...performRun, user.quitPi()],
    ],
  },
  {
    name: "off-and-on",
    title: "/openpets off persists across /new and a reload, until /openpets on",
    steps: [
      [...startPiWithGreeting, ...runSubcommand("off", "reactions are off"), ...performSilentRun],
      [
        user.startNewSession(),
        user.reloadExtensions(),
        ...performSilentRun,
        ...runSubcommand("status", "reactions are off"),
      ],
      [pet.expectNoEvent(), ...runSubcommand("on", "reactions are on"), ...performRun, user.quitPi()],
    ],
  },
  {
    name: "off-by-variable",
    title: "OPENPETS_PI=off starts with reactions off, until /openpets on",
    env: { OPENPETS_PI: "off" },
    steps: [
      [user.startPi(), ...performSilentRun, ...runSubcommand("status", "reactions are off", "OPENPETS_PI")],
      [pet.expectNoEvent(), ...runSubcommand("on", "reactions are on"), ...performRun, user.quitPi()],
    ],
  },
  {
    name: "error-speech",
    title: "OPENPETS_PI_ERROR_SPEECH=1 speaks for one tool error, but not for the next",
    env: { OPENPETS_PI_ERROR_SPEECH: "1" },
    slow: true,
    steps: [
      [...startPiWithGreeting, ...startRun, model.callTools(tools.invokeWithFailure("dispatch"))],
      [pet.expectMessage({ reaction: "error" }, { optionalPreceding: ["working"] }), pet.expectReaction("working")],
      [model.callTools(tools.invokeWithFailure("dispatch")), pet.expectReaction("error")],
      [...finishRunInError, user.quitPi()],
    ],
  },
  {
    name: "desktop-closed",
    title: "With no discovery file, Pi works as usual, and every subcommand answers",
    desktopOpen: false,
    steps: [
      [user.startPi(), ...performSilentRun],
      ["status", "test", "react waving", "say Hello"].flatMap((input) =>
        runSubcommand(input, "not reachable", "not running"),
      ),
      [
        ...runSubcommand("off", "reactions are off"),
        ...runSubcommand("on", "reactions are on"),
        ...runSubcommand("help", ...subcommands),
      ],
      user.quitPi(),
    ],
  },
  createUnreachableScenario(
    "malformed-file",
    "a malformed discovery file",
    [desktop.writeMalformedDiscovery()],
    "malformed",
  ),
  createUnreachableScenario(
    "left-over-file",
    "the stale discovery file of a crashed app",
    [desktop.startApp(), desktop.crashApp()],
    "left-over",
  ),
  createUnreachableScenario(
    "refused-token",
    "a token that the app rejects",
    [desktop.startApp(), desktop.changeToken()],
    "token",
  ),
  {
    name: "paused-pet",
    title: "With the pet paused and hidden, Pi works as usual, and status says so in plain text",
    steps: [
      [desktop.pauseAndHidePet(), desktop.renameDefaultPet("Bis\u001b[2J\u0007cuit")],
      [user.startPi(), ...performSilentRun, ...runSubcommand("test", "paused")],
      [user.sendCommand("/openpets status"), pi.expectResponse(["paused", "hidden", "cuit"], ["\u001b", "\u0007"])],
      user.quitPi(),
    ],
  },
];
