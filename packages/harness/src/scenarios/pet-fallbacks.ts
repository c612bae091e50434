import type { Scenario } from "../scenario.ts";
import { app, desktop, model, pet, petWindow, pi, settings, tools, user, withPi } from "../steps/index.ts";
import {
  finishRun,
  performRun,
  performRunOnPet,
  runSubcommand,
  startPiOnPet,
  startPiWithGreeting,
  startRunOnPet,
} from "./common-steps.ts";

const foxProject = { projects: { "<project>": { pet: "fox" } } };

export const petFallbackScenarios: Scenario[] = [
  {
    name: "pool",
    title: "/openpets set pet pool gives each window a pet, and the default pet while the pool is full",
    steps: [
      app.setPool("fox", "snow-owl"),
      withPi("A", startPiWithGreeting, runSubcommand("set pet pool", "saved"), petWindow.expectOpened("fox")),
      withPi("B", startPiOnPet("snow-owl"), petWindow.expectOpened("snow-owl"), startRunOnPet("snow-owl")),
      withPi("A", startRunOnPet("fox"), user.abortRun(), pet.expectReaction("idle", { petId: "fox" })),
      withPi(
        "C",
        startPiWithGreeting,
        performRun,
        runSubcommand("status", "pet Biscuit", "pool is full", "Close another window"),
      ),
      withPi("A", runSubcommand("status", "pet Fox"), user.quitPi(), petWindow.expectAlreadyClosed("fox")),
      withPi(
        "C",
        performRunOnPet("fox"),
        petWindow.expectOpened("fox"),
        pet.expectStableReaction("thinking", { petId: "snow-owl" }),
        user.quitPi(),
      ),
      withPi("B", user.quitPi(), pet.expectReaction("idle", { petId: "snow-owl" })),
    ],
  },
  {
    name: "pool-after-sleep",
    title: "After system sleep, each window gets the pool pet that it had",
    slow: true,
    steps: [
      app.setPool("fox", "snow-owl"),
      settings.writeFile("that select the pool", { pet: "pool" }),
      withPi("A", startPiOnPet("fox"), petWindow.expectOpened("fox")),
      withPi("B", startPiOnPet("snow-owl"), petWindow.expectOpened("snow-owl")),
      // With the order reversed, a window that asks first and for any pet gets the other's.
      [app.setPool("snow-owl", "fox"), app.simulateSleep(), petWindow.expectAll("closed", "fox", "snow-owl")],
      petWindow.expectAll("opened", "fox", "snow-owl"),
      withPi("A", performRunOnPet("fox")),
      withPi("B", performRunOnPet("snow-owl"), user.quitPi()),
      withPi("A", user.quitPi()),
    ],
  },
  {
    name: "no-pool",
    title: "With an app too old for a pool, or an empty pool, the default pet is used and status says what to do",
    steps: [
      [app.setVersion("3.0.0"), settings.writeFile("that select the pool", { pet: "pool" })],
      [
        ...startPiWithGreeting,
        ...performRun,
        ...runSubcommand("status", "pet Biscuit", "too old", "Update the desktop app"),
      ],
      [desktop.crashApp(), app.setVersion("4.1.0"), desktop.startApp()],
      [
        ...performRun,
        ...runSubcommand("status", "pet Biscuit", "pool is empty", "Control Center"),
        petWindow.expectNoChange(),
      ],
      [app.setPool("snow-owl"), ...performRunOnPet("snow-owl"), petWindow.expectOpened("snow-owl"), user.quitPi()],
    ],
  },
  {
    name: "pet-missing-or-broken",
    title: "An unknown pet name lists the valid ones, and a missing or broken pet falls back until it is installed",
    steps: [
      [settings.writeFile("for a pet that is not installed", { pet: "Wolf" }), ...startPiWithGreeting, ...performRun],
      runSubcommand("status", "pet Biscuit", "not installed", "/openpets pets"),
      [user.sendCommand("/openpets set pet Fax"), pi.expectResponse(["not saved", "Biscuit, Fox, Snow Owl"], ["Crab"])],
      [settings.writeFile("for a pet that is broken", { pet: "Crab" }), ...performRun],
      [...runSubcommand("status", "pet Biscuit", "is broken", "Install it again"), petWindow.expectNoChange()],
      [app.installPet("crab", "Crab"), ...performRunOnPet("crab"), petWindow.expectOpened("crab"), user.quitPi()],
    ],
  },
  {
    name: "pet-closed",
    title:
      "A pet that you close stays closed, the default pet is used, and what status says reopens it with no setting changed",
    steps: [
      settings.writeFile("that give the project the pet Fox", foxProject),
      [...startPiOnPet("fox"), petWindow.expectOpened("fox")],
      [...startRunOnPet("fox"), app.closePet("fox"), petWindow.expectClosed("fox")],
      [model.callTools(tools.writeFile), pet.expectReaction("editing"), ...finishRun, ...performRun],
      [...runSubcommand("status", "pet Biscuit", "You closed", "/openpets test"), petWindow.expectNoChange()],
      [...runSubcommand("test", "shown"), petWindow.expectOpened("fox")],
      [pet.expectMessage({ reaction: "waving" }, { petId: "fox" }), settings.expectContent(JSON.stringify(foxProject))],
      [...performRunOnPet("fox"), app.closePet("fox"), petWindow.expectClosed("fox"), ...performRun],
      [...runSubcommand("set pet Fox", "saved"), petWindow.expectOpened("fox")],
      [...performRunOnPet("fox"), user.quitPi()],
    ],
  },
];
