import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findPackage } from "../system/find-package.ts";

export type Client = typeof import("./client.ts");

/** Retries with a cache-busting query, because Node caches an import that failed, for example during an update. */
export async function loadClient(): Promise<Client> {
  try {
    return await import("./client.ts");
  } catch (error) {
    const location = await findPackage("@open-pets/client", fileURLToPath(import.meta.url));
    if (!location?.manifest.main) throw error;
    return import(`${pathToFileURL(join(location.root, location.manifest.main)).href}?${Date.now()}`);
  }
}
