import type { OpenPetsReaction } from "@open-pets/client";
import type { FakeApp } from "@open-pets/fakes/app";
import { createActionFactory, type Step } from "../step.ts";

const createAppAction = (actor: "user" | "desktop", text: string, mutate: (app: FakeApp) => unknown): Step =>
  createActionFactory(actor)(text, ({ desktop }) => mutate(desktop.app));

/** Changes to the desktop app's state. Its initial pets are Biscuit, Fox, Snow Owl, Crab (broken) and Otter. */
export const app = {
  setPool: (...petIds: string[]): Step =>
    createAppAction("user", `puts ${petIds.join(" and ")} in the app's pool`, (app) => (app.pool = petIds)),

  setVersion: (version: string): Step =>
    createAppAction("desktop", `is version ${version}`, (app) => (app.version = version)),

  installPet: (id: string, displayName: string): Step =>
    createAppAction("user", `installs the pet ${displayName}`, (app) => {
      app.pets = [...app.pets.filter((pet) => pet.id !== id), { id, displayName, builtIn: false, broken: false }];
    }),

  installPets: (petCount: number): Step =>
    createAppAction("user", `installs ${petCount} pets`, (app) => {
      for (let number = 1; number <= petCount; number++)
        app.pets.push({ id: `installed-pet-${number}`, displayName: `Pet ${number}`, builtIn: false, broken: false });
    }),

  renamePet: (petId: string, name: string): Step =>
    createAppAction("user", `renames ${petId} to ${name}`, (app) => (app.getPet(petId).customName = name)),

  setDefaultPet: (petId: string): Step =>
    createAppAction("user", `makes ${petId} the default pet`, (app) => (app.defaultPetId = petId)),

  /** The pet stays on the desktop without a lease. */
  showPet: (petId: string): Step =>
    createAppAction("user", `puts ${petId} on the desktop`, (app) => (app.getPet(petId).visible = true)),

  hideDefaultPet: (): Step => createAppAction("user", "hides the pet from the tray", (app) => (app.visible = false)),
  showDefaultPet: (): Step => createAppAction("user", "shows the pet from the tray", (app) => (app.visible = true)),
  pauseApp: (): Step => createAppAction("user", "pauses the app", (app) => (app.paused = true)),
  resumeApp: (): Step => createAppAction("user", "resumes the app", (app) => (app.paused = false)),

  disableBubbles: (): Step =>
    createAppAction("user", "switches the app's bubbles off", (app) => (app.speechBubblesEnabled = false)),

  /** Waits for a request with `reaction`, which a paused app or a hidden pet turns into no pet event. */
  expectRequest: (reaction: OpenPetsReaction): Step => ({
    needsExtension: true,
    run: (context) =>
      context.waitUntil(`request with ${reaction}`, () =>
        context.desktop.received.some((payload) => payload.includes(`"reaction":"${reaction}"`)),
      ),
  }),

  closePet: (petId: string): Step =>
    createAppAction("user", `closes the window of ${petId}`, (app) => app.dismissPet(petId)),

  simulateSleep: (): Step =>
    createAppAction("desktop", "resumes from system sleep, with all leases expired", (app) => app.simulateSleep()),
};
