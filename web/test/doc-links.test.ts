// The site's own pages are checked on the built site, by `findBrokenLinks`.
import { existsSync, globSync, readFileSync } from "node:fs";
import { slug } from "github-slugger";
import { expect, test } from "vitest";

const checkoutUrl = new URL("../../", import.meta.url);
const fileNames = globSync(["*.md", "docs/*.md", "packages/pi/README.md"], { cwd: checkoutUrl });

const readProse = (url) => readFileSync(url, "utf8").replace(/```.*?```/gs, "");
const findCaptures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2]);

function isValidTarget(url) {
  if (!existsSync(url)) return false;
  if (url.hash === "") return true;
  return findCaptures(readProse(url), /^#+ (.+)$/gm).some((heading) => `#${slug(heading)}` === url.hash);
}

test("each relative link in the repository's docs leads to an existing file and heading", () => {
  const links = fileNames.flatMap((fileName) => {
    const fileUrl = new URL(fileName, checkoutUrl);
    return findCaptures(readProse(fileUrl), /\]\(([^)]+)\)|^\[\w+\]: (.+)$/gm)
      .filter((target) => !/^https?:/.test(target))
      .map((target) => ({ fileName, target, isValid: isValidTarget(new URL(target, fileUrl)) }));
  });
  expect(links).not.toEqual([]);
  expect(links.filter(({ isValid }) => !isValid)).toEqual([]);
});
