// packages/pi/test/docs.test.ts checks the guide's tables and status messages against the extension.
import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { statusLabels } from "../src/support/labels.ts";

const contentDirectory = new URL("../content/en/", import.meta.url);
const findCaptures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

describe.each(globSync("**/*.md", { cwd: contentDirectory }))("%s", (fileName) => {
  const markdown = readFileSync(new URL(fileName, contentDirectory), "utf8");
  const [, frontmatter] = markdown.split(/^---$/m);

  test("has only a title and a description in its frontmatter", () => {
    expect(findCaptures(frontmatter, /^(\w+):/gm)).toEqual(["title", "description"]);
  });

  test("hard-codes no status", () => {
    const prose = markdown.replace(/```.*?```|`[^`]*`|<!--.*?-->/gs, "");
    const statusPatterns = [...Object.keys(statusLabels), "unsupported", "(un)?tested", "(in)?active", "(not )?on npm"];
    expect(findCaptures(prose, new RegExp(`\\b(${statusPatterns.join("|")})\\b`, "gi"))).toEqual([]);
  });

  test("hard-codes no command that depends on the status or the working directory", () => {
    expect(
      findCaptures(markdown, /(\b(?:pi|omp) (?:install|update|remove|uninstall)\b|scripts\/|\bnpm install\b)/g),
    ).toEqual([]);
  });

  test("links only to sections, Markdown pages and the desktop app", () => {
    expect(
      findCaptures(markdown, /\]\(((?!#|[\w./]+\.md[#)]|https:\/\/github\.com\/OpenPetsHQ\/openpets)[^)]+)\)/g),
    ).toEqual([]);
  });
});

test.each(["pi.md", "pi/evidence.md"])("%s starts with the status placeholder", (fileName) => {
  const [, , body] = readFileSync(new URL(`integrations/${fileName}`, contentDirectory), "utf8").split(/^---$/m);
  expect(body.trim()).toMatch(/^<!-- insert status -->/);
});
