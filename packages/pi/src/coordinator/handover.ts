// What a new leader inherits from snapshots and busy markers, and how long it waits for the previous term's followers.

import { distantFuture, distantPast } from "../system/time.ts";
import { createTimer } from "../system/timers.ts";
import type { Leadership } from "./leadership.ts";
import type { Hello } from "./protocol.ts";
import { ackPollMs, exitReserveMs, type GetExitDeadline } from "./role.ts";
import type { DeliveryState, Display, Snapshot } from "./schema.ts";

export interface Handover {
  /** True until the followers have reconnected, or the wait has timed out. */
  isPending(): boolean;
  receiveHello(hello: Hello, isOwnHello: boolean): void;
  /**
   * Completes the handover if `connectedProcessIds` has every awaited follower, and no accepted connection has yet to send
   * its state. Otherwise schedules `onTimeout`.
   */
  update(connectedProcessIds: readonly string[], hasUnreadConnection: boolean): void;
  /** Returns the displays that are known only from busy markers, and have not been adopted. */
  getMarkedDisplays(): Display[];
  adoptMarkedDisplays(): void;
  close(): void;
}

export interface HandoverOptions {
  leadership: Leadership;
  getExitDeadline: GetExitDeadline;
  adoptState(state: Partial<DeliveryState>): void;
  onTimeout(): void;
}

/** How long a new leader waits for followers that it does not know of. */
const unknownFollowersWaitMs = 60;
/** How long it waits for those that its predecessor listed. Those of a suspended leader poll every `ackPollMs`. */
const knownFollowersWaitMs = 2.5 * ackPollMs;

/** Returns the displays of pets whose content is unknown, but may be a status. */
const toBusyDisplays = (busyPetIds: readonly string[]): Display[] =>
  busyPetIds.map((petId) => ({ petId, needsClear: true }));

/** Returns `display` without its last delivery, so that the current status is sent again. */
export const toUnknownDisplay = ({ petId, needsClear }: Display): Display => ({ petId, needsClear });

export function getBusyPetIds({ displays }: DeliveryState): string[] {
  return displays.filter(({ needsClear }) => needsClear).map(({ petId }) => petId);
}

export function createHandover({ leadership, getExitDeadline, adoptState, onTimeout }: HandoverOptions): Handover {
  const timer = createTimer();
  const startedAt = performance.now();
  let markedDisplays = toBusyDisplays(leadership.busyPetIds);
  /** The last snapshot of the previous term, if a process has brought it. */
  let predecessor: Snapshot | undefined;
  let endAt = distantFuture;
  const unreadEndAt = startedAt + ackPollMs;
  let isPending = true;

  function getWaitMs(ownSnapshot: Snapshot | undefined): number {
    if (leadership.term === 0) return 0;
    if (ownSnapshot?.activeProcessIds.length) return knownFollowersWaitMs;
    return ownSnapshot || markedDisplays.length > 0 ? unknownFollowersWaitMs : 0;
  }

  function adoptSnapshot(snapshot: Snapshot): void {
    if (snapshot.term > 0 && snapshot.term === leadership.term - 1) {
      predecessor = snapshot;
      markedDisplays = [];
      adoptState(snapshot.delivery);
      return;
    }
    // Another leader may have sent requests since. Leases stay valid, because a heartbeat tests them.
    const { appInstance, slots, recentEventIds } = snapshot.delivery;
    adoptState({ appInstance, slots, recentEventIds });
  }

  return {
    isPending: () => isPending,
    receiveHello({ snapshot, actedAlone, lastUpdateAt = distantPast }, isOwnHello) {
      if (isOwnHello) endAt = performance.now() + getWaitMs(snapshot);
      if (!snapshot) return;
      if (isPending && !predecessor) adoptSnapshot(snapshot);
      if (leadership.term > 0 && snapshot.term >= leadership.term) {
        // The directory was deleted, and this process numbered its term without knowing of later ones.
        const busyPetIds = [snapshot, predecessor ?? snapshot].flatMap(({ delivery }) => getBusyPetIds(delivery));
        adoptState({ displays: toBusyDisplays(busyPetIds) });
      }
      // The requests of a process that acted alone, or still led after this term began, may have replaced this leader's.
      if (actedAlone || lastUpdateAt > startedAt || (leadership.term === 0 && isOwnHello)) {
        adoptState({ displays: snapshot.delivery.displays.map(toUnknownDisplay) });
      }
    },
    update(connectedProcessIds, hasUnreadConnection) {
      const hasAllFollowers = predecessor?.activeProcessIds.every((id) => connectedProcessIds.includes(id));
      const waitEndAt = Math.max(hasAllFollowers ? 0 : endAt, hasUnreadConnection ? unreadEndAt : 0);
      const remainingMs = Math.min(waitEndAt, (getExitDeadline() ?? distantFuture) - exitReserveMs) - performance.now();
      isPending &&= remainingMs > 0;
      if (isPending) timer.schedule(Math.ceil(remainingMs), onTimeout);
      else timer.clear();
    },
    getMarkedDisplays: () => markedDisplays,
    adoptMarkedDisplays() {
      if (markedDisplays.length > 0) adoptState({ displays: markedDisplays.splice(0) });
    },
    close: timer.clear,
  };
}
