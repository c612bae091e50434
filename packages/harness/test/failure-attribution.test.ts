import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { computeSupport, loadEvidence, pinnedPiVersion } from "@open-pets/support";
import pLimit from "p-limit";
import { expect, test } from "vitest";
import { obtainPi } from "../src/pi/obtain.ts";
import { servePackage } from "../src/runner/serve-package.ts";
import { runSuite } from "../src/runner/suite.ts";
import { model } from "../src/steps/index.ts";
import { createBrokenPackage, createFaultScenario } from "./broken-package.ts";
import { runHarness } from "./run-harness.ts";

const { signal } = new AbortController();

async function runSuiteWithPackage({ tarball }, scenarios) {
  await using served = await servePackage(tarball, signal);
  const { packages, registryUrl } = served;
  const config = { pi: await obtainPi(pinnedPiVersion, signal), signal, packages, registryUrl };
  return await runSuite(scenarios, config, { limiter: pLimit(2), onFinished() {} });
}

test.concurrent("a pass on retry is flaky, and has the trace of the first attempt", async () => {
  await using brokenPackage = await createBrokenPackage();
  const env = { FAULT_FILE: join(brokenPackage.path, "failed") };
  const [{ result, diagnosis }] = await runSuiteWithPackage(brokenPackage, [
    createFaultScenario("fails once", { env }),
  ]);
  expect(result).toMatchObject({ result: "passed", flaky: "unexpected output on stderr" });
  expect(await readFile(diagnosis.trace, "utf8")).toMatch(
    /step +user sends a prompt\n.*Pi +agent_start.*step +user quits Pi\n.*FAILED +unexpected output on stderr\n +│ extra output/s,
  );
});

test.concurrent("a failure that also happens without the extension throws, and has no result", async () => {
  await using brokenPackage = await createBrokenPackage();
  const scenario = {
    name: "unsatisfiable",
    title: "Unsatisfiable",
    steps: [model.expectInput("text that is never sent")],
  };
  await expect(runSuiteWithPackage(brokenPackage, [scenario])).rejects.toThrow(
    `unsatisfiable fails on Pi ${pinnedPiVersion} even without the extension: no model request contained`,
  );
});

test.concurrent("a package that does not install, where an empty one does, fails every scenario", async () => {
  await using brokenPackage = await createBrokenPackage({ os: ["none"] });
  const runs = await runSuiteWithPackage(brokenPackage, [createFaultScenario("a"), createFaultScenario("b")]);
  expect(runs.map(({ result }) => result.reason)).toEqual(["`pi install` failed", "`pi install` failed"]);
});

test.concurrent("a confirmed failure is recorded, with its reason and no canary or sandbox path", async () => {
  await using brokenPackage = await createBrokenPackage({ pi: { extensions: ["./dist/gone.js"] } });
  // The git install must also serve the `--tarball` files, and not the checkout.
  const [{ record }] = await runHarness({ path: brokenPackage.path, tarball: brokenPackage.tarball.file }, [
    "install-git",
  ]);
  expect(record.scenarios).toMatchObject([
    { result: "failed", reason: "Pi did not load the extension: its entry file is missing from the tarball" },
  ]);
  const evidence = await loadEvidence(brokenPackage.path);
  expect(computeSupport(evidence, record.digest).status).toBe("failing");
  expect(JSON.stringify(evidence)).not.toMatch(/canary[0-9a-f]|pi-smoke-/);
});
