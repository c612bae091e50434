// Turns a session's `pet` setting into the selection that it publishes.
import type { PetSelection, Slot } from "../coordinator/schema.ts";
import { hashPetName } from "../desktop/pets.ts";
import type { SessionContext } from "./context.ts";

export interface PetSelector {
  /** Returns `undefined` for the default pet, and on a remote desktop, which has no leases. */
  select(petSetting: string): PetSelection | undefined;
  /** Makes the next selection ask again for a pet that was unavailable. */
  startAttempt(): void;
  /** Returns the leader's state of the last selection. */
  getSlot(): Slot | undefined;
  /** Records the pool pet that the session has, so that it gets the same one after a sleep. Returns true if that changed. */
  updatePoolPet(): boolean;
}

export function createPetSelector(sessionId: string, { services, processState }: SessionContext): PetSelector {
  let selected: { petSetting: string; selector: string; slotKey: string } | undefined;
  let previousPetId: string | undefined;
  let attemptCount = 0;

  const getSlot = (): Slot | undefined =>
    selected && services.coordinator.getDeliveryState()?.slots.find(({ key }) => key === selected?.slotKey);

  return {
    getSlot,
    select(petSetting) {
      if (petSetting !== selected?.petSetting) {
        previousPetId = selected = undefined;
        if (petSetting === "default" || services.remoteConfig) return undefined;
        const selector = petSetting === "pool" ? petSetting : hashPetName(petSetting);
        selected = {
          petSetting,
          selector,
          slotKey: selector === "pool" ? `pool:${processState.instanceId}` : selector,
        };
      }
      const { selector, slotKey } = selected;
      return { selector, slotKey, previousPetId, attemptId: `${sessionId}:${attemptCount}` };
    },
    startAttempt() {
      attemptCount++;
    },
    updatePoolPet() {
      const petId = selected?.selector === "pool" ? getSlot()?.lease?.petId : undefined;
      const hasChanged = petId !== undefined && petId !== previousPetId;
      if (hasChanged) previousPetId = petId;
      return hasChanged;
    },
  };
}
