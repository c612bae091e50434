import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The default leaves one core unused.
    maxWorkers: "100%",
    projects: [
      // Complete sessions in several processes, on a simulated operating system.
      {
        test: {
          name: "simulated",
          testTimeout: 60_000,
          include: ["test/simulated/*.test.ts"],
          setupFiles: ["test/simulated/setup.ts"],
        },
      },
      // Some tests start processes or flush files, which is slow on Windows, so the timeout only detects a hang.
      { test: { name: "unit", testTimeout: 60_000, include: ["test/**/*.test.ts"], exclude: ["test/simulated/**"] } },
    ],
  },
});
