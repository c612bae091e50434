import { realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { readTextFile } from "./files.ts";

export interface PackageLocation {
  root: string;
  manifest: { version?: string; main?: string };
}

const maxManifestBytes = 1 << 20;

/** Finds the package `name` that contains `file` or is resolvable from it. */
export async function findPackage(name: string, file: string): Promise<PackageLocation | undefined> {
  let directory = await realpath(file).catch(() => file);
  while (directory !== dirname(directory)) {
    directory = dirname(directory);
    for (const root of [directory, join(directory, "node_modules", name)]) {
      const manifest = await readTextFile(join(root, "package.json"), maxManifestBytes)
        .then(JSON.parse)
        .catch(() => undefined);
      if (manifest?.name === name) return { root, manifest };
    }
  }
  return undefined;
}
