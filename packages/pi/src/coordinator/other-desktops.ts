// Calls the leaders of this user's other desktops, to list their sessions.
import { diskTimeoutMs } from "../system/files.ts";
import { withTimeout } from "../system/timers.ts";
import { connectToAddress } from "./address.ts";
import { openConnection } from "./connection.ts";
import type { CoordinatorDirectory } from "./directory.ts";
import {
  type Call,
  type CallResult,
  type FollowerMessage,
  type LeaderMessage,
  leaderMessageSchema,
  protocolVersion,
} from "./protocol.ts";

async function callLeader(directory: CoordinatorDirectory, call: Call): Promise<CallResult> {
  const term = await directory.readTerm();
  const socket = term && (await connectToAddress(directory.path, term.address));
  if (!socket) return {};
  const { promise, resolve } = Promise.withResolvers<CallResult>();
  const connection = openConnection<LeaderMessage, FollowerMessage>(socket, leaderMessageSchema, {
    onMessage: (message) => message.type === "result" && resolve(message.result),
    onInvalidMessage: () => resolve({}),
    onClose: () => resolve({}),
  });
  connection.send({ type: "hello", version: protocolVersion, processId: "", pid: process.pid, actedAlone: false });
  connection.send({ type: "call", id: 0, call });
  return (await withTimeout(promise, diskTimeoutMs).finally(connection.close)) ?? { suspendedLeaderCount: 1 };
}

/** Never rejects. A leader that accepts the connection but does not answer counts as suspended. */
export async function callOtherDesktops(
  ownDirectory: Promise<CoordinatorDirectory>,
  call: Call,
): Promise<CallResult[]> {
  const results = ownDirectory
    .then((directory) => directory.listOtherDesktops())
    .then((directories) => Promise.all(directories.map((directory) => callLeader(directory, call).catch(() => ({})))));
  return (await withTimeout(results, 2 * diskTimeoutMs).catch(() => undefined)) ?? [];
}
