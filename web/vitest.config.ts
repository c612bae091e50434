import { defineConfig } from "vitest/config";

// These tests build sites and drive a browser, so the timeouts only detect a hang.
const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "site", include: ["test/*.test.ts"], maxConcurrency: 2, ...timeouts } },
      {
        test: {
          name: "browser",
          include: ["test/browser/*.test.ts"],
          globalSetup: "test/browser/global-setup.ts",
          expect: { poll: { timeout: 30_000 } },
          ...timeouts,
        },
      },
    ],
  },
});
