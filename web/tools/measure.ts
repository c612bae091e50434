// Prints the build time and the guide's first-load size, for the checkout's records and for synthetic records.
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { targets } from "@open-pets/support";
import { saveEvidence } from "@open-pets/support/samples";
import { buildSite } from "./build-site.ts";
import { launchChromium } from "./chromium.ts";
import { measureFirstLoad } from "./first-load.ts";
import { computeExtensionDigest, createFullRecords } from "./sample-evidence.ts";
import { serveDirectory } from "./serve.ts";

const iterationCount = 3;

await using tempDirectory = await mkdtempDisposable(join(tmpdir(), "openpets-site-"));
await using browser = await launchChromium();
const outputDirectory = join(tempDirectory.path, "site");

async function measureSite(label: string, evidenceDirectory?: string): Promise<void> {
  const durationsSeconds: number[] = [];
  for (let iteration = 0; iteration < iterationCount; iteration++) {
    const startMs = performance.now();
    await buildSite(outputDirectory, { evidenceDirectory });
    durationsSeconds.push((performance.now() - startMs) / 1000);
  }
  const medianSeconds = durationsSeconds.sort((a, b) => a - b)[Math.floor(iterationCount / 2)];
  await using server = await serveDirectory(outputDirectory);
  const sizes = [...(await measureFirstLoad(browser, `${server.origin}/integrations/pi/`)).values()];
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`${label}: built in ${medianSeconds?.toFixed(1)} s; first load ${kilobytes.toFixed(1)} kB gzipped`);
}

await measureSite("The checkout's records");

const digest = await computeExtensionDigest();
const records = targets.systems.flatMap((system) => createFullRecords(digest, system));
await saveEvidence(join(tempDirectory.path, "evidence"), { records });
await measureSite(`${records.length} synthetic records`, join(tempDirectory.path, "evidence"));
