import starlight from "@astrojs/starlight";
import type { AstroIntegration } from "astro";
import { defineConfig } from "astro/config";
import { createStagedBuildIntegration } from "./src/build/staged-build.ts";
import { findRepositoryUrl, verifyRepositoryUrl } from "./src/install/repository.ts";
import { withSectionIndex } from "./src/search/section-index.ts";

// The package scripts also set this; it is repeated so that a direct `astro build` sends no telemetry.
process.env.ASTRO_TELEMETRY_DISABLED = "1";

const repositoryUrl = findRepositoryUrl(import.meta.dirname);

const repositoryCheck: AstroIntegration = {
  name: "repository-check",
  hooks: { "astro:config:setup": ({ config }) => verifyRepositoryUrl(repositoryUrl, config.site) },
};

const starlightIntegration = starlight({
  title: "OpenPets for Pi",
  logo: { src: "./src/assets/pi.svg" },
  favicon: "/integrations/pi.svg",
  social: repositoryUrl?.startsWith("http") ? [{ icon: "seti:git", label: "Source code", href: repositoryUrl }] : [],
  sidebar: [
    { label: "Home", link: "/" },
    { label: "Pi guide", slug: "integrations/pi" },
    { label: "Troubleshooting", slug: "integrations/pi/troubleshooting" },
    { label: "Reference", slug: "integrations/pi/reference" },
    { label: "Test evidence", slug: "integrations/pi/evidence" },
    {
      label: "For listings",
      items: [
        { label: "Card (JSON)", link: "/integrations/pi.json" },
        { label: "Status badge", link: "/integrations/pi-badge.svg" },
        { label: "Icon", link: "/integrations/pi.svg" },
      ],
    },
  ],
  pagination: false,
  disable404Route: true,
  // `headingLinks` adds an icon to each heading, which counts against the guide's 50 kB first-load budget.
  markdown: { processedDirs: ["./content/en"], headingLinks: false },
  customCss: ["./src/styles/theme.css", "./src/styles/content.css"],
  components: {
    Search: "./src/overrides/Search.astro",
    Hero: "./src/overrides/Hero.astro",
    MarkdownContent: "./src/overrides/MarkdownContent.astro",
  },
  expressiveCode: {
    defaultProps: { frame: "none", wrap: true },
    shiki: { bundledLangs: ["shellscript", "json"] },
    styleOverrides: { borderRadius: "0.6rem", frames: { frameBoxShadowCssValue: "none" } },
  },
});

export default defineConfig({
  prefetch: false,
  devToolbar: { enabled: false },
  integrations: [repositoryCheck, withSectionIndex(starlightIntegration), createStagedBuildIntegration()],
});
