import { defineConfig } from "vitest/config";

export default defineConfig({
  // Some tests start real processes, so the timeout only detects a hang.
  test: { testTimeout: 60_000 },
});
