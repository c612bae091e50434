import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { isReplaceableDirectory, replaceSite } from "./replace-site.ts";

/**
 * Builds in a unique temporary directory, and writes to `outDir` only after the build succeeds. Must be the last
 * integration.
 *
 * By default Astro empties `outDir` before an invalid record can fail the build. Also, builds with an `outDir` outside
 * the project share one temporary directory and one cache, so concurrent builds corrupt each other.
 */
export function createStagedBuildIntegration(): AstroIntegration {
  let outputDirectory: string;
  return {
    name: "staged-build",
    hooks: {
      "astro:config:setup": ({ command, config, updateConfig }) => {
        if (command !== "build") return;
        outputDirectory = fileURLToPath(config.outDir);
        if (!isReplaceableDirectory(outputDirectory)) {
          throw new Error(
            `Output directory ${outputDirectory} contains files that are not a previous build of this site. Pass an empty directory as --outDir.`,
          );
        }
        const tempDirectory = new URL(`.astro/build-${crypto.randomUUID()}/`, config.root);
        process.once("exit", () => rmSync(tempDirectory, { recursive: true, force: true }));
        updateConfig({
          outDir: new URL("site/", tempDirectory),
          cacheDir: new URL("cache/", tempDirectory),
          vite: { cacheDir: fileURLToPath(new URL("vite/", tempDirectory)) },
        });
      },
      "astro:build:done": async ({ dir, logger }) => {
        await replaceSite(outputDirectory, fileURLToPath(dir)).catch((cause: Error) => {
          throw new Error(
            `Failed to write the site to ${outputDirectory} (previous contents are unchanged): ${cause.message}`,
          );
        });
        logger.info(`Wrote the site to ${outputDirectory}`);
      },
    },
  };
}
