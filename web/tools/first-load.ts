import { gzipSync } from "node:zlib";
import type { Browser, Response } from "playwright-core";

/** Returns the gzipped size in bytes of each resource in an uncached load of `url`. Search loads at the first query. */
export async function measureFirstLoad(browser: Browser, url: string): Promise<Map<string, number>> {
  await using page = await browser.newPage();
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(url, { waitUntil: "networkidle" });
  const sizes = new Map<string, number>();
  for (const response of responses) {
    sizes.set(new URL(response.url()).pathname, gzipSync(await response.body()).length);
  }
  return sizes;
}
