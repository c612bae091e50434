import { existsSync, globSync, readFileSync } from "node:fs";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { saveEvidence } from "@open-pets/support/samples";
import { parseHTML } from "linkedom";
import { buildSite } from "../tools/build-site.ts";

const sampleRepositoryUrl = "https://git.example/team/pets";

export const getNormalizedText = (node) => node.textContent.replace(/\s+/g, " ").trim();

/** Builds the site from `evidence` in a temporary directory. A non-empty `base` builds it for a public host. */
export async function createSiteFixture(evidence, { base = "" } = {}) {
  await using cleanup = new AsyncDisposableStack();
  const root = cleanup.use(await mkdtempDisposable(join(tmpdir(), "openpets-site-"))).path;
  const [evidenceDirectory, outputDirectory] = [join(root, "evidence"), join(root, "site")];
  const flags = base ? ["--site", "https://site.test", "--base", base] : [];
  const toFilePath = (path) => join(outputDirectory, decodeURI(path), path.endsWith("/") ? "index.html" : "");
  const readText = (path) => readFileSync(toFilePath(path), "utf8");
  const parsePage = (path) => parseHTML(readText(path)).document;
  const listPagePaths = () =>
    globSync("**/*.html", { cwd: outputDirectory }).map(
      (file) => `/${file.replaceAll("\\", "/").replace(/index\.html$/, "")}`,
    );

  /** A host may serve a page with or without the trailing slash, so each link must resolve from both URLs. */
  function findBrokenLinks() {
    const pages = new Map(listPagePaths().map((path) => [path, parsePage(path)]));
    function isValidLink(link, pagePath) {
      const { host, pathname, hash } = new URL(link, `https://site.test${base}${pagePath}`);
      if (host !== "site.test") return true;
      const path = link.startsWith("#") ? pagePath.replace(/(?<!\/|\.html)$/, "/") : pathname.slice(base.length);
      return (
        pathname.startsWith(base) &&
        existsSync(toFilePath(path)) &&
        (!hash || pages.get(path).getElementById(hash.slice(1)))
      );
    }
    return [...pages].flatMap(([path, document]) =>
      [...document.querySelectorAll("[href]:not([rel=canonical]), [src]")]
        .map((element) => element.getAttribute("href") ?? element.getAttribute("src"))
        .filter((link) => !isValidLink(link, path) || !isValidLink(link, path.replace(/\/$/, "")))
        .map((link) => `${path} links to ${link}`),
    );
  }

  const runBuild = () => buildSite(outputDirectory, { evidenceDirectory, repositoryUrl: sampleRepositoryUrl, flags });
  await saveEvidence(evidenceDirectory, evidence);
  await runBuild();

  const resources = cleanup.move();
  return {
    evidenceDirectory,
    outputDirectory,
    readText,
    parsePage,
    listPagePaths,
    findBrokenLinks,
    readCard: () => JSON.parse(readText("/integrations/pi.json")),
    rebuild: runBuild,
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
