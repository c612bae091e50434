// The checks that the release script runs in the pinned Pi. Neither writes a record.
import { packageName, pinnedPiVersion, type ScenarioResult } from "@open-pets/support";
import type { Tarball } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import pLimit from "p-limit";
import { prepareFixtures } from "./fixtures/prepare.ts";
import { obtainPi } from "./pi/obtain.ts";
import { runScenario } from "./runner/scenario.ts";
import { servePackage } from "./runner/serve-package.ts";
import { runSuite, scenarioConcurrency } from "./runner/suite.ts";
import { verifyPetReacts } from "./scenarios/common-steps.ts";
import { scenarios } from "./scenarios/index.ts";
import { install } from "./steps/index.ts";

/** Runs every scenario on the tarball `extension`. No flag or environment variable selects the Pi or the scenarios. */
export async function runSuiteOnTarball(options: {
  extension: Tarball;
  /** The client that is released with `extension`. Defaults to the checkout's. */
  client: Tarball | undefined;
  signal: AbortSignal;
  showProgress(text: string): void;
}): Promise<{ piVersion: string; results: ScenarioResult[] }> {
  const { extension, client, signal } = options;
  const pi = await obtainPi(pinnedPiVersion, signal, {
    onInstall: () => options.showProgress(`Installing Pi ${pinnedPiVersion} into .tools/pi, once`),
  });
  await using served = await servePackage(extension, signal, client);
  let finishedCount = 0;
  const showProgress = (): void =>
    options.showProgress(`Running the suite in Pi ${pi.version}: ${finishedCount}/${scenarios.length}`);
  showProgress();
  const runs = await runSuite(
    scenarios,
    { pi, signal, packages: served.packages, registryUrl: served.registryUrl },
    {
      limiter: pLimit(scenarioConcurrency),
      onFinished() {
        finishedCount++;
        showProgress();
      },
    },
  );
  return { piVersion: pi.version, results: runs.map(({ result }) => result) };
}

/** Installs `version` from `registry` without credentials, and throws unless the pet receives its reactions. */
export async function verifyPublishedInstall(options: {
  registry: string;
  /** Environment variables for reaching `registry`. Only `pi install` receives them. */
  networkEnv: Record<string, string>;
  version: string;
  signal: AbortSignal;
}): Promise<{ piVersion: string; reactions: string[] }> {
  const { registry, networkEnv, version, signal } = options;
  const pi = await obtainPi(pinnedPiVersion, signal);
  await using directory = await createTempDirectory("pi-smoke-proof-");
  const fixtures = await prepareFixtures(directory.path);
  const { result, diagnosis } = await runScenario(
    {
      name: "published",
      title: "The published package works",
      installed: false,
      steps: [install.runCommand(`pi install npm:${packageName}@${version}`, networkEnv), verifyPetReacts()],
    },
    { pi, signal, registryUrl: registry, fixtures, compileCacheDirectory: directory.path },
  );
  if (diagnosis) {
    throw new Error(diagnosis.problems.flatMap(({ message, detail }) => [message, detail ?? []].flat()).join("\n"));
  }
  return { piVersion: pi.version, reactions: result.steps.flatMap(({ reactions }) => reactions) };
}
