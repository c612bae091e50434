// The leader's socket: a Unix socket that only this user can reach, or a named pipe with a random name.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { lstat, mkdtemp, rm, rmdir } from "node:fs/promises";
import { createConnection, createServer, type Server, type Socket } from "node:net";
import { dirname, resolve } from "node:path";
import { createFileError, getErrorCode } from "../system/files.ts";

export interface ListeningSocket {
  /** A file name in the coordinator's directory, or an absolute path. */
  address: string;
  /** Calls `onConnection` for each connection, including those that were accepted before this call. */
  accept(onConnection: (socket: Socket) => void): void;
  close(): Promise<void>;
}

/** The limit of macOS. Node truncates a longer path without an error. */
const maxSocketPathBytes = 103;
const fallbackPrefix = "/tmp/openpets-pi-";
const pipePrefix = "\\\\.\\pipe\\openpets-pi-";
const isWindows = (): boolean => process.platform === "win32";

function resolveAddress(directory: string, address: string): string {
  if (isWindows()) return pipePrefix + address;
  const path = resolve(directory, address);
  if (Buffer.byteLength(path) > maxSocketPathBytes) throw createFileError("ENAMETOOLONG");
  return path;
}

async function listenAt(directory: string, address: string): Promise<ListeningSocket> {
  const earlySockets: Socket[] = [];
  let onConnection = (socket: Socket): void => void earlySockets.push(socket.unref().on("error", () => {}));
  const server: Server = createServer((socket) => onConnection(socket)).unref();
  // Without `exclusive`, a cluster worker would delegate the socket to its primary process.
  await once(server.listen({ path: resolveAddress(directory, address), exclusive: true }), "listening");
  server.on("error", () => {});
  return {
    address,
    accept(listener) {
      onConnection = listener;
      for (const socket of earlySockets.splice(0)) if (!socket.destroyed) listener(socket);
    },
    async close() {
      server.close();
      for (const socket of earlySockets.splice(0)) socket.destroy();
      await removeSocket(directory, address);
    },
  };
}

/** Listens in `directory`, or in a private directory under /tmp if its path is too long or it supports no sockets. */
export async function listenOnNewAddress(directory: string): Promise<ListeningSocket> {
  const name = `${randomBytes(8).toString("hex")}.sock`;
  try {
    return await listenAt(directory, name);
  } catch (error) {
    if (isWindows() || getErrorCode(error) === "EROFS") throw error;
    const address = `${await mkdtemp(fallbackPrefix)}/${name}`;
    return listenAt(directory, address).catch((cause) =>
      removeSocket(directory, address).then(() => Promise.reject(cause)),
    );
  }
}

const isValidAddress = (address: string): boolean => /^(\/tmp\/openpets-pi-\w+\/)?[\da-f]{16}\.sock$/.test(address);

/** Removes the files that `listenOnNewAddress` created for `address`. Never rejects. */
export async function removeSocket(directory: string, address: string): Promise<void> {
  if (isWindows() || !isValidAddress(address)) return;
  await rm(resolve(directory, address), { force: true }).catch(() => {});
  if (address.startsWith(fallbackPrefix)) await rmdir(dirname(address)).catch(() => {});
}

/** Returns `undefined` if no process of this user listens at `address`. Rejects if this process may not connect. */
export async function connectToAddress(directory: string, address: string): Promise<Socket | undefined> {
  if (!isValidAddress(address)) return undefined;
  try {
    const path = resolveAddress(directory, address);
    // Another user can recreate a path under /tmp after it was removed.
    if (!isWindows() && (await lstat(path)).uid !== process.getuid?.()) return undefined;
    const socket = createConnection(path).unref();
    await once(socket, "connect");
    return socket;
  } catch (error) {
    if (["EACCES", "EPERM", "ENAMETOOLONG"].includes(getErrorCode(error) ?? "")) throw error;
    return undefined;
  }
}

/** Always false on Windows, where connecting to a suspended process's pipe can block an I/O thread. Never rejects. */
export async function isListening(directory: string, address: string): Promise<boolean> {
  const socket = isWindows() ? undefined : await connectToAddress(directory, address).catch(() => undefined);
  socket?.destroy();
  return socket !== undefined;
}
