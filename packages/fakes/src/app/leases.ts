import { randomUUID } from "node:crypto";
import { type LeaseTarget, type Pet, type PetSettings, resolveLeaseTarget } from "./pets.ts";
import type { Params } from "./request.ts";

const leaseTtlMs = 15_000;
/** The app sweeps expired leases every 5 s, and an unqueried one keeps its pet until then. This models the worst case. */
const sweepDelayMs = 5000;

export interface Lease extends LeaseTarget, Params<"lease.acquire"> {
  id: string;
  expiresAt: number;
}

/** Receives the start of a pet's first explicit lease and the end of its last. */
export interface LeaseObserver {
  handleFirstLease(pet: Pet, now: number): void;
  handleLastLeaseEnd(pet: Pet, now: number): void;
}

export class LeaseTable {
  readonly #leases = new Map<string, Lease>();
  readonly #observer: LeaseObserver;

  constructor(observer: LeaseObserver) {
    this.#observer = observer;
  }

  listLeases(): Lease[] {
    return [...this.#leases.values()];
  }

  acquireLease(params: Params<"lease.acquire">, settings: PetSettings, now: number): Lease {
    const hasClientIdentity = params.clientPid !== undefined && params.sessionNonce !== undefined;
    const existingLease = this.listLeases().find(
      (lease) =>
        hasClientIdentity &&
        now < lease.expiresAt &&
        (["clientPid", "sessionNonce", "requestedPetId"] as const).every((key) => lease[key] === params[key]),
    );
    if (existingLease) return this.renewLease(existingLease, now);

    const leasedPetIds = this.#getLeasedPetIds();
    const target = resolveLeaseTarget(params.requestedPetId, settings, leasedPetIds);
    const lease = { ...params, ...target, id: randomUUID(), expiresAt: now + leaseTtlMs };
    this.#leases.set(lease.id, lease);
    if (target.explicit && !leasedPetIds.includes(target.pet.id)) this.#observer.handleFirstLease(target.pet, now);
    return lease;
  }

  /** Returns the lease `id` if it is unexpired. Looking up an expired lease ends it. */
  findLease(id: string, now: number): Lease | undefined {
    const lease = this.#leases.get(id);
    if (lease === undefined || now < lease.expiresAt) return lease;
    this.endLease(lease, now);
    return undefined;
  }

  renewLease(lease: Lease, now: number): Lease {
    lease.expiresAt = now + leaseTtlMs;
    return lease;
  }

  endLease({ id, pet, explicit }: Lease, now: number): void {
    this.#leases.delete(id);
    if (explicit && !this.#getLeasedPetIds().includes(pet.id)) this.#observer.handleLastLeaseEnd(pet, now);
  }

  clearExpired(now: number): void {
    for (const lease of this.listLeases().sort((a, b) => a.expiresAt - b.expiresAt)) {
      const sweptAt = lease.expiresAt + sweepDelayMs;
      if (sweptAt <= now) this.endLease(lease, sweptAt);
    }
  }

  getExpiryTimes(): number[] {
    return this.listLeases().flatMap(({ expiresAt }) => [expiresAt, expiresAt + sweepDelayMs]);
  }

  #getLeasedPetIds(): string[] {
    return this.listLeases().flatMap(({ explicit, pet }) => (explicit ? pet.id : []));
  }
}

export function serializeLease({ id, requestedPetId, pet, explicit, fallbackReason, expiresAt }: Lease): object {
  return {
    leaseId: id,
    requestedPetId,
    targetKind: explicit ? "explicit" : "default",
    actualTargetPetId: pet.id,
    actualTargetPetName: pet.displayName,
    usingDefaultPet: !explicit,
    fallbackReason,
    expiresAt,
    leaseActive: true,
  };
}
