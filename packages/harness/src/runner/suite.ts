import { availableParallelism } from "node:os";
import { join } from "node:path";
import { awaitAllSettled } from "@open-pets/tooling/await-all-settled";
import { PreconditionError } from "@open-pets/tooling/program";
import { createTempDirectory, verifyFreeSpace } from "@open-pets/tooling/temp-directory";
import pLimit, { type LimitFunction } from "p-limit";
import type { SuiteConfig } from "../context/config.ts";
import { prepareFixtures } from "../fixtures/prepare.ts";
import type { Scenario } from "../scenario.ts";
import { install, model, pi, tools, user } from "../steps/index.ts";
import { ControlRunner } from "./control.ts";
import { createResult, type Diagnosis, type ScenarioRun, skipIfNotApplicable } from "./result.ts";
import { installScenario, runScenario, runSharedInstall } from "./scenario.ts";
import { saveTrace } from "./trace.ts";
import { Triage } from "./triage.ts";

/** Scenarios are mostly idle, so several run on each core. */
export const scenarioConcurrency: number = Math.min(6 * availableParallelism(), 36);

/** oh-my-pi takes seconds of CPU time to start, and reports a slow start on stderr. */
const ohMyPiConcurrency = availableParallelism();

type BaseConfig = Omit<SuiteConfig, "fixtures" | "compileCacheDirectory" | "installedRoot">;

interface SuiteRunOptions {
  /** Concurrent suites must share it, because a retry acquires all of its slots. */
  limiter: LimitFunction;
  /** Whether the results go into a record. */
  isRecorded?: boolean;
  onFinished(run: ScenarioRun): void;
}

/** Exercises the prerequisites of all scenarios: npm, Pi, the model, and a shell for tools. */
const baselineScenario: Scenario = {
  name: "bare-pi",
  title: "Pi works without the extension",
  installed: false,
  steps: [
    [install.runCommand("npm --version"), user.startPi({ expectLoaded: false }), user.sendPrompt()],
    [
      model.callTools(tools.runCommand),
      model.sendReply(),
      model.expectInput("the task ran"),
      pi.waitForRunEnd(),
      user.quitPi(),
    ],
  ],
};

/** Throws if `baselineScenario` fails twice, since no failure could then be attributed to the extension. */
async function verifyBaseline(config: SuiteConfig): Promise<void> {
  const runBaseline = async (): Promise<Diagnosis | undefined> =>
    (await runScenario(baselineScenario, { ...config, runningApp: undefined })).diagnosis;
  const diagnosis = (await runBaseline()) && (await runBaseline());
  if (diagnosis === undefined) return;
  const problems = diagnosis.problems.map(({ message }) => message).join("; ");
  throw new PreconditionError(
    `Pi ${config.pi.version} fails even without the extension (${problems}). It needs npm and bash on PATH. Fix that, or choose another Pi with --pi.\n${diagnosis.piOutput}`,
  );
}

/**
 * Runs `scenarios` on one Pi, each in its own sandbox, and returns their runs in the same order. Every returned
 * failure is attributed to the extension. Any other cause throws, which discards all results.
 */
export async function runSuite(
  scenarios: Scenario[],
  baseConfig: BaseConfig,
  { limiter, isRecorded, onFinished }: SuiteRunOptions,
): Promise<ScenarioRun[]> {
  await using resources = new AsyncDisposableStack();
  const directory = resources.use(await createTempDirectory("pi-smoke-suite-")).path;
  const verifyDiskSpace = (): Promise<void> => verifyFreeSpace(directory);
  await verifyDiskSpace();
  const fixtures = await prepareFixtures(join(directory, "fixtures"));
  const abortController = new AbortController();
  const signal = AbortSignal.any([baseConfig.signal, abortController.signal]);
  const config: SuiteConfig = {
    ...baseConfig,
    signal,
    fixtures,
    compileCacheDirectory: join(directory, "compile-cache"),
  };
  const controlRunner = resources.use(new ControlRunner(config));
  const piVersion = config.pi.version;
  const triage = new Triage({
    piVersion,
    limiter,
    isRecorded,
    runControl: controlRunner.runControl.bind(controlRunner),
    verifyDiskSpace,
    saveTrace,
  });

  /** Cancels the remaining scenarios. A full disk is reported in place of `error`, as its probable cause. */
  async function abortSuite(error: unknown): Promise<never> {
    if (!signal.aborted) {
      const reason = await verifyDiskSpace().then(
        () => error,
        (diskError: unknown) => diskError,
      );
      abortController.abort(reason);
    }
    throw signal.reason;
  }

  const [, installRun] = await awaitAllSettled([
    limiter(verifyBaseline, config).catch(abortSuite),
    triage.runAndTriage(installScenario, () => runSharedInstall(config, resources)).catch(abortSuite),
  ]);
  let unreportedFlakyReason = installRun.result.flaky;

  async function runApplicableScenario(scenario: Scenario): Promise<ScenarioRun> {
    const {
      diagnosis,
      result: { result, reason },
    } = installRun;
    if (result === "failed") return { result: createResult(scenario, { result, reason, steps: [] }), diagnosis };
    const run = await triage.runAndTriage(scenario, () => runScenario(scenario, config));
    if (run.diagnosis || unreportedFlakyReason === undefined) return run;
    // The shared install has no result of its own, so the first passing scenario reports that it was flaky.
    const flaky = unreportedFlakyReason;
    unreportedFlakyReason = undefined;
    return { result: { ...run.result, flaky }, diagnosis };
  }

  // Keeps the queue of the shared `limiter` short, so that a retry does not wait behind every scenario.
  const admissionLimiter = pLimit(Math.min(limiter.concurrency, config.pi.ohMyPi ? ohMyPiConcurrency : Infinity));
  // `slow` scenarios mostly wait. They get at most half of the slots, so that the others keep the cores busy meanwhile.
  const slowLimiter = pLimit(Math.ceil(admissionLimiter.concurrency / 2));
  const regularLimiter = pLimit(admissionLimiter.concurrency);
  const slowFirstScenarios = scenarios.toSorted((a, b) => Number(b.slow ?? false) - Number(a.slow ?? false));
  const pendingRuns = new Map(
    slowFirstScenarios.map((scenario) => {
      const pendingRun = (scenario.slow ? slowLimiter : regularLimiter)(admissionLimiter, async () => {
        const run = skipIfNotApplicable(scenario, piVersion) ?? (await runApplicableScenario(scenario));
        onFinished(run);
        return run;
      });
      return [scenario, pendingRun.catch(abortSuite)];
    }),
  );
  return await awaitAllSettled(scenarios.flatMap((scenario) => pendingRuns.get(scenario) ?? []));
}
