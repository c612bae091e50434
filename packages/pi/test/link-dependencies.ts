import { mkdir, readFile, realpath, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";

/**
 * Links each of this package's dependencies into `directory`. One link to the whole `node_modules` would not do:
 * Windows resolves pnpm's relative symlinks and `.cmd` shims from the path of a junction, not from its target.
 */
export async function linkDependencies(directory: string) {
  const packageDirectory = dirname(import.meta.dirname);
  const manifest = JSON.parse(await readFile(join(packageDirectory, "package.json"), "utf8"));
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })) {
    const linkPath = join(directory, "node_modules", name);
    await mkdir(dirname(linkPath), { recursive: true });
    await symlink(await realpath(join(packageDirectory, "node_modules", name)), linkPath, "junction");
  }
}
