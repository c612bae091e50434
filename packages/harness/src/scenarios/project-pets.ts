import type { Scenario } from "../scenario.ts";
import {
  app,
  desktop,
  install,
  model,
  pet,
  petWindow,
  pi,
  settings,
  terminal,
  tools,
  user,
  withPi,
} from "../steps/index.ts";
import type { PetTarget } from "../steps/pet.ts";
import {
  finishRun,
  performRunOnPet,
  runSubcommand,
  startPiOnPet,
  startPiWithGreeting,
  startRun,
  startRunOnPet,
} from "./common-steps.ts";

const onFox: PetTarget = { petId: "fox" };
const assignFoxToProject = settings.writeFile("that give the project the pet Fox", {
  projects: { "<project>": { pet: "Fox" } },
});
const startPiOnFox = [assignFoxToProject, ...startPiOnPet("fox"), petWindow.expectOpened("fox")];

export const projectPetScenarios: Scenario[] = [
  {
    name: "pet-picked-with-tab",
    title: "Tab selects a project's pet from the installed ones, and its window closes when Pi quits",
    mode: "tui",
    steps: [
      [user.startPi(), pet.expectReaction("waving"), terminal.waitUntilReady()],
      [terminal.typeText("/openpets set p"), terminal.expectExtensionText("→ pet"), terminal.pressKey("Tab")],
      [
        terminal.expectExtensionText("/openpets set pet"),
        terminal.pressKey("Tab"),
        terminal.expectExtensionText("Snow Owl"),
      ],
      [terminal.pressKey("Down"), terminal.expectExtensionText("→ Fox"), terminal.pressKey("Tab")],
      [
        terminal.expectExtensionText("/openpets set pet fox"),
        terminal.typeText(" --project"),
        terminal.pressKey("Enter"),
      ],
      [terminal.expectExtensionText("Saved for this directory"), petWindow.expectOpened("fox")],
      [
        terminal.sendPrompt(),
        pet.expectReaction("thinking", onFox),
        model.callTools(tools.readFile),
        pet.expectReaction("working", onFox),
      ],
      [model.callTools(tools.runSlowCommand), pet.expectReaction("running", onFox), pi.waitForTool("command")],
      [terminal.pressKey("Escape"), pet.expectReaction("idle", onFox)],
      [terminal.quitPi(), petWindow.expectAlreadyClosed("fox")],
    ],
  },
  {
    name: "pet-stays",
    title: "A project's pet stays open through a long idle period, /new and a reload, without reopening its window",
    slow: true,
    steps: [
      [...startPiOnFox, petWindow.expectLeaseRenewal("fox"), ...performRunOnPet("fox")],
      [user.startNewSession(), pet.expectReaction("waving", onFox), ...performRunOnPet("fox")],
      [user.reloadExtensions(), pet.expectReaction("waving", onFox), petWindow.expectNoChange()],
      [user.quitPi(), petWindow.expectAlreadyClosed("fox")],
    ],
  },
  {
    name: "pet-comes-back",
    title: "After system sleep or a restart of the app, a project's pet reopens and shows what Pi is doing",
    slow: true,
    steps: [
      [...startPiOnFox, app.simulateSleep(), petWindow.expectClosed("fox"), petWindow.expectOpened("fox")],
      [
        ...startRunOnPet("fox"),
        model.callTools(tools.runSlowTests),
        pet.expectReaction("testing", onFox),
        pi.waitForTool("tests"),
      ],
      [
        app.simulateSleep(),
        petWindow.expectClosed("fox"),
        petWindow.expectOpened("fox"),
        pet.expectReaction("testing", onFox),
      ],
      [
        desktop.crashApp(),
        petWindow.expectClosed("fox"),
        desktop.startApp(),
        petWindow.expectOpened("fox"),
        pet.expectReaction("testing", onFox),
      ],
      [
        pi.releaseTool("tests"),
        model.sendReply(),
        pet.expectReaction("success", { ...onFox, optionalPreceding: ["working"] }),
      ],
      [petWindow.expectNoChange(), user.quitPi()],
    ],
  },
  {
    name: "a-pet-for-each-project",
    title: "A project's pet and the default pet each follow their own window",
    steps: [
      withPi("A", startPiOnFox, startRunOnPet("fox")),
      install.changeDirectory("project-two"),
      withPi("B", startPiWithGreeting, startRun),
      withPi("A", model.callTools(tools.writeFile), pet.expectReaction("editing", onFox)),
      withPi(
        "B",
        model.callTools(tools.readFile),
        pet.expectReaction("working"),
        finishRun,
        pet.expectStableReaction("editing", onFox),
      ),
      withPi("B", runSubcommand("pets", "* Biscuit"), user.quitPi()),
      withPi("A", runSubcommand("pets", "* Fox"), user.abortRun(), pet.expectReaction("idle", onFox)),
      withPi("A", user.quitPi(), petWindow.expectAlreadyClosed("fox")),
    ],
  },
  {
    name: "two-windows-on-fox",
    title: "Two windows share a project's pet, which stays open until the last one quits",
    slow: true,
    steps: [
      withPi("A", startPiOnFox),
      withPi("B", startPiOnPet("fox")),
      withPi("A", startRunOnPet("fox"), model.callTools(tools.writeFile), pet.expectReaction("editing", onFox)),
      withPi("B", startRunOnPet("fox"), model.callTools(tools.readFile), pet.expectReaction("working", onFox)),
      withPi(
        "A",
        model.callTools(tools.runSlowCommand),
        pi.waitForTool("command"),
        pet.expectStableReaction("working", onFox),
      ),
      withPi(
        "B",
        model.sendReply(),
        pet.expectReaction("success", onFox),
        pet.expectReaction("running", { ...onFox, minDelayMs: 2500 }),
      ),
      withPi("A", user.quitPi(), pet.expectReaction("idle", onFox)),
      withPi("B", startRunOnPet("fox"), petWindow.expectNoChange(), user.abortRun(), pet.expectReaction("idle", onFox)),
      withPi("B", user.quitPi(), petWindow.expectAlreadyClosed("fox")),
    ],
  },
];
