import { defineConfig } from "vitest/config";

export default defineConfig({
  // Some tests flush many files or start processes, which is slow on Windows, so the timeout only detects a hang.
  test: { testTimeout: 60_000 },
});
