// Asks each process for the details of its sessions. They hold paths and names, so none is stored or sent unasked.
import { withTimeout } from "../system/timers.ts";
import type { LeaderMessage } from "./protocol.ts";
import type { SessionDetails } from "./schema.ts";

export interface DetailsCollector {
  /** Leaves out each of `peers` that does not answer in time. */
  collect(peers: readonly { send(message: LeaderMessage): void }[]): Promise<SessionDetails[]>;
  receive(id: number, details: SessionDetails[]): void;
}

const detailsTimeoutMs = 700;

export function createDetailsCollector(): DetailsCollector {
  const resolvers = new Map<number, (details: SessionDetails[]) => void>();
  let lastId = 0;

  async function requestDetails(send: (message: LeaderMessage) => void): Promise<SessionDetails[]> {
    const id = ++lastId;
    const reply = new Promise<SessionDetails[]>((resolve) => resolvers.set(id, resolve));
    send({ type: "describe", id });
    return (await withTimeout(reply, detailsTimeoutMs).finally(() => resolvers.delete(id))) ?? [];
  }

  return {
    collect: async (peers) => (await Promise.all(peers.map(({ send }) => requestDetails(send)))).flat(),
    receive: (id, details) => resolvers.get(id)?.(details),
  };
}
