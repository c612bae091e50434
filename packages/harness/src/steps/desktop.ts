import { rename } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import type { Fault } from "@open-pets/fakes/desktop";
import { createActionFactory, requireExtension, type Step } from "../step.ts";

const createAction = createActionFactory("desktop");

const injectFaultOnce = (text: string, fault: Fault): Step =>
  createAction(text, ({ desktop }) => (desktop.nextFault = fault));
const injectPersistentFault = (text: string, fault: Fault): Step =>
  createAction(text, ({ desktop }) => (desktop.persistentFault = fault));

export const desktop = {
  startApp: (): Step => createAction("starts, with a new token", ({ desktop }) => desktop.start()),
  startAppOnTcp: (): Step =>
    createAction("starts on a TCP port, as a Windows app does for WSL", ({ desktop }) => desktop.start("tcp")),
  crashApp: (): Step => createAction("crashes, and leaves a stale discovery file", ({ desktop }) => desktop.crash()),
  writeMalformedDiscovery: (): Step =>
    createAction("writes a malformed discovery file", ({ desktop }) => desktop.writeDiscovery('{"protocol": "open')),
  removeDiscoveryFile: (): Step =>
    createAction("has its discovery file removed", ({ desktop }) =>
      rename(desktop.discoveryFile, `${desktop.discoveryFile}.backup`),
    ),
  restoreDiscoveryFile: (delayMs: number): Step =>
    createAction(`has its discovery file restored after ${delayMs} ms`, async (context) => {
      const { discoveryFile } = context.desktop;
      await delay(delayMs, undefined, { signal: context.config.signal });
      await rename(`${discoveryFile}.backup`, discoveryFile);
    }),
  /** Reading a FIFO blocks, like reading from a stalled mount. */
  createDiscoveryFifo: (): Step =>
    createAction("has a named pipe as its discovery file", (context) =>
      context.runCommand(["mkfifo", context.desktop.discoveryFile]),
    ),
  changeToken: (): Step =>
    createAction("changes its token, but not its discovery file", ({ desktop }) => (desktop.app.token += "x")),
  pauseAndHidePet: (): Step =>
    createAction("is paused, with the pet hidden", ({ desktop }) => {
      desktop.app.paused = true;
      desktop.app.visible = false;
    }),
  renameDefaultPet: (displayName: string): Step =>
    createAction("has a pet with control characters in its name", ({ desktop }) =>
      Object.assign(desktop.app.defaultPet, { displayName }),
    ),

  dropNextRequest: (): Step => injectFaultOnce("will drop the next request", "drop"),
  holdNextRequest: (): Step => injectFaultOnce("will delay its response to the next request", "hold"),
  hangOnRequests: (): Step => injectPersistentFault("accepts requests, and never responds", "hang"),
  sendInvalidResponses: (): Step => injectPersistentFault("sends an invalid response to every request", "garbage"),
  delayReplies: (delayMs: number): Step =>
    createAction(`answers each request after ${delayMs} ms`, ({ desktop }) => (desktop.replyDelayMs = delayMs)),
  clearFault: (): Step => createAction("responds again", ({ desktop }) => (desktop.persistentFault = undefined)),

  releaseHeldRequest: (): Step =>
    requireExtension(
      createAction("responds to the delayed request", async (context) => {
        const release = await context.waitUntil("desktop request", () => context.desktop.releaseHeldRequest);
        return release();
      }),
    ),

  /** Waits until a request has triggered `fault`. Without that, injecting it would test nothing. */
  expectFault: (fault: Fault): Step => ({
    needsExtension: true,
    run: (context) =>
      context.waitUntil(
        `request that triggers the fault "${fault}"`,
        () => context.desktop.triggeredFaults.has(fault),
        {
          failOnExit: "never",
        },
      ),
  }),
};
