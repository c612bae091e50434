import { clientPackageName, packageName } from "@open-pets/support";
import { awaitAllSettled } from "@open-pets/tooling/await-all-settled";
import { packClient, packSourceDependencies, resolveDependencies } from "@open-pets/tooling/dependencies";
import { packExtension } from "@open-pets/tooling/pack-extension";
import { PreconditionError } from "@open-pets/tooling/program";
import { startRegistry } from "@open-pets/tooling/registry";
import type { Tarball } from "@open-pets/tooling/tarball";
import type { Packages } from "../context/config.ts";

export interface ServedPackage extends AsyncDisposable {
  registryUrl: string;
  packages: Packages;
}

/**
 * Serves the package under test, its dependencies and those of a git install from a loopback registry. Without
 * `prebuiltTarball`, builds it from the checkout. Without `client`, uses the checkout's if its version fits.
 */
export async function servePackage(
  prebuiltTarball: Tarball | undefined,
  signal: AbortSignal,
  client?: Tarball,
): Promise<ServedPackage> {
  if (prebuiltTarball && prebuiltTarball.manifest.name !== packageName) {
    throw new PreconditionError(
      `Package name mismatch in ${prebuiltTarball.file}: expected ${packageName}, received ${prebuiltTarball.manifest.name}.`,
    );
  }
  await using stack = new AsyncDisposableStack();
  const [extension, localClient, sourceDependencies, registry] = await awaitAllSettled([
    prebuiltTarball ?? packExtension(signal),
    client ?? packClient(signal),
    packSourceDependencies(signal),
    startRegistry().then((startedRegistry) => stack.use(startedRegistry)),
  ]);
  const dependencies = await resolveDependencies(extension, [localClient, ...sourceDependencies], signal);
  // The client is served only if it is declared, so a package that omits it fails as it would for a user.
  for (const tarball of new Set([...dependencies, ...sourceDependencies, extension])) await registry.add(tarball);
  const resolvedClient = dependencies.find(({ manifest }) => manifest.name === clientPackageName) ?? localClient;
  const resources = stack.move();
  return {
    registryUrl: registry.url,
    packages: { extension, client: resolvedClient, dependencies, isPrebuilt: prebuiltTarball !== undefined },
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
