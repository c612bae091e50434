// Regenerates the README's screenshot of the guide from the checkout's evidence.
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSite, webDirectory } from "./build-site.ts";
import { launchChromium } from "./chromium.ts";
import { serveDirectory } from "./serve.ts";

const screenshotPath = join(webDirectory, "../docs/images/guide.png");

await using outputDirectory = await mkdtempDisposable(join(tmpdir(), "openpets-site-"));
// Without `repositoryUrl`, the screenshot would show the checkout's local path.
await buildSite(outputDirectory.path, { repositoryUrl: "https://example.com/openpets/openpets-for-pi" });
await using server = await serveDirectory(outputDirectory.path);
await using browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1300, height: 942 }, deviceScaleFactor: 1.5 });
await page.goto(`${server.origin}/integrations/pi/`, { waitUntil: "networkidle" });
await page.screenshot({ path: screenshotPath });
console.log(`Wrote ${screenshotPath}`);
