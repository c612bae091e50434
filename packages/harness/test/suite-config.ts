import { join } from "node:path";
import { pinnedPiVersion } from "@open-pets/support";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import type { SuiteConfig } from "../src/context/config.ts";
import { prepareFixtures } from "../src/fixtures/prepare.ts";
import { obtainPi } from "../src/pi/obtain.ts";
import { runSharedInstall } from "../src/runner/scenario.ts";
import { servePackage } from "../src/runner/serve-package.ts";

/** Installs `tarball`, or else the checkout's extension, into the pinned Pi. Valid until `resources` is disposed. */
export async function createSuiteConfig(resources: AsyncDisposableStack, tarball?): Promise<SuiteConfig> {
  const { signal } = new AbortController();
  const { path } = resources.use(await createTempDirectory("suite é "));
  const { packages, registryUrl } = resources.use(await servePackage(tarball, signal));
  const config = {
    pi: await obtainPi(pinnedPiVersion, signal),
    signal,
    packages,
    registryUrl,
    fixtures: await prepareFixtures(join(path, "fixtures")),
    compileCacheDirectory: join(path, "cache"),
  };
  await runSharedInstall(config, resources);
  return config;
}
