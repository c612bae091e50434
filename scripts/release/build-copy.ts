import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { startEmptyRegistry } from "@open-pets/tooling/empty-registry";
import { createIsolatedEnv } from "@open-pets/tooling/isolated-env";
import { linkNodeModules } from "@open-pets/tooling/link-node-modules";
import type { ExecOptions } from "@open-pets/tooling/run-command";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { extract } from "tar";
import type { Repository } from "./git.ts";

/** One command builds every public package of the workspace. */
const timeoutMs = 900_000;

/** A temporary copy of one commit, in `cwd`. `env` has no credentials and points at an empty registry. */
export interface BuildCopy extends ExecOptions, AsyncDisposable {
  /** The parent of `cwd`, for files that must stay outside the copy. Removed on disposal. */
  tempDirectory: string;
}

export async function createBuildCopy(repository: Repository, commit: string, signal: AbortSignal): Promise<BuildCopy> {
  await using stack = new AsyncDisposableStack();
  const tempDirectory = stack.use(await createTempDirectory("openpets-release-")).path;
  const cwd = join(tempDirectory, "copy");
  const archivePath = join(tempDirectory, "commit.tar");
  await repository.writeArchive(commit, archivePath);
  await mkdir(cwd);
  await extract({ file: archivePath, cwd });
  await rm(join(cwd, ".npmrc"), { force: true });
  await linkNodeModules(checkoutRoot, cwd);

  const emptyRegistry = stack.use(await startEmptyRegistry());
  const env = {
    ...createIsolatedEnv(tempDirectory, emptyRegistry.url),
    ...emptyRegistry.proxyEnv,
    // Otherwise pnpm looks up its own version on the registry, and reinstalls the linked dependencies.
    pnpm_config_pm_on_fail: "ignore",
    pnpm_config_verify_deps_before_run: "false",
    pnpm_config_global_pnpmfile: fileURLToPath(import.meta.resolve("./pnpmfile.mjs")),
  };
  const resources = stack.move();
  return { cwd, env, signal, timeoutMs, tempDirectory, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}
