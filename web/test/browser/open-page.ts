import { afterAll, expect, inject, onTestFinished } from "vitest";
import { launchChromium } from "../../tools/chromium.ts";

export const guideUrl = `${inject("sampleOrigin")}/integrations/pi/`;
/** The guide in web/dist, built from the checkout's records. */
export const distGuideUrl = `${inject("distOrigin")}/integrations/pi/`;

export const browser = await launchChromium();
afterAll(() => browser.close());

/** Opens `url`. The test fails on a cross-origin request, an HTTP error status or an uncaught page error. */
export async function openPage(url: string, { frozenClock = false, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1300, height: 900 }, ...options });
  const errors = [];
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await context.route(
    ({ origin }) => origin !== new URL(url).origin,
    (route) => {
      errors.push(`Cross-origin request: ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on(
    "response",
    (response) => response.status() >= 400 && errors.push(`HTTP ${response.status()}: ${response.url()}`),
  );
  context.on("weberror", (error) => errors.push(error.error().message));
  const page = await context.newPage();
  if (frozenClock) await page.clock.pauseAt(Date.now());
  await page.goto(url);
  return page;
}
