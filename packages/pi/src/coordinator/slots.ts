// Acquires, renews and releases the lease of each slot that a session selects.
import { acquireLease, heartbeatMs, leaseLifetimeMs } from "../desktop/lease.ts";
import type { FailureCode, SendRequest } from "../desktop/protocol.ts";
import { distantFuture, distantPast } from "../system/time.ts";
import { statusRetryMs } from "./backoff.ts";
import type { Operation } from "./operation-loop.ts";
import type { Display, PetSelection, Slot } from "./schema.ts";

/** Where the reactions of a selection go. `petId` is empty for the default pet, which has no `slot`. */
export interface Route {
  petId: string;
  slot?: Slot;
}

export interface SlotTable {
  list(): Slot[];
  /** Takes over the slots of a previous leader. */
  adopt(slots: readonly Slot[]): void;
  /** Returns `undefined` while the pet of `selection` is unknown. */
  getRoute(selection: PetSelection | undefined): Route | undefined;
  /** Returns a route to the leased pet `petId`, preferring a slot that is in use. */
  findRoute(petId: string): Route | undefined;
  /** Returns the leased pets whose pose would revert if their lease ended now. */
  listUndoablePetIds(): string[];
  planOperations(selections: readonly PetSelection[], isIdle: boolean): Operation[];
  /** Forgets the slot's lease. It is acquired again, unless the user closed the pet. */
  dropLease(key: string, isDismissed?: boolean): void;
  reopen(key: string): void;
  /** Forgets everything, because the app restarted. */
  clear(): void;
}

export interface SlotTableOptions {
  sendRequest: SendRequest;
  getDisplay(petId: string): Display;
  /** Called when the last lease on a pet ends. `needsClear` tells whether the pet may keep a busy pose. */
  onPetLost(petId: string, needsClear: boolean): void;
  onAcquireFailure(key: string, failure: FailureCode): void;
}

interface SlotEntry {
  slot: Slot;
  /** The next acquire or heartbeat. */
  requestAt: number;
  /** When `slot.lease` was last extended, or `slot.fallback` was set. */
  updatedAt: number;
  /** Those of the current selections. Absent for an adopted slot that no selection has used yet. */
  attemptIds?: string[];
}

/** A lease whose acquire got no reply may exist for this long, and each further acquire would add one. */
const lostLeaseMs = 20_000;
/** The sessions of an adopted slot may still be reconnecting. */
const adoptionGraceMs = 3000;
/** How long the app shows an outcome or the user's own reaction, which closing the pet's window would cut short. */
const outcomeDisplayMs = 4000;
/** The end of a lease undoes a reaction whose bubble is still up, which restores the old pose of a pet that keeps one. */
const bubbleMs = 5000;

