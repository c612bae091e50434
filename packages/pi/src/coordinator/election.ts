// Connects to the highest term's leader, or claims the next term if there is none.
import type { Socket } from "node:net";
import { isNotFoundError } from "../system/files.ts";
import { sleep } from "../system/timers.ts";
import { connectToAddress, isListening, type ListeningSocket, listenOnNewAddress, removeSocket } from "./address.ts";
import type { CoordinatorDirectory, Term } from "./directory.ts";
import type { CarryOver } from "./schema.ts";

export type ElectionResult =
  | { role: "follower"; term: Term; socket: Socket }
  | { role: "leader"; term: Term; listener: ListeningSocket; busyPetIds: string[]; carryOver?: CarryOver };

export interface ElectionOptions {
  /** The last term that this process took part in. Numbering continues from it if the directory was deleted. */
  lastTerm: number;
  /** A leader that closed this process's connection or did not answer it. */
  abandonedAddress: string | undefined;
  /** If false, the election rejects instead of claiming a term. */
  canLead: boolean;
}

/** A term's file is empty between its creation and its first write. One that stays empty has a dead leader. */
const emptyTermRetryMs = 5;
const maxEmptyTermReads = 40;
const maxClaimAttempts = 5;

export async function isCurrentTerm(directory: CoordinatorDirectory, term: Term): Promise<boolean> {
  return (await directory.readTerm())?.address === term.address;
}

async function readWrittenTerm(directory: CoordinatorDirectory): Promise<Term | undefined> {
  for (let readCount = 1; ; readCount++) {
    const term = await directory.readTerm();
    if (term?.address !== "" || readCount === maxEmptyTermReads) return term;
    await sleep(emptyTermRetryMs);
  }
}

/** Returns `undefined` if another process claimed `number` or a higher term. */
async function claimTerm(directory: CoordinatorDirectory, number: number): Promise<ElectionResult | undefined> {
  await directory.create();
  // Listening comes first, so that a refused connection always means a dead leader.
  const listener = await listenOnNewAddress(directory.path);
  const term = { number, address: listener.address };
  let result: ElectionResult | undefined;
  try {
    // Each candidate reads after its own write, so of two that claim different terms, the lower one finds out.
    if ((await directory.createTerm(term)) && (await isCurrentTerm(directory, term))) {
      const [busyPetIds, carryOver] = await Promise.all([directory.readBusyPetIds(), directory.readCarryOver()]);
      result = { role: "leader", term, listener, busyPetIds, carryOver };
    }
    return result;
  } finally {
    if (!result) await listener.close();
  }
}

/**
 * Removes the files of the terms before `term`, except those whose leader still listens. A replaced leader closes its
 * socket as soon as it runs, so these are suspended. Returns their count. Never rejects.
 */
export async function removeEarlierTerms(directory: CoordinatorDirectory, term: Term): Promise<number> {
  let suspendedLeaderCount = 0;
  for (const { number, address } of await directory.readTermsBelow(term.number).catch(() => [])) {
    if (await isListening(directory.path, address)) {
      suspendedLeaderCount++;
    } else {
      await directory.removeTerm(number);
      await removeSocket(directory.path, address);
    }
  }
  return suspendedLeaderCount;
}

/** Rejects if this process can neither connect nor lead. */
export async function runElection(directory: CoordinatorDirectory, options: ElectionOptions): Promise<ElectionResult> {
  for (let attemptCount = 1; ; attemptCount++) {
    const term = await readWrittenTerm(directory);
    const socket =
      term && term.address !== options.abandonedAddress && (await connectToAddress(directory.path, term.address));
    if (socket) return { role: "follower", term, socket };
    if (!options.canLead) throw new Error("No reachable leader, and canLead is false");
    const result = await claimTerm(directory, (term?.number ?? options.lastTerm) + 1).catch((error) =>
      // The directory can be deleted during a claim.
      isNotFoundError(error) && attemptCount < maxClaimAttempts ? undefined : Promise.reject(error),
    );
    if (result) return result;
  }
}
