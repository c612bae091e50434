import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// Keeps the deliberate failures of these tests out of .tools/traces and the GitHub job summary.
const traceDirectory = mkdtempSync(join(tmpdir(), "pi-smoke-traces-"));
process.on("exit", () => rmSync(traceDirectory, { recursive: true, force: true }));

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    env: { OPENPETS_PI_TRACES: traceDirectory, GITHUB_STEP_SUMMARY: "" },
    // These tests start real processes, so the timeouts only detect a hang. They are mostly idle, so workers may exceed cores.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
