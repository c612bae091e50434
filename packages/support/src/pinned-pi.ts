import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import semver from "semver";
import { parseDocument, parse as parseYaml } from "yaml";

const piPackageName = "@earendil-works/pi-coding-agent";

/** Returns Pi's version from the `catalog` of `workspaceFile`. Throws unless it is an exact version. */
export function readPinnedPiVersion(workspaceFile: string): string {
  const version = parseYaml(readFileSync(workspaceFile, "utf8"))?.catalog?.[piPackageName];
  if (typeof version === "string" && semver.valid(version) === version) return version;
  throw new Error(`${workspaceFile}: expected an exact version of ${piPackageName} in catalog, received ${version}`);
}

/** Returns the globs of the package directories in `workspaceFile`. */
export function readWorkspacePatterns(workspaceFile: string): string[] {
  return parseYaml(readFileSync(workspaceFile, "utf8"))?.packages ?? [];
}

/** Preserves comments. The write is not atomic, so `workspaceFile` must be a temporary copy. */
export function writePinnedPiVersion(workspaceFile: string, version: string): void {
  const document = parseDocument(readFileSync(workspaceFile, "utf8"));
  document.setIn(["catalog", piPackageName], version);
  writeFileSync(workspaceFile, document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}

/** Resolves by package name, because Astro bundles this module, which changes `import.meta.url`. */
export function resolveWorkspaceFile(): string {
  return join(createRequire(import.meta.url).resolve("@open-pets/support"), "../../../../pnpm-workspace.yaml");
}
