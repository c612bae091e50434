// Replaces @open-pets/harness in tests that do not need Pi. Tests based on project-clone.ts use the real harness.

import { createSampleSuite } from "@open-pets/support/samples";

export const describeCurrentSuite = () => createSampleSuite();

export async function runSuiteOnTarball({ extension }) {
  const result = extension.files.get("index.js").includes("throw") ? "failed" : "passed";
  return { piVersion: "1.0.0", results: [{ name: "a-run", result }] };
}

/** Sends one request to `registry`, so that the proxy can fail or interrupt this step. */
export async function verifyPublishedInstall({ registry, version, signal }) {
  const response = await fetch(`${registry}@open-pets%2fpi?install-check`, { signal });
  if (!response.ok || !(await response.json()).versions[version]) throw new Error("the pet did not react");
  return { piVersion: "1.0.0", reactions: ["waving"] };
}