export function createSlotTable({ sendRequest, getDisplay, onPetLost, onAcquireFailure }: SlotTableOptions): SlotTable {
  const entries = new Map<string, SlotEntry>();
  const findEntries = (petId: string): SlotEntry[] =>
    [...entries.values()].filter(({ slot }) => slot.lease?.petId === petId);
  const isUsed = (entry: SlotEntry): boolean => Boolean(entry.attemptIds?.length);

  const isUndoable = ({ petId, keepsPose }: NonNullable<Slot["lease"]>, endAt: number): boolean =>
    keepsPose && (getDisplay(petId).last?.sentAt ?? distantPast) + bubbleMs > endAt;

  function setSlot(entry: SlotEntry, slot: Omit<Slot, "key">): void {
    const { key, lease } = entry.slot;
    const confirmedAt = entry.updatedAt;
    entry.slot = { key, ...slot };
    entry.updatedAt = performance.now();
    entry.requestAt = slot.fallback ? distantFuture : slot.lease ? entry.updatedAt + heartbeatMs : distantPast;
    if (!lease || findEntries(lease.petId).length > 0) return;
    onPetLost(lease.petId, (lease.keepsPose && getDisplay(lease.petId).needsClear) || isUndoable(lease, confirmedAt));
  }

  async function acquirePet(
    entry: SlotEntry,
    { selector, previousPetId }: PetSelection,
    retryMs: number,
  ): Promise<void> {
    const isPreviousFree = previousPetId !== undefined && findEntries(previousPetId).length === 0;
    const result = await acquireLease(sendRequest, selector, isPreviousFree ? previousPetId : undefined);
    // The request itself may have revealed a restart, and `clear` then removed the entry.
    entries.set(entry.slot.key, entry);
    if (!("failure" in result)) return setSlot(entry, result);
    entry.requestAt = entry.slot.fallback ? distantFuture : performance.now() + retryMs;
    onAcquireFailure(entry.slot.key, result.failure);
  }

  async function renewLease(entry: SlotEntry, leaseId: string): Promise<void> {
    entry.requestAt = performance.now() + heartbeatMs;
    const { failure } = await sendRequest({ method: "lease.heartbeat", params: { leaseId } });
    if (failure === "lease_lost") setSlot(entry, {});
    else if (!failure) entry.updatedAt = performance.now();
  }

  async function removeEntry(entry: SlotEntry, leaseIdToRelease?: string): Promise<void> {
    entry.updatedAt = performance.now();
    setSlot(entry, {});
    entries.delete(entry.slot.key);
    if (leaseIdToRelease) await sendRequest({ method: "lease.release", params: { leaseId: leaseIdToRelease } });
  }

  function planRemoval(entry: SlotEntry): Operation {
    const { lease } = entry.slot;
    const graceEndAt = entry.attemptIds ? distantPast : entry.updatedAt + adoptionGraceMs;
    if (!lease) return { dueAt: graceEndAt, run: () => removeEntry(entry) };

    const { needsClear, last } = getDisplay(lease.petId);
    const isShared = findEntries(lease.petId).some((other) => other !== entry && isUsed(other));
    const isOutcome = last?.kind === "outcome" || last?.kind === "manual";
    const delayMs = lease.keepsPose || isShared ? bubbleMs : isOutcome ? outcomeDisplayMs : 0;
    const releaseAt =
      needsClear && !isShared ? distantFuture : Math.max(graceEndAt, (last?.sentAt ?? distantPast) + delayMs);
    const expiresAt = entry.updatedAt + leaseLifetimeMs;
    return releaseAt < expiresAt
      ? { dueAt: releaseAt, run: () => removeEntry(entry, lease.leaseId) }
      : { dueAt: expiresAt, run: () => removeEntry(entry) };
  }

  function planRequest(
    entry: SlotEntry,
    selections: PetSelection[],
    selection: PetSelection,
    isIdle: boolean,
  ): Operation {
    const { slot, attemptIds = slot.attemptIds, updatedAt } = entry;
    const hasNewAttempt = attemptIds && selections.some(({ attemptId }) => !attemptIds.includes(attemptId));
    const mayHaveLostLease = slot.fallback === "no_response" && performance.now() - updatedAt < lostLeaseMs;
    if (hasNewAttempt && !slot.lease && slot.fallback !== "closed" && !mayHaveLostLease) entry.requestAt = distantPast;
    entry.attemptIds = selections.map(({ attemptId }) => attemptId);
    const { lease } = slot;
    const retryMs = isIdle ? heartbeatMs : statusRetryMs;
    return {
      dueAt: entry.requestAt,
      run: () => (lease ? renewLease(entry, lease.leaseId) : acquirePet(entry, selection, retryMs)),
    };
  }

  const toRoute = (slot: Slot | undefined): Route | undefined =>
    slot?.lease ? { petId: slot.lease.petId, slot } : slot?.fallback && { petId: "" };

  return {
    list: () =>
      [...entries.values()].map(({ slot, attemptIds = slot.attemptIds }) =>
        slot.fallback ? { ...slot, attemptIds } : slot,
      ),
    adopt(slots) {
      for (const slot of slots) {
        entries.set(slot.key, {
          slot,
          updatedAt: performance.now(),
          requestAt: slot.fallback ? distantFuture : distantPast,
        });
      }
    },
    getRoute: (selection) => (selection ? toRoute(entries.get(selection.slotKey)?.slot) : { petId: "" }),
    findRoute(petId) {
      const candidates = findEntries(petId);
      return petId === "" ? { petId } : toRoute((candidates.find(isUsed) ?? candidates[0])?.slot);
    },
    listUndoablePetIds: () =>
      [...entries.values()].flatMap(({ slot: { lease } }) =>
        lease && isUndoable(lease, performance.now()) ? lease.petId : [],
      ),
    planOperations(selections, isIdle) {
      // A slot that had a pool pet asks first, so that no other takes that pet.
      const ordered = selections.toSorted((a, b) => Number(!a.previousPetId) - Number(!b.previousPetId));
      const selectionsByKey = Map.groupBy(ordered, ({ slotKey }) => slotKey);
      const requests = [...selectionsByKey].flatMap(([key, group]) => {
        const entry = entries.get(key) ?? { slot: { key }, requestAt: distantPast, updatedAt: distantPast };
        entries.set(key, entry);
        return group[0] ? planRequest(entry, group, group[0], isIdle) : [];
      });
      const unusedEntries = [...entries.values()].filter(({ slot }) => !selectionsByKey.has(slot.key));
      for (const entry of unusedEntries) entry.attemptIds &&= [];
      // Removals come first, because they can free a pool pet.
      return [...unusedEntries.map(planRemoval), ...requests];
    },
    dropLease(key, isDismissed) {
      const entry = entries.get(key);
      if (entry) setSlot(entry, isDismissed ? { fallback: "closed" } : {});
    },
    reopen(key) {
      const entry = entries.get(key);
      if (entry?.slot.fallback === "closed") entry.requestAt = distantPast;
    },
    clear: () => entries.clear(),
  };
}
