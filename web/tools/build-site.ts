import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { repositoryUrlEnvVar } from "../src/install/repository.ts";

export const webDirectory = join(import.meta.dirname, "..");

export interface BuildOptions {
  /** Overrides the checkout's evidence directory. */
  evidenceDirectory?: string;
  repositoryUrl?: string;
  flags?: string[];
}

export async function buildSite(
  outputDirectory: string,
  { evidenceDirectory, repositoryUrl, flags = [] }: BuildOptions = {},
): Promise<void> {
  // Omits the variables that Vitest sets, because Astro would read them as its own configuration.
  const { NODE_ENV, DEV, PROD, MODE, BASE_URL, SSR, VITEST, ...env } = process.env;
  const args = ["node_modules/astro/bin/astro.mjs", "build", "--outDir", outputDirectory, ...flags];
  await promisify(execFile)(process.execPath, args, {
    cwd: webDirectory,
    env: {
      ...env,
      ASTRO_TELEMETRY_DISABLED: "1",
      OPENPETS_EVIDENCE_DIR: evidenceDirectory,
      ...(repositoryUrl && { [repositoryUrlEnvVar]: repositoryUrl }),
    },
  });
}
