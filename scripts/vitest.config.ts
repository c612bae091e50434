import { defineConfig } from "vitest/config";

export default defineConfig({
  // These tests start real processes, so the timeouts only detect a hang. They mostly wait, hence several workers.
  test: {
    globalSetup: "test/compile-cache.ts",
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
