import { readlink } from "node:fs/promises";
import { hostname } from "node:os";
import { getErrorCode, readTextFile } from "./files.ts";
import { computeShortHash } from "./hash.ts";

export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return getErrorCode(error) === "EPERM";
  }
}

/** Identifies the set of process ids that this process sees. Empty where there is only one set, or no /proc. */
export async function getPidNamespace(): Promise<string> {
  return process.platform === "linux" ? readlink("/proc/self/ns/pid").catch(() => "") : "";
}

/**
 * Distinguishes Linux machines that share a home directory. Unlike the host name, the boot id is the same in a container.
 * Elsewhere it is constant, because macOS changes its host name with the network.
 */
export async function getMachineId(): Promise<string> {
  if (process.platform !== "linux") return "local";
  return computeShortHash(await readTextFile("/proc/sys/kernel/random/boot_id", 4096).catch(hostname));
}
