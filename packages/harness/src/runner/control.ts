import { readFile } from "node:fs/promises";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { packageName } from "@open-pets/support";
import { packFiles, type Tarball } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import type { SuiteConfig } from "../context/config.ts";
import { ScenarioContext } from "../context/context.ts";
import type { Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import type { Attempt } from "./result.ts";
import { installScenario, listAllSteps, runSharedInstall, runSteps } from "./scenario.ts";
import { servePackage } from "./serve-package.ts";

const idlePeriodMs = 300;
const maxIdleChecks = 100;

/** Packs a package with the extension's name and none of its code, so that install steps still work. */
async function packEmptyExtension(): Promise<Tarball> {
  const manifest = { name: packageName, version: "0.0.0", type: "module", pi: { extensions: ["./dist/extension.js"] } };
  const source = await readFile(join(import.meta.dirname, "..", "fixtures", "empty-extension.ts"), "utf8");
  await using directory = await createTempDirectory("pi-smoke-control-");
  const files = new Map([
    ["package.json", Buffer.from(JSON.stringify(manifest))],
    ["dist/extension.js", Buffer.from(stripTypeScriptTypes(source))],
  ]);
  return await packFiles(files, join(directory.path, "empty.tgz"));
}

/** Waits until Pi fires no event for `idlePeriodMs`. Replaces pet assertions, which also synchronize with Pi. */
const waitForIdleStep: Step = {
  async run(context) {
    const countEvents = (): number => context.instances.reduce((sum, { timings }) => sum + timings.entries.length, 0);
    for (let checkCount = 0; checkCount < maxIdleChecks; checkCount++) {
      const previousCount = countEvents();
      const hasNewEvent = (): boolean => countEvents() > previousCount;
      if (!(await context.waitUntil("next Pi event", hasNewEvent, { maxWaitMs: idlePeriodMs }))) return;
    }
  },
};

/**
 * Returns `steps` through the failed one, without those that need the extension. If the failed step needs it, the
 * next step that does not is included, because a missing reaction may only mean that Pi hung.
 */
function selectControlSteps(steps: Step[], passedStepCount: number): Step[] {
  const lastIndex = steps.findIndex((step, index) => index >= passedStepCount && !step.needsExtension);
  return steps.slice(0, lastIndex === -1 ? undefined : lastIndex + 1).flatMap((step, index) => {
    if (!step.needsExtension) return step;
    return steps[index - 1]?.needsExtension ? [] : waitForIdleStep;
  });
}

/** Runs scenarios with an empty extension, which it installs on first use. */
export class ControlRunner implements AsyncDisposable {
  readonly #suiteConfig: SuiteConfig;
  readonly #resources = new AsyncDisposableStack();
  #controlConfig: SuiteConfig | undefined;

  constructor(suiteConfig: SuiteConfig) {
    this.#suiteConfig = suiteConfig;
  }

  /** `passedStepCount` is that of the failed attempt with the real extension. */
  async runControl(scenario: Scenario, passedStepCount: number): Promise<Attempt> {
    if (this.#controlConfig === undefined) {
      const { signal, packages: testedPackages } = this.#suiteConfig;
      const { packages, registryUrl } = this.#resources.use(
        await servePackage(await packEmptyExtension(), signal, testedPackages?.client),
      );
      const config = { ...this.#suiteConfig, packages, registryUrl, runningApp: undefined };
      const installAttempt = await runSharedInstall(config, this.#resources);
      if (installAttempt.diagnosis || scenario === installScenario) return installAttempt;
      this.#controlConfig = config;
    }
    await using context = new ScenarioContext(this.#controlConfig, scenario);
    const steps = selectControlSteps(listAllSteps(scenario, this.#controlConfig.pi.version), passedStepCount);
    return await runSteps(context, scenario, steps);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#resources.disposeAsync();
  }
}
