// What the user does in the desktop app, and how its versions differ.
import type { Scenario } from "../scenario.ts";
import { app, minPiVersion, model, pet, petWindow, pi, settings, tools, user } from "../steps/index.ts";
import {
  finishRun,
  performRun,
  performRunOnPet,
  performSilentRun,
  readFile,
  runSubcommand,
  startPiOnPet,
  startPiWithGreeting,
  startRun,
  startRunOnPet,
  startTests,
  useApp5,
  writeFoxSetting,
} from "./common-steps.ts";

const onOtter = { petId: "otter" };
/** A Motion pet may have kept a pose from before, which `idle` clears. */
const expectGreetingOnOtter = pet.expectReaction("waving", { ...onOtter, optionalPreceding: ["idle"] });
/** Exceeds the 4 s in which a release undoes a reaction, and the 5 s after which the extension releases. */
const releaseObservationMs = 6000;
/** A release restores the pose from before a chain of reactions, so the command must outlast its bubble. */
const runLongCommandOnOtter = [
  ...[settings.writeFile("for the pet Otter", { pet: "otter" }), user.startPi(), expectGreetingOnOtter],
  ...[...startRunOnPet("otter"), model.callTools(tools.runSlowCommand), pet.expectReaction("running", onOtter)],
  pet.expectStableReaction("running", { ...onOtter, durationMs: 4500 }),
];
const quitMidRunOnOtter = [
  ...[pi.releaseTool("command"), model.startReply(), pi.waitForStreaming()],
  ...[user.quitPi(), pet.expectReaction("idle", { ...onOtter, optionalPreceding: ["working"] })],
];

