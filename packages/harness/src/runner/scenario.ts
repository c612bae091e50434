import { describeContent, isBusyReaction } from "@open-pets/fakes/protocol";
import { piCommands, type RecordedStep } from "@open-pets/support";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { SuiteConfig } from "../context/config.ts";
import { ScenarioContext } from "../context/context.ts";
import { ohMyPiInstallCommand } from "../pi/oh-my-pi.ts";
import { resolveSteps, type Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import { install } from "../steps/index.ts";
import { findViolations, verifyInvariantCoverage } from "./invariants.ts";
import { type Attempt, createResult } from "./result.ts";
import { TraceRecorder } from "./trace.ts";

/** Runs `steps` until one fails. Each reaction is appended to the recorded step of the preceding action. */
async function executeSteps(
  context: ScenarioContext,
  steps: Step[],
  trace: TraceRecorder,
): Promise<{ recordedSteps: RecordedStep[]; passedStepCount: number; stepError?: ScenarioAssertionError }> {
  const recordedSteps: RecordedStep[] = [];
  function recordReactions(startIndex: number, endIndex?: number): void {
    const reactions = context.desktop.shown.slice(startIndex, endIndex).flatMap(({ reaction }) => reaction ?? []);
    recordedSteps.at(-1)?.reactions.push(...reactions);
  }
  for (const [index, step] of steps.entries()) {
    const startIndex = context.nextDisplayIndex;
    trace.recordStep(step);
    if (step.action) {
      recordedSteps.push({ ...step.action, reactions: [] });
      context.lastActionAt = performance.now();
    }
    try {
      await step.run(context);
    } catch (error) {
      if (!(error instanceof ScenarioAssertionError)) throw error;
      recordReactions(startIndex);
      return { recordedSteps, passedStepCount: index, stepError: error };
    }
    recordReactions(startIndex, context.nextDisplayIndex);
  }
  return { recordedSteps, passedStepCount: steps.length };
}

/** Asserts that every Pi has exited, every display event was consumed, and no pet on the desktop is left busy. */
const finalStep: Step = {
  run({ desktop, nextDisplayIndex, instances }) {
    if (instances.some(({ pi }) => pi.exitStatus === undefined)) {
      throw new Error("Every Pi must have exited at the end of a scenario.");
    }
    const extraEvent = desktop.shown[nextDisplayIndex];
    if (extraEvent) {
      throw new ScenarioAssertionError(`unexpected reaction after the last step: ${describeContent(extraEvent)}`);
    }
    for (const { id } of desktop.app.pets) {
      const screen = desktop.app.getScreenState(id);
      const busyReaction = [screen?.pose, screen?.badge, screen?.alert && ("waiting" as const)].find(isBusyReaction);
      if (busyReaction) throw new ScenarioAssertionError(`a pet was left busy: ${id} shows ${busyReaction}`);
    }
  },
};

export function listAllSteps(scenario: Scenario, piVersion: string): Step[] {
  return [...resolveSteps(scenario, piVersion), finalStep];
}

/** Sets up `context` for `scenario`, runs `steps` in it, and checks the invariants. */
export async function runSteps(context: ScenarioContext, scenario: Scenario, steps: Step[]): Promise<Attempt> {
  const { signal, runningApp } = context.config;
  signal.throwIfAborted();
  await context.setUp(scenario);
  using trace = new TraceRecorder(context);
  const { recordedSteps, passedStepCount, stepError } = await executeSteps(context, steps, trace);
  signal.throwIfAborted();
  runningApp?.assertAvailable();

  // Violations come first, because one is usually the cause of `stepError`.
  const violations = findViolations(context, trace.readSharedFileText(), steps[passedStepCount - 1] === finalStep);
  const problems = [...violations, ...(stepError ? [stepError] : [])].map(({ message, detail }) => ({
    message,
    detail,
  }));
  const reason = problems[0]?.message;
  if (reason === undefined) {
    return { result: createResult(scenario, { result: "passed", steps: recordedSteps }), passedStepCount };
  }
  const lastAction = recordedSteps.at(-1);
  const instance = context.instances.findLast(({ name }) => name === context.activePiName) ?? context.instances.at(-1);
  return {
    result: createResult(scenario, { result: "failed", reason, steps: recordedSteps }),
    passedStepCount,
    traceText: trace.formatTrace(problems),
    diagnosis: {
      problems,
      after:
        stepError &&
        lastAction &&
        `${lastAction.actor} ${lastAction.text}${lastAction.pi ? ` (${lastAction.pi})` : ""}`,
      expected: steps.flatMap(({ expectedReactions }) => expectedReactions ?? []),
      observed: context.desktop.shown.map(describeContent),
      piOutput: instance?.pi.getLastOutput() ?? "",
    },
  };
}

export async function runScenario(scenario: Scenario, config: SuiteConfig): Promise<Attempt> {
  await using context = new ScenarioContext(config, scenario);
  const attempt = await runSteps(context, scenario, listAllSteps(scenario, config.pi.version));
  if (attempt.diagnosis === undefined) verifyInvariantCoverage(context, scenario.name);
  return attempt;
}

export const installScenario: Scenario = {
  name: "pi-install",
  title: "The package installs",
  installed: false,
  steps: [install.runCommand(piCommands.install)],
};

/**
 * Runs `pi install` once for a suite, because it is slower than most scenarios. Sets `config.installedRoot`, which
 * stays valid until `resources` is disposed.
 */
export async function runSharedInstall(config: SuiteConfig, resources: AsyncDisposableStack): Promise<Attempt> {
  const context = resources.use(new ScenarioContext({ ...config, runningApp: undefined }, installScenario));
  const scenario = config.pi.ohMyPi
    ? { ...installScenario, steps: [install.runCommand(ohMyPiInstallCommand)] }
    : installScenario;
  const attempt = await runSteps(context, scenario, listAllSteps(scenario, config.pi.version));
  config.installedRoot = context.sandbox.root;
  return attempt;
}
