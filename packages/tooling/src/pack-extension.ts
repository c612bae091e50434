import { extensionDirectory } from "./checkout.ts";
import { packFromSource } from "./pack-source.ts";
import type { Tarball } from "./tarball.ts";

export function packExtension(signal: AbortSignal): Promise<Tarball> {
  return packFromSource(extensionDirectory, signal);
}
