import { computeSha256 } from "../hash.ts";
import { clientPackageName, packageName } from "../targets.ts";
import { tokenizeJavaScript } from "./tokens.ts";

/** File contents by path relative to the package root, with forward slashes. */
export type PackageFiles = ReadonlyMap<string, Buffer>;

/** Hashed in source order, because the order of export conditions and of extensions is significant. */
const orderedFields = ["name", "type", "main", "exports", "imports", "pi"];
/** Hashed sorted by key, because packers reorder these maps and their order is not significant. */
const unorderedFields = ["dependencies", "optionalDependencies", "peerDependencies", "peerDependenciesMeta", "engines"];
/** Lifecycle scripts that a package manager runs on the user's machine. */
const installScripts = ["preinstall", "install", "postinstall"];

/** Matches code and the JSON in `dist/`. Excludes type declarations. */
const isRuntimeFile = (path: string): boolean =>
  /\.([cm]?[jt]s|wasm|node)$|^dist\/.*\.json$/.test(path) && !/\.d\.[cm]?ts$/.test(path);
const compareByKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** Hashes JavaScript as tokens. Hashes other files, and JavaScript with a syntax error, as bytes. */
function hashFile(path: string, content: Buffer): string[] {
  const tokens = /\.[cm]?js$/.test(path) ? tokenizeJavaScript(content.toString()) : undefined;
  return tokens ? ["tokens", computeSha256(JSON.stringify(tokens))] : ["bytes", computeSha256(content)];
}

export function parseManifest(files: PackageFiles): Record<string, Record<string, unknown> | undefined> {
  const file = files.get("package.json");
  if (file === undefined) throw new Error("Cannot compute the digest: files has no package.json.");
  return JSON.parse(file.toString());
}

/**
 * Hashes the runtime content of `files`. Excludes the version, docs and comments, so editing them keeps records valid.
 * The digest of `clientFiles` replaces the client's version range: in a workspace the client's code changes without
 * a version bump, and a release bumps its version without a code change.
 */
export function computeDigest(files: PackageFiles, clientFiles?: PackageFiles): string {
  const manifest = parseManifest(files);
  if (String(manifest.name) === packageName && manifest.dependencies?.[clientPackageName] !== undefined) {
    if (clientFiles === undefined)
      throw new Error(`The digest of ${packageName} needs the files of ${clientPackageName}.`);
    manifest.dependencies[clientPackageName] = computeDigest(clientFiles);
  }
  return computeSha256(
    JSON.stringify([
      orderedFields.map((field) => manifest[field]),
      unorderedFields.map((field) => Object.entries(manifest[field] ?? {}).sort(compareByKey)),
      installScripts.map((script) => manifest.scripts?.[script]),
      [...files]
        .filter(([path]) => isRuntimeFile(path))
        .sort(compareByKey)
        .map(([path, content]) => [path, ...hashFile(path, content)]),
    ]),
  );
}
