import type { CommandContext } from "../commands/context.ts";
import type { Call, CallResult } from "../coordinator/protocol.ts";
import { ackTimeoutMs } from "../coordinator/role.ts";
import { type DesktopResponse, requestTimeoutMs } from "../desktop/protocol.ts";
import type { SessionContext } from "./context.ts";
import type { LiveSettings } from "./live-settings.ts";
import { createPetSelector } from "./pet-selector.ts";
import type { Publisher } from "./publisher.ts";

/** Allows for replacing a suspended leader, and for one request before the call's own. */
export const callTimeoutMs: number = ackTimeoutMs + 2 * requestTimeoutMs + 1000;
/** How long a command waits for the pet to reflect changed settings. A lease takes two requests. */
const applyTimeoutMs = 1500;

interface SessionParts {
  settings: LiveSettings;
  publisher: Publisher;
  processEvents(): Promise<void>;
  isClosed(): boolean;
}

export function createCommandContext(context: SessionContext, parts: SessionParts): CommandContext {
  const {
    host,
    processState,
    services: { coordinator, log, remoteConfig },
  } = context;
  const { settings, publisher } = parts;
  const { sessionId, petSelector } = publisher;

  const callLeader = async (call: Call, timeoutMs = callTimeoutMs): Promise<CallResult | undefined> =>
    parts.isClosed() ? undefined : coordinator.callLeader(call, timeoutMs);
  const callDesktop = async (call: Call): Promise<DesktopResponse> =>
    (await callLeader(call))?.response ?? { failure: "no_response" };

  return {
    sessionId,
    host,
    log,
    remote: remoteConfig && { invalidEnvVar: remoteConfig.invalidEnvVar },
    getSettings: settings.getCurrent,
    async reloadSettings() {
      await parts.processEvents();
      await publisher.reloadSettings();
      await callLeader({ name: "flush" }, applyTimeoutMs);
    },
    setReactionsOverride(isOn) {
      processState.switchedOn = isOn;
    },
    query: (method) => callDesktop({ name: "query", method }),
    show(content) {
      // A session that is switched off or has no run publishes no selection, but its commands still go to its pet.
      const selector = publisher.hasPetSelection() ? petSelector : createPetSelector(sessionId, context);
      const pet = selector.select(settings.getCurrent()?.values.pet ?? "default");
      return callDesktop({ name: "show", sessionId, pet, ...content });
    },
    getSlot: petSelector.getSlot,
    async reopenPet() {
      const slot = petSelector.getSlot();
      if (slot?.fallback === "closed") await callLeader({ name: "reopenPet", slotKey: slot.key });
    },
    getForbiddenMethods: () => coordinator.getDeliveryState()?.forbiddenMethods ?? [],
    listSessions: async () => (await callLeader({ name: "listSessions" }))?.sessions ?? [],
    describeSessions: async () => (await callLeader({ name: "describeSessions" })) ?? {},
    getSoloReason: coordinator.getSoloReason,
    getCoordinatorDirectory: coordinator.getDirectory,
  };
}
