// This module is also bundled for the browser and loaded by Astro's configuration, so it has no imports.

/** The path of each Markdown page, relative to the site's base. */
export const pagePaths = {
  guide: "integrations/pi/",
  troubleshooting: "integrations/pi/troubleshooting/",
  reference: "integrations/pi/reference/",
  evidence: "integrations/pi/evidence/",
};
