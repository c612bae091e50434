import { existsSync, readdirSync } from "node:fs";
import { cp, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";

const stagingDirectoryName = ".site-update";
const lockDirectoryName = ".site-update.lock";
/** Excludes `.git`, as Astro does, because the output directory may be a checkout of the deployed branch. */
const isSiteEntry = (name: string): boolean => ![".git", stagingDirectoryName, lockDirectoryName].includes(name);

/** Whether `directory` is missing, is empty, or contains a complete or interrupted build of this site. */
export function isReplaceableDirectory(directory: string): boolean {
  if (!existsSync(directory)) return true;
  const markerPaths = [join(directory, "integrations", "pi.json"), join(directory, stagingDirectoryName)];
  return markerPaths.some((path) => existsSync(path)) || !readdirSync(directory).some(isSiteEntry);
}

/** Applies `moves` in order. If a rename fails, rolls back all earlier renames. */
async function moveSiteEntries(moves: [source: string, target: string][]): Promise<void> {
  await using rollback = new AsyncDisposableStack();
  for (const [source, target] of moves) {
    for (const name of (await readdir(source)).filter(isSiteEntry)) {
      await rename(join(source, name), join(target, name));
      rollback.defer(() => rename(join(target, name), join(source, name)));
    }
  }
  rollback.move();
}

/**
 * Replaces the site in `outputDirectory` with `buildDirectory`. The previous site is moved only after the new one is
 * fully copied to the same file system. The staging directory is inside `outputDirectory`, because that may be a mount
 * point or the only writable directory.
 */
export async function replaceSite(outputDirectory: string, buildDirectory: string): Promise<void> {
  await mkdir(outputDirectory, { recursive: true });
  await using cleanup = new AsyncDisposableStack();
  const retries = { retries: 120, minTimeout: 500, maxTimeout: 500 };
  cleanup.defer(await lock(outputDirectory, { lockfilePath: join(outputDirectory, lockDirectoryName), retries }));

  const stagingDirectory = join(outputDirectory, stagingDirectoryName);
  const [nextDirectory, previousDirectory] = [join(stagingDirectory, "next"), join(stagingDirectory, "previous")];
  const removeStagingDirectory = (): Promise<void> => rm(stagingDirectory, { recursive: true, force: true });
  await removeStagingDirectory();
  cleanup.defer(removeStagingDirectory);
  await mkdir(previousDirectory, { recursive: true });
  await cp(buildDirectory, nextDirectory, { recursive: true });
  await moveSiteEntries([
    [outputDirectory, previousDirectory],
    [nextDirectory, outputDirectory],
  ]);
}
