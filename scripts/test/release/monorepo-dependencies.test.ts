import { expect, test } from "vitest";
import { useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();

test("a rehearsal finds another package's dependencies and required peers, and downloads none of them", async () => {
  for (const name of ["library", "host"]) await registry.addVersion(name, "4.2.0");
  const proxy = await registry.startProxy();
  const clone = await createSampleWorkspace(proxy.url, [
    {
      name: "@group/plugin",
      version: "1.0.0",
      dependencies: { library: "^4.0.0" },
      peerDependencies: { host: "^4.1.0", "optional-host": "*" },
      peerDependenciesMeta: { "optional-host": { optional: true } },
    },
  ]);
  const { exitCode, all } = await clone.runRelease();
  expect(exitCode, all).toBe(0);
  expect(proxy.requests.map(({ kind, name }) => `${kind} ${name}`).sort()).toEqual(["lookup host", "lookup library"]);
});

test("a rehearsal refuses a dependency or required peer that the user's registry lacks", async () => {
  await registry.addVersion("old-host", "1.0.0");
  const clone = await createSampleWorkspace(registry.getUrl(), [
    { name: "@group/plugin", version: "1.0.0", dependencies: { absent: "^1" }, peerDependencies: { "old-host": "^2" } },
  ]);
  const { exitCode, all } = await clone.runRelease();
  expect(all).toContain("@group/plugin needs absent@^1");
  expect(all).toContain("@group/plugin needs old-host@^2");
  expect(all).toContain("Refused by the gate: dependencies.");
  expect(exitCode).toBe(1);
});
