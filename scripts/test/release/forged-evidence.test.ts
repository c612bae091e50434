import { join } from "node:path";
import { expect, test } from "vitest";
import { noArtifacts } from "./clone.ts";
import { createProjectClone, createScenarioFiles } from "./project-clone.ts";
import { useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();

test("the gate refuses records that lack one of the harness's scenarios", async () => {
  const clone = await createProjectClone(registry.getUrl());
  await clone.forgeRecords();
  // Covers both adding a scenario and restoring a truncated scenario list: the resulting commit is the same.
  await clone.writeFiles(createScenarioFiles("a-run", "not-recorded"));
  await clone.commitAll();
  const { exitCode, all } = await clone.runRelease();
  expect(all).toContain("lacks these scenarios: not-recorded.");
  expect(all).toContain("Refused by the gate: records.");
  expect(exitCode).toBe(1);
});

test("a regression with forged records fails the suite, and OPENPETS_PI_BIN does not override the suite's Pi", async () => {
  const clone = await createProjectClone(registry.getUrl(), { OPENPETS_PI_BIN: join("no", "such", "pi") });
  await clone.editFile("packages/pi/src/extension.ts", (code) => `throw new Error("a regression");\n${code}`);
  await clone.forgeRecords();
  await clone.commitAll();
  const { exitCode, all } = await clone.runRelease();
  expect(all).toMatch(/✔ records.*✖ suite: 0 of 1 scenarios passed.*a-run fails/s);
  expect(all).toContain("Refused by the gate: suite.");
  expect(exitCode).toBe(1);
}, 300_000);

test("--publish uploads nothing while the suite fails, not even the packages before the extension", async () => {
  const proxy = await registry.startProxy();
  const clone = await createSampleWorkspace(proxy.url, [
    { name: "first", version: "1.0.0" },
    { name: "@open-pets/pi", version: "1.0.0", code: "throw new Error();\n" },
  ]);
  expect(await clone.runPublish()).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("Refused by the gate: suite."),
  });
  expect(proxy.requests.filter(({ kind }) => kind === "upload")).toEqual([]);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});
