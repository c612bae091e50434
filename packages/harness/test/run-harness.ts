import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { packExtension } from "@open-pets/tooling/pack-extension";
import { packFiles } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { parseOptions } from "../src/cli/options.ts";
import { runSmokeTest } from "../src/cli/smoke.ts";
import { scenarios } from "../src/scenarios/index.ts";

const signal = new AbortController().signal;
let packedExtension: ReturnType<typeof packExtension>;

/** Packs the real extension into a temporary directory, after `modifyFiles` has edited its files. */
export async function createRealPackage(modifyFiles = (_files) => {}) {
  packedExtension ??= packExtension(signal);
  const files = new Map((await packedExtension).files);
  modifyFiles(files);
  const directory = await createTempDirectory("broken é ");
  const { file } = await packFiles(files, join(directory.path, "package.tgz"));
  return { ...directory, tarball: file };
}

/** Runs `scenarioNames` in this process, with the package's temporary directory `path` as the evidence root. */
export async function runHarness({ path, tarball }, scenarioNames, ...args) {
  const selectedScenarios = scenarios.filter(({ name }) => scenarioNames.includes(name));
  const progress = { show() {}, print() {} };
  await mkdir(join(path, "records"), { recursive: true });
  const options = parseOptions(["--tarball", tarball, ...args], selectedScenarios, {});
  return (await runSmokeTest(options, { signal, progress, evidenceRoot: path })).runs;
}
