import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { extensionDirectory } from "@open-pets/tooling/checkout";
import { linkNodeModules } from "@open-pets/tooling/link-node-modules";
import { packExtension } from "@open-pets/tooling/pack-extension";
import { unpackFiles } from "@open-pets/tooling/tarball";
import { execa } from "execa";
import type { Probes } from "./probes/main.ts";

type ProbeRunner = <Name extends keyof Probes>(
  name: Name,
  ...args: Parameters<Probes[Name]>
) => Promise<Awaited<ReturnType<Probes[Name]>>>;

interface ProbeOptions {
  env?: Record<string, string>;
  /** If false, `HOME` is a regular file, so that every write under it fails. */
  writableHome?: boolean;
  cancelSignal?: AbortSignal;
}

export interface BenchContext {
  /** The URLs of the modules to compare. */
  extension: string;
  baseline: string;
  runProbe: ProbeRunner;
  createRunner(options: ProbeOptions): ProbeRunner;
}

/** Runs each probe with an empty environment and a new home under `directory`, isolated from the user's. */
export function createProbeRunner(directory: string, probeOptions: ProbeOptions = {}): ProbeRunner {
  const { env: extraEnv, writableHome = true, cancelSignal } = probeOptions;
  const entryPath = join(import.meta.dirname, "probes", "main.ts");
  return async (name, ...args) => {
    const cwd = await mkdtemp(join(directory, "probe-"));
    const home = join(cwd, "home");
    await (writableHome ? mkdir(home) : writeFile(home, ""));
    const env = { HOME: home, USERPROFILE: home, OPENPETS_DISCOVERY_FILE: join(cwd, "ipc.json"), ...extraEnv };
    const input = JSON.stringify({ name, args });
    const options = { input, cwd, env, extendEnv: false, cancelSignal, timeout: 300_000 };
    return JSON.parse((await execa(process.execPath, ["--expose-gc", entryPath], options)).stdout);
  };
}

/** Writes the baseline as JavaScript into `directory`, so that its load time excludes type stripping. Returns its URL. */
async function buildBaseline(directory: string): Promise<string> {
  const outputPath = join(directory, "baseline.mjs");
  await mkdir(directory);
  await linkNodeModules(join(import.meta.dirname, ".."), directory, { isPartialCopy: true });
  await writeFile(outputPath, stripTypeScriptTypes(await readFile(join(import.meta.dirname, "baseline.ts"), "utf8")));
  return pathToFileURL(outputPath).href;
}

/** Unpacks a fresh build into `directory`, so that the current source is measured without modifying the checkout. */
export async function prepareBench(directory: string, cancelSignal: AbortSignal): Promise<BenchContext> {
  await unpackFiles((await packExtension(cancelSignal)).files, directory);
  await linkNodeModules(extensionDirectory, directory, { isPartialCopy: true });
  return {
    extension: pathToFileURL(join(directory, "dist", "extension.js")).href,
    baseline: await buildBaseline(join(directory, "baseline")),
    runProbe: createProbeRunner(directory, { cancelSignal }),
    createRunner: (options) => createProbeRunner(directory, { cancelSignal, ...options }),
  };
}
