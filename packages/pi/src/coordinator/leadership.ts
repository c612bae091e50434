// A leader's hold on its term: its listening socket, its files, and the check that no newer term exists.
import type { Socket } from "node:net";
import { diskTimeoutMs } from "../system/files.ts";
import { coalesceReads } from "../system/mutex.ts";
import { distantPast } from "../system/time.ts";
import { withTimeout } from "../system/timers.ts";
import type { CoordinatorDirectory } from "./directory.ts";
import { type ElectionResult, isCurrentTerm, removeEarlierTerms } from "./election.ts";
import type { Operation } from "./operation-loop.ts";
import { ackPollMs, ackTimeoutMs } from "./role.ts";
import type { CarryOver } from "./schema.ts";

export interface Leadership {
  /** 0 for a process that acts alone. */
  readonly term: number;
  /** What earlier leaders left in the directory. */
  readonly busyPetIds: readonly string[];
  readonly carryOver?: CarryOver;
  start(listener: { onConnection(socket: Socket): void; onSuperseded(): void }): void;
  /** Returns a promise if the term has to be checked before a request may be sent. */
  verify(operation: Operation): Promise<void> | undefined;
  /** Makes the next `verify` check the term. */
  expireVerification(): void;
  /** Checks the term. Resolves to the result of `takeClearMarkers`, and never rejects. */
  refresh(): Promise<number | undefined>;
  /** Counts the leaders of earlier terms that have not resigned. */
  countSuspendedLeaders(): Promise<number>;
  setBusyPetIds(petIds: readonly string[]): void;
  /** Resolves when the busy markers are written. */
  waitForWrites(): Promise<unknown>;
  close(carryOver: CarryOver): Promise<void>;
}

/** No follower replaces a leader within `ackTimeoutMs` of its last activity, so a check is valid for almost that long. */
const verificationLifetimeMs = ackTimeoutMs - 200;
/** An exiting follower replaces it after only `ackPollMs`, so an event needs a recent check, with this timeout. */
const eventCheckTimeoutMs = ackPollMs / 2;
/** Less than the time for which another desktop's session waits for the list of sessions. */
const suspendedLeadersTimeoutMs = diskTimeoutMs / 2;

export function createLeadership(
  directory: CoordinatorDirectory,
  election: ElectionResult & { role: "leader" },
): Leadership {
  const { term, listener, busyPetIds, carryOver } = election;
  let markedPetIds: readonly string[] = busyPetIds;
  let writing: Promise<unknown> = removeEarlierTerms(directory, term)
    .then(directory.removeExpiredFiles)
    .catch(() => {});
  let verifiedAt = performance.now();
  let onSuperseded = (): void => {};
  let stopWatching = (): void => {};

  const checkTerm = coalesceReads(async (): Promise<void> => {
    const startedAt = performance.now();
    if (await isCurrentTerm(directory, term).catch(() => true)) verifiedAt = Math.max(verifiedAt, startedAt);
    else onSuperseded();
  });

  return {
    term: term.number,
    busyPetIds,
    carryOver,
    start(leadershipListener) {
      onSuperseded = leadershipListener.onSuperseded;
      stopWatching = directory.watchTerms(checkTerm);
      // The term may have ended between the election and the start of the watcher.
      void checkTerm();
      listener.accept(leadershipListener.onConnection);
    },
    verify({ isEvent }) {
      const startedAt = performance.now();
      if (startedAt - verifiedAt < (isEvent ? ackPollMs : verificationLifetimeMs)) return undefined;
      // A stalled disk must not silence the pet.
      return withTimeout(checkTerm(), isEvent ? eventCheckTimeoutMs : diskTimeoutMs).then(() => {
        verifiedAt = Math.max(verifiedAt, startedAt);
      });
    },
    expireVerification() {
      verifiedAt = distantPast;
    },
    refresh: coalesceReads(() =>
      checkTerm()
        .then(directory.takeClearMarkers)
        .catch(() => undefined),
    ),
    countSuspendedLeaders: async () =>
      (await withTimeout(removeEarlierTerms(directory, term), suspendedLeadersTimeoutMs)) ?? 0,
    setBusyPetIds(petIds) {
      for (const petId of new Set(petIds).symmetricDifference(new Set(markedPetIds))) {
        writing = directory.setBusyMarker(petId, petIds.includes(petId));
      }
      markedPetIds = petIds;
    },
    waitForWrites: () => writing,
    async close(finalCarryOver) {
      stopWatching();
      await Promise.all([listener.close(), writing, directory.writeCarryOver(finalCarryOver)]);
    },
  };
}

/** The leadership of a process that cannot coordinate. `retryElection` runs before its requests, and ends it on success. */
export function createSoloLeadership(retryElection: () => Promise<void> | undefined): Leadership {
  let hasRetried = false;
  return {
    term: 0,
    busyPetIds: [],
    start() {},
    verify() {
      hasRetried = !hasRetried;
      return hasRetried ? (retryElection() ?? Promise.resolve()) : undefined;
    },
    expireVerification() {},
    refresh: async () => void retryElection(),
    countSuspendedLeaders: async () => 0,
    setBusyPetIds() {},
    async waitForWrites() {},
    async close() {},
  };
}
