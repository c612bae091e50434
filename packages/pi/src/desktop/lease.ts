// The app shows a pet other than the default one only while a client holds a lease on it.
import type { Slot } from "../coordinator/schema.ts";
import { findPet, getLeaseRejectionReason, isPetId, parsePetList } from "./pets.ts";
import { type FailureCode, isDeliveryUncertain, type SendRequest } from "./protocol.ts";

export const leaseLifetimeMs = 15_000;
export const heartbeatMs = 5000;

/** Leases the pet of `selector`. For the pool, it asks for `previousPetId` if that pet is still usable. */
export async function acquireLease(
  sendRequest: SendRequest,
  selector: string,
  previousPetId: string | undefined,
): Promise<Omit<Slot, "key"> | { failure: FailureCode }> {
  // The app accepts only an id, and answers an unknown one with a system notification.
  const list = parsePetList(await sendRequest({ method: "pets.list", params: {} }));
  if (list.failure) return list.failure === "old_app" ? { fallback: "old_app" } : list;
  const isPool = selector === "pool";
  const pet = isPool ? list.pets.find(({ id }) => id === previousPetId) : findPet(list.pets, selector);
  const rejectionReason = getLeaseRejectionReason(pet);
  if (rejectionReason && !isPool) return { fallback: rejectionReason };

  const response = await sendRequest({
    method: "lease.acquire",
    params: { requestedPetId: rejectionReason ? undefined : pet?.id },
  });
  if (response.failure === "old_app") return { fallback: "old_app" };
  if (response.failure) return isDeliveryUncertain(response.failure) ? { fallback: "no_response" } : response;
  const { leaseId, targetKind, actualTargetPetId: petId, fallbackReason } = response.result;
  if (typeof leaseId !== "string" || !/^[\w:.-]{1,160}$/.test(leaseId)) return { fallback: "no_response" };
  if (targetKind === "explicit" && isPetId(petId)) {
    return { lease: { leaseId, petId, keepsPose: list.pets.some(({ id, keepsPose }) => id === petId && keepsPose) } };
  }
  // The default pet needs no lease.
  await sendRequest({ method: "lease.release", params: { leaseId } });
  if (isPool) return { fallback: "no_free_pet" };
  return { fallback: fallbackReason === "pet_broken" ? "broken" : "not_installed" };
}
