import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { runNpmInstall } from "@open-pets/tooling/npm-install";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import semver from "semver";

export const piPackageName = "@earendil-works/pi-coding-agent";

/** Returns the directory `.tools/<path>`. If it is missing, `populate` fills a temporary one, renamed atomically. */
export async function ensureToolDirectory(
  path: string,
  populate: (directory: string) => Promise<void>,
): Promise<string> {
  const directory = join(checkoutRoot, ".tools", path);
  if (existsSync(directory)) return directory;
  await mkdir(dirname(directory), { recursive: true });
  await using staging = await createTempDirectory(".installing-", dirname(directory));
  await populate(staging.path);
  // The rename fails if a concurrent run created `directory` first.
  await rename(staging.path, directory).catch((error: unknown) => {
    if (!existsSync(directory)) throw error;
  });
  return directory;
}

/** Installs `version` of Pi's npm package unless it is cached, and returns the package's directory. */
export async function ensurePiInstalled(
  version: string,
  signal: AbortSignal,
  onInstall?: (version: string) => void,
): Promise<string> {
  const installDirectory = await ensureToolDirectory(`pi/${version}`, (directory) => {
    onInstall?.(version);
    // Before 1.3.0, Pi depends on its sibling packages by range, and its CLI or SDK crashes with newer ones.
    const siblings = semver.lt(version, "1.3.0") ? ["pi-ai", "pi-agent-core", "pi-tui", "pi-codemode", "pi-mcp"] : [];
    const overrides = Object.fromEntries(siblings.map((name) => [`@earendil-works/${name}`, version]));
    const errorMessage = `Pi ${version} could not be installed. \`npm view ${piPackageName} versions\` lists the published versions.`;
    // The SDK of 0.85.0 imports a package that is missing from its dependencies.
    const undeclaredDependencies = version === "0.85.0" && { "@earendil-works/pi-server": version };
    const dependencies = { [piPackageName]: version, ...undeclaredDependencies };
    return runNpmInstall(directory, { dependencies, overrides }, signal, errorMessage);
  });
  return join(installDirectory, "node_modules", piPackageName);
}
