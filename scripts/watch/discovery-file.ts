import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { createOpenPetsClient, readDiscoveryFile } from "@open-pets/client";
import { PreconditionError } from "@open-pets/tooling/program";

/** Creates the parent of `discoveryPath`. Throws if the file exists and is anything but a stale discovery file. */
export async function prepareDiscoveryPath(discoveryPath: string): Promise<void> {
  try {
    if (existsSync(discoveryPath)) readDiscoveryFile(discoveryPath);
    await mkdir(dirname(discoveryPath), { recursive: true });
  } catch (error) {
    throw new PreconditionError(
      `${discoveryPath} cannot be used as the discovery file (${(error as Error).message}). Delete it, or pass another path with --file.`,
    );
  }
  const { appRunning } = await createOpenPetsClient({ discoveryPath }).status();
  if (appRunning)
    throw new PreconditionError(
      `An app is already running with discovery file ${discoveryPath}. Use it, or pass another path with --file.`,
    );
}
