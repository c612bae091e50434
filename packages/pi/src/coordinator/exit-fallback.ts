// For a process that exits without having reached any leader in time, which happens on an overloaded machine.
import { isShownResponse, type Transport } from "../desktop/protocol.ts";
import type { DeliveryState, Snapshot } from "./schema.ts";

/**
 * Sends `idle` to each pet that `delivery` lists as busy, unless it shows a question of a session other than `sessionIds`.
 * The other busy sessions may be exiting too, and a busy pose never expires.
 * Returns one promise per request, which resolves to the pet's id if the app has cleared it.
 */
export function clearBusyPets(
  transport: Transport,
  { displays, slots }: DeliveryState,
  sessionIds: readonly string[],
): Promise<string | undefined>[] {
  return displays.flatMap(({ petId, needsClear, last }) => {
    const leaseId = slots.find(({ lease }) => lease?.petId === petId)?.lease?.leaseId;
    const isOthersQuestion = last?.reaction === "waiting" && !sessionIds.includes(last.sessionId ?? "");
    if (!needsClear || isOthersQuestion || (petId !== "" && !leaseId)) return [];
    return transport
      .send({ method: "pet.react", params: { reaction: "idle", leaseId } })
      .then((response) => (isShownResponse(response) ? petId : undefined));
  });
}

/** Returns `snapshot` with `petIds` cleared, so that the leader that adopts it sends no second `idle`. */
export function markCleared(snapshot: Snapshot, petIds: readonly (string | undefined)[]): Snapshot {
  const displays = snapshot.delivery.displays.map((display) =>
    petIds.includes(display.petId) ? { petId: display.petId, needsClear: false } : display,
  );
  return { ...snapshot, delivery: { ...snapshot.delivery, displays } };
}