export const appStateScenarios: Scenario[] = [
  {
    name: "run-ends-while-paused",
    title: "When a run ends while the app is paused, the pet shows its outcome within 5 s of the resume, and rests",
    slow: true,
    steps: [
      [...startPiWithGreeting, ...startRun, ...readFile, app.pauseApp()],
      [model.sendReply(), pi.waitForRunEnd(), app.expectRequest("success")],
      [app.resumeApp(), pet.expectReaction("success", { maxDelayMs: 5000 }), user.quitPi()],
    ],
  },
  {
    name: "long-pause",
    title: "An outcome that a pause has delayed by over 10 s becomes idle",
    slow: true,
    steps: [
      [...startPiWithGreeting, ...startRun, ...readFile, app.pauseApp()],
      [model.sendReply(), pi.waitForRunEnd(), app.expectRequest("idle")],
      [app.resumeApp(), pet.expectReaction("idle", { maxDelayMs: 5000 }), user.quitPi()],
    ],
  },
  {
    name: "question-while-paused",
    title: "A question that opens while the app is paused shows within 5 s of the resume",
    needsPi: minPiVersion.dialogEvents,
    slow: true,
    steps: [
      [...startPiWithGreeting, ...startRun, app.pauseApp()],
      [model.callTools(tools.invokeWithDialog("apply_patch")), app.expectRequest("waiting")],
      [app.resumeApp(), pet.expectReaction("waiting", { maxDelayMs: 5000 })],
      [user.confirmDialog(), pet.expectReaction("editing"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "hidden-pet",
    title: "With the pet hidden, status and test say to show it from the tray, and it then shows what Pi is doing",
    slow: true,
    steps: [
      [useApp5, ...startPiWithGreeting, app.hideDefaultPet()],
      [user.sendCommand("/openpets status"), pi.expectResponse(["Show it from the tray"], ["/openpets test"])],
      [user.sendCommand("/openpets test"), pi.expectResponse(["Show it from the tray"], ["/openpets status"])],
      [user.sendPrompt(), model.callTools(tools.runSlowTests), app.expectRequest("testing")],
      [app.showDefaultPet(), pet.expectReaction("testing", { maxDelayMs: 5000 })],
      [pi.releaseTool("tests"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "visible-pet-and-off",
    title: "A chosen Motion pet that was on the desktop rests after /openpets off in a long command",
    slow: true,
    steps: [
      [useApp5, app.showPet("otter"), ...runLongCommandOnOtter],
      [...runSubcommand("off", "reactions are off"), pet.expectReaction("idle", onOtter)],
      pet.expectStableReaction("idle", { ...onOtter, durationMs: releaseObservationMs }),
      [pi.releaseTool("command"), model.sendReply(), pi.waitForRunEnd(), user.quitPi()],
    ],
  },
  {
    name: "visible-pet-and-quit",
    title: "A chosen Motion pet that was on the desktop rests after Pi quits in a long command",
    slow: true,
    steps: [
      [useApp5, app.showPet("otter"), ...runLongCommandOnOtter],
      [...quitMidRunOnOtter, pet.expectStableReaction("idle", onOtter)],
    ],
  },
  {
    name: "motion-pet-returns",
    title: "A chosen Motion pet that was hidden when Pi quit in a long command returns at rest with the next Pi",
    slow: true,
    steps: [
      [useApp5, ...runLongCommandOnOtter, ...quitMidRunOnOtter, app.simulateSleep()],
      [user.startPi(), expectGreetingOnOtter, pet.expectStableReaction("waving", onOtter), user.quitPi()],
    ],
  },
  {
    name: "built-in-pet",
    title: "When another pet is the default, choosing the built-in one says why that cannot work",
    steps: [
      [
        app.setDefaultPet("fox"),
        ...startPiWithGreeting,
        ...runSubcommand("pets", "Biscuit", "only as the app's default"),
      ],
      user.sendCommand("/openpets set pet Biscuit"),
      pi.expectResponse(["not saved", "built-in pet only as the default"], ["no installed pet"]),
      [settings.writeFile("for the built-in pet", { pet: "Biscuit" }), ...performRun],
      user.sendCommand("/openpets status"),
      [pi.expectResponse(["pet Fox", "built-in pet only as the default"], ["not installed"]), user.quitPi()],
    ],
  },
  {
    name: "bubbles-off",
    title: "With the app's bubbles off, the pet still reacts, and test says that they are off",
    steps: [
      [useApp5, app.disableBubbles(), ...startPiWithGreeting, ...performRun, user.sendCommand("/openpets test")],
      [pi.expectResponse(["bubbles are switched off"], ["did not show"]), pet.expectReaction("waving"), user.quitPi()],
    ],
  },
  {
    name: "renamed-pets",
    title: "A pet that you rename in the app has that name in both pets and status",
    steps: [
      [useApp5, app.renamePet("builtin", "Cookie"), app.renamePet("fox", "Rex"), ...startPiWithGreeting],
      [...runSubcommand("pets", "* Cookie"), ...runSubcommand("status", "pet Cookie")],
      [...runSubcommand("set pet Rex", "saved"), petWindow.expectOpened("fox"), ...performRunOnPet("fox")],
      [...runSubcommand("pets", "* Rex"), ...runSubcommand("status", "pet Rex"), user.quitPi()],
    ],
  },
  {
    name: "hundred-pets",
    title: "With 100 installed pets, a chosen one works, and pets lists them",
    steps: [
      [useApp5, app.installPets(100), writeFoxSetting, ...startPiOnPet("fox"), ...performRunOnPet("fox")],
      [...runSubcommand("status", "pet Fox"), ...runSubcommand("pets", "* Fox", "Pet 100"), user.quitPi()],
    ],
  },
  {
    name: "app-4",
    title: "On app 4, a run reacts as usual, and shows a hidden pet",
    steps: [
      [app.setVersion("4.1.0"), ...startPiWithGreeting, app.hideDefaultPet(), ...startRun, ...startTests],
      [pet.expectStableReaction("testing"), pi.releaseTool("tests"), ...finishRun],
      [...runSubcommand("status", "version 4.1.0", "pet Biscuit"), ...runSubcommand("pets", "* Biscuit (builtin)")],
      [app.pauseApp(), ...performSilentRun, ...runSubcommand("test", "paused"), user.quitPi()],
    ],
  },
  {
    name: "app-4-chosen-pet",
    title: "On app 4, a chosen pet's window opens, and closes when Pi quits mid-run",
    steps: [
      [app.setVersion("4.1.0"), writeFoxSetting, ...startPiOnPet("fox"), petWindow.expectOpened("fox")],
      [...performRunOnPet("fox"), ...startRunOnPet("fox"), model.startReply(), pi.waitForStreaming()],
      [user.quitPi(), pet.expectReaction("idle", { petId: "fox" }), petWindow.expectAlreadyClosed("fox")],
    ],
  },
];
