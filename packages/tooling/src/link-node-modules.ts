import { existsSync } from "node:fs";
import { cp, glob, mkdir, realpath, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { isWorkspacePackage } from "./paths.ts";

export interface LinkOptions {
  /**
   * Set when `copyRoot` holds only part of the workspace. Links to workspace packages then point into `sourceRoot`,
   * and the copy gets no `.bin`: the caller puts the source's `.bin` directories on PATH.
   */
  isPartialCopy?: boolean;
}

/**
 * Links the dependencies installed in `sourceRoot` into `copyRoot`, a copy of that workspace, so that the copy needs
 * no install and no network. Links between workspace packages point into the copy.
 *
 * Packages are linked one by one, never a whole `node_modules`: the copy must not write to pnpm's state and caches,
 * and on Windows the `.cmd` shims in `.bin` resolve a relative path, which breaks behind a junction.
 */
export async function linkNodeModules(
  sourceRoot: string,
  copyRoot: string,
  { isPartialCopy = false }: LinkOptions = {},
): Promise<void> {
  async function linkEntry(relativePath: string): Promise<void> {
    const sourcePath = join(sourceRoot, relativePath);
    // False for a dangling link, too.
    if (!existsSync(sourcePath)) return;
    const target = await realpath(sourcePath);
    const pointsIntoCopy = !isPartialCopy && isWorkspacePackage(sourceRoot, target);
    const linkPath = join(copyRoot, relativePath);
    await mkdir(dirname(linkPath), { recursive: true });
    await symlink(pointsIntoCopy ? join(copyRoot, relative(sourceRoot, target)) : target, linkPath, "junction");
  }

  const manifestPaths = await Array.fromAsync(glob("**/package.json", { cwd: copyRoot }));
  for (const packageDirectory of new Set([".", ...manifestPaths.map((path) => dirname(path))])) {
    const modulesDirectory = join(packageDirectory, "node_modules");
    for await (const name of glob(["[!@.]*", "@*/*"], { cwd: join(sourceRoot, modulesDirectory) })) {
      await linkEntry(join(modulesDirectory, name));
    }
    if (isPartialCopy) continue;

    // The relative path in a copied shim resolves through the link to `.pnpm`.
    await linkEntry(join(modulesDirectory, ".pnpm"));
    const binDirectory = join(modulesDirectory, ".bin");
    if (existsSync(join(sourceRoot, binDirectory))) {
      await cp(join(sourceRoot, binDirectory), join(copyRoot, binDirectory), { recursive: true });
    }
  }
}
