import { posix } from "node:path";
import { packageName } from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import type { Tarball } from "@open-pets/tooling/tarball";
import { formatToolCommand } from "../problems.ts";
import type { Problem } from "../results.ts";
import type { GateInput } from "./input.ts";

/** Includes CHANGELOG.md, because Pi shows it after an update. */
const extensionDocuments = ["README.md", "LICENSE", "CHANGELOG.md"];
const dependencyFields = ["dependencies", "optionalDependencies", "peerDependencies", "devDependencies"];
const relativeImportPattern = /\b(?:from|import)\s*\(?\s*["'](\.\.?\/[^"']+)["']/g;
const blockCommentPattern = /^\s*\/\*[\s\S]*?\*\//gm;

const toDeclarationPath = (path: string): string => path.replace(/\.([cm]?)js$/, ".d.$1ts");

function collectStrings(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(collectStrings) : [];
}

function getEntryPoints({ manifest: { name, main, types, bin, exports, pi } }: Tarball): string[] {
  const { extensions, image } = (pi ?? {}) as { extensions?: unknown; image?: unknown };
  // jsDelivr serves the gallery image from the tarball.
  const imagePath = String(image).split(`https://cdn.jsdelivr.net/npm/${name}/`)[1];
  return collectStrings([main, types, bin, exports, extensions, imagePath]).map((path) => posix.normalize(path));
}

/** Returns the manifest, its entry points, their declaration files, and their transitive relative imports. */
function findRequiredFiles(tarball: Tarball): Set<string> {
  const entryPoints = getEntryPoints(tarball);
  const declarationPaths = entryPoints.map(toDeclarationPath).filter((path) => tarball.files.has(path));
  const reachablePaths = new Set([...entryPoints, ...declarationPaths]);
  // A Set iterator also visits the elements added during iteration.
  for (const path of reachablePaths) {
    const code = tarball.files.get(path)?.toString().replace(blockCommentPattern, "") ?? "";
    for (const [, specifier = ""] of code.matchAll(relativeImportPattern)) {
      const importedPath = posix.join(posix.dirname(path), specifier);
      reachablePaths.add(/\.d\.[cm]?ts$/.test(path) ? toDeclarationPath(importedPath) : importedPath);
    }
  }
  return new Set(["package.json", ...reachablePaths]);
}

export function* verifyTarball({ candidates }: GateInput): Generator<Problem> {
  for (const { name, tarball } of candidates) {
    const listCommand = formatToolCommand(`pnpm --filter ${name} pack --dry-run`);
    const fix = `correct the build or "files" in its package.json; ${listCommand} lists the packed files`;
    // Only the extension must have the documents and no extra file. Other packages may ship any extra file.
    const isExtension = name === packageName;
    const expectedPaths = findRequiredFiles(tarball).union(new Set(isExtension ? extensionDocuments : []));
    const actualPaths = new Set(tarball.files.keys());
    const missingPaths = [...expectedPaths.difference(actualPaths)];
    const extraPaths = [...actualPaths.difference(expectedPaths)];
    if (missingPaths.length > 0) yield { message: `${name} lacks ${formatTruncatedList(missingPaths)}.`, fix };
    if (isExtension && extraPaths.length > 0) {
      yield { message: `${name} contains unreferenced files: ${formatTruncatedList(extraPaths)}.`, fix };
    }

    const dependencies = dependencyFields.flatMap((field) => Object.entries(tarball.manifest[field] ?? {}));
    for (const [dependency, range] of dependencies) {
      if (!/^\s*(workspace|catalog):/.test(String(range))) continue;
      yield {
        message: `${name} depends on ${dependency} with the range "${range}", which resolves only in this workspace.`,
        fix: `use a semver range: ${formatToolCommand(`pnpm --filter ${name} add ${dependency}@<range>`)}`,
      };
    }
  }
}
