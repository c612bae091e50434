import { expect, test } from "vitest";
import { guideUrl, openPage } from "./open-page.ts";

async function openReplay(options = {}, kind = "one-window") {
  const page = await openPage(guideUrl, { frozenClock: true, ...options });
  const replay = page.locator(`[data-kind=${kind}]`);
  await replay.evaluate(
    (element) =>
      new Promise((resolve) => {
        new IntersectionObserver(([entry]) => entry.isIntersecting && resolve(true)).observe(element);
        element.scrollIntoView();
      }),
  );
  return {
    page,
    getButton: (name) => replay.getByRole("button", { name }),
    getCurrentFrame: async () => [
      await replay.locator(".pet:visible").getAttribute("data-pose"),
      await replay.locator("[aria-current] span").innerText(),
    ],
    countAnimations: () => page.evaluate(() => document.getAnimations().length),
  };
}

test("the replay advances through the recorded steps, and stops animating while paused", async () => {
  const { page, getButton, getCurrentFrame, countAnimations } = await openReplay();
  expect(await getCurrentFrame()).toEqual(["waving", "The user starts Pi"]);
  await page.clock.runFor(3000);
  expect(await getCurrentFrame()).toEqual(["editing", "The model edits a file"]);
  expect(await countAnimations()).toBeGreaterThan(0);

  await getButton("Pause").press("Space");
  await page.clock.runFor(4000);
  expect(await getCurrentFrame()).toEqual(["editing", "The model edits a file"]);
  expect(await countAnimations()).toBe(0);

  await getButton("Play").press("Enter");
  await page.clock.runFor(1500);
  expect(await getCurrentFrame()).toEqual(["testing", "The model runs the tests"]);
});

test("reduced motion disables autoplay and animations, and Next advances one frame", async () => {
  const { page, getButton, getCurrentFrame, countAnimations } = await openReplay({ reducedMotion: "reduce" });
  await page.clock.runFor(4000);
  expect(await getCurrentFrame()).toEqual(["waving", "The user starts Pi"]);
  await getButton("Next").press("Enter");
  expect(await getCurrentFrame()).toEqual(["thinking", "The user sends a prompt"]);
  await getButton("Play").press("Enter");
  expect(await countAnimations()).toBe(0);
});

test("a multi-window replay labels each step's window, and keeps the pose for a step without reactions", async () => {
  const { page, getCurrentFrame } = await openReplay({}, "several-windows");
  const frames = [];
  for (let frameIndex = 0; frameIndex < 4; frameIndex++) {
    const [pose, step] = await getCurrentFrame();
    frames.push(`${step[0]} ${pose}`);
    await page.clock.runFor(1500);
  }
  expect(frames).toEqual(["A testing", "B testing", "B success", "B testing"]);
});

test("the caption links to the expanded scenario on its record page", async () => {
  const page = await openPage(guideUrl);
  await page.locator("pet-replay figcaption a").first().click();
  await page.waitForURL(/#scenario-a-working-run$/);
  await expect.poll(() => page.locator("details[open] #scenario-a-working-run").count()).toBe(1);
});
