import { readFileSync } from "node:fs";
import { defineConfig, type UserConfig } from "tsdown";

const baseConfig: UserConfig = {
  fixedExtension: false,
  // Pi's minimum Node version.
  target: "node22.19",
  dts: { generator: "oxc" },
  // The build reads nothing outside this directory.
  tsconfig: false,
};

const valibotLicense = readFileSync(new URL("node_modules/valibot/LICENSE.md", import.meta.url), "utf8");

// Two builds, because one with two entries would move the extension into a shared chunk.
export default defineConfig([
  {
    ...baseConfig,
    entry: "src/extension.ts",
    // A standalone Pi before 1.6.0 cannot resolve it. Bundling also leaves out the nine tenths that are unused.
    deps: { alwaysBundle: ["valibot"] },
    plugins: {
      // Pi's start-up list names an extension by its file name, so `pi.extensions` names this copy. Unlike a
      // re-export, it has its own `import.meta.url`, by which two loaded copies elect the one that reacts.
      name: "copy-entry",
      generateBundle(_options, { "extension.js": entry }) {
        if (entry?.type === "chunk") this.emitFile({ type: "asset", fileName: "openpets.js", source: entry.code });
      },
    },
    outputOptions: {
      banner: ({ moduleIds }) =>
        moduleIds.some((id) => /node_modules.valibot/.test(id))
          ? `/*! Includes parts of Valibot.\n\n${valibotLicense}*/`
          : "",
      minifyInternalExports: false,
      // No content hash, because a comment edit would then change the file name and the digest.
      chunkFileNames: ({ moduleIds }) => (moduleIds.some((id) => id.endsWith("timers.ts")) ? "core.js" : "[name].js"),
    },
  },
  {
    ...baseConfig,
    entry: "src/index.ts",
    plugins: {
      name: "externalize-extension",
      resolveId: {
        order: "pre",
        handler: (id) => (id === "./extension.ts" ? { id: "./extension.js", external: true } : null),
      },
    },
  },
]);
