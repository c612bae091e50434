// A recorded failure sets the public status to Failing, so each one must be attributable to the extension.

import { PreconditionError } from "@open-pets/tooling/program";
import { watchForSuspension } from "@open-pets/tooling/suspension";
import type { LimitFunction } from "p-limit";
import type { Scenario } from "../scenario.ts";
import type { Attempt, ScenarioRun } from "./result.ts";

/** Applies to unrecorded runs. The run has failed by then, and each retry may occupy the machine for 30 s. */
const maxConfirmedFailures = 5;
const maxSuspensions = 3;

type AttemptRunner = () => Promise<Attempt>;

export interface TriageOptions {
  piVersion: string;
  limiter: LimitFunction;
  /** If true, every failure is confirmed, regardless of `maxConfirmedFailures`. */
  isRecorded?: boolean;
  /** Runs `scenario` without the extension, through the step that failed. */
  runControl(scenario: Scenario, passedStepCount: number): Promise<Attempt>;
  /** Throws if the temporary directory is full. */
  verifyDiskSpace(): Promise<void>;
  saveTrace(name: string, text: string): Promise<string>;
}

/** Runs `task` while holding every slot of `limiter`, so that no other task of `limiter` runs concurrently. */
export async function runExclusively<Value>(limiter: LimitFunction, task: () => Promise<Value>): Promise<Value> {
  const released = Promise.withResolvers<void>();
  // All slots are requested in one tick, so two callers cannot deadlock by each holding some.
  const slots = Array.from({ length: limiter.concurrency }, () => {
    const acquired = Promise.withResolvers<void>();
    void limiter(() => {
      acquired.resolve();
      return released.promise;
    });
    return acquired.promise;
  });
  await Promise.all(slots);
  try {
    return await task();
  } finally {
    released.resolve();
  }
}

/** Classifies each failure on one Pi version as flaky, the extension's, or the environment's. */
export class Triage {
  readonly #options: TriageOptions;
  #confirmedFailureCount = 0;

  constructor(options: TriageOptions) {
    this.#options = options;
  }

  /** Returns a failure only if an exclusive retry also fails and the control passes. Throws if the control fails. */
  async runAndTriage(scenario: Scenario, runAttempt: AttemptRunner): Promise<ScenarioRun> {
    const { limiter, isRecorded } = this.#options;
    const shouldConfirm = (): boolean => isRecorded || this.#confirmedFailureCount < maxConfirmedFailures;
    const firstAttempt = await limiter(() => this.#runTracedAttempt(scenario.name, runAttempt));
    if (firstAttempt.diagnosis === undefined) return { result: firstAttempt.result };
    const triageFailure = async (): Promise<ScenarioRun> => {
      // Checked again, because other failures may have been confirmed while this one was queued.
      if (shouldConfirm()) return this.#confirmFailure(scenario, firstAttempt, runAttempt);
      const reason = `${firstAttempt.result.reason} (not retried, after ${maxConfirmedFailures} confirmed failures)`;
      return { result: { ...firstAttempt.result, reason }, diagnosis: firstAttempt.diagnosis };
    };
    return shouldConfirm() ? runExclusively(limiter, triageFailure) : triageFailure();
  }

  async #confirmFailure(scenario: Scenario, firstAttempt: Attempt, runAttempt: AttemptRunner): Promise<ScenarioRun> {
    const retry = await this.#repeatIfSuspended(`${scenario.name}-retry`, runAttempt);
    if (retry.diagnosis === undefined) {
      return { result: { ...retry.result, flaky: firstAttempt.result.reason }, diagnosis: firstAttempt.diagnosis };
    }
    const runControl = (): Promise<Attempt> =>
      this.#repeatIfSuspended(`${scenario.name}-control`, () =>
        this.#options.runControl(scenario, retry.passedStepCount),
      );
    // The control may be flaky too, so it is retried once.
    const control = (await runControl()).diagnosis && (await runControl());
    if (control?.diagnosis) {
      throw new PreconditionError(
        [
          `${scenario.name} fails on Pi ${this.#options.piVersion} even without the extension: ${control.result.reason}.`,
          "The cause is in Pi, this machine or the scenario. The traces show the failed step.",
          `  With the extension: ${retry.diagnosis.trace}`,
          `  Without it:         ${control.diagnosis.trace}`,
        ].join("\n"),
      );
    }
    this.#confirmedFailureCount++;
    return { result: retry.result, diagnosis: retry.diagnosis };
  }

  /** Repeats an attempt that failed while the harness was suspended, because such a failure is inconclusive. */
  async #repeatIfSuspended(name: string, runAttempt: AttemptRunner): Promise<Attempt> {
    for (let suspensionCount = 0; suspensionCount < maxSuspensions; suspensionCount++) {
      const attempt = await this.#runTracedAttempt(name, runAttempt);
      if (!attempt.wasSuspended) return attempt;
    }
    throw new PreconditionError(
      `The harness was suspended ${maxSuspensions} times during ${name}. Rerun it without suspending it.`,
    );
  }

  /** Runs one attempt. If it fails, saves its trace under `name`. */
  async #runTracedAttempt(name: string, runAttempt: AttemptRunner): Promise<Attempt & { wasSuspended?: boolean }> {
    using suspension = watchForSuspension();
    const attempt = await runAttempt();
    if (attempt.diagnosis === undefined) return attempt;
    const wasSuspended = suspension.wasSuspended();
    await this.#options.verifyDiskSpace();
    const trace = await this.#options.saveTrace(`pi-${this.#options.piVersion}-${name}`, attempt.traceText ?? "");
    const reason = `${attempt.result.reason}${wasSuspended ? " (the harness was suspended)" : ""}`;
    return {
      ...attempt,
      wasSuspended,
      result: { ...attempt.result, reason },
      diagnosis: { ...attempt.diagnosis, trace },
    };
  }
}
