import type { Transport } from "../desktop/protocol.ts";
import type { FollowerMessage, LeaderMessage } from "./protocol.ts";

/** This process's link to the leader, which is a socket for a follower and a function call for the leader itself. */
export interface Role {
  send(message: FollowerMessage): void;
  /** Whether the leader has yet to acknowledge a message. */
  isAwaitingAck(): boolean;
  /** Returns when this process, as the leader, last sent a reaction or speech. */
  getLastUpdateTime?(): number | undefined;
  /** Called when `getExitDeadline` starts to return a time. */
  prepareExit?(): void;
  /** Resolves when its files are up to date. No listener is called afterwards. */
  close(): Promise<void>;
}

/**
 * - `closed`: the leader closed the connection, or did not answer.
 * - `reset`: the leader closed the connection, and its last snapshots may have been lost.
 * - `superseded`: the term is no longer the current one.
 * - `deposed`: a follower gave up on this leader, so another may have sent requests.
 * - `incompatible`: the leader has another protocol version.
 */
export type RoleEndReason = "closed" | "reset" | "superseded" | "deposed" | "incompatible";

/** Returns the time at which this process exits, or `undefined` unless it is exiting. */
export type GetExitDeadline = () => number | undefined;

export interface RoleOptions {
  transport: Transport;
  getExitDeadline: GetExitDeadline;
  onMessage(message: LeaderMessage): void;
  onEnd(reason: RoleEndReason): void;
}

/** How often a process checks its peers, while a pet is busy. */
export const pingIntervalMs = 2000;
/** A follower replaces a leader that has not answered for this long. */
export const ackTimeoutMs = 3000;
/** How often a follower that awaits an acknowledgement looks for a newer term. It is also the timeout at exit. */
export const ackPollMs = 200;
/** An exiting process stops waiting for its peers this long before its deadline, to send the final reaction. */
export const exitReserveMs = 170;
