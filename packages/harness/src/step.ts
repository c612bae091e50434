import type { RecordedStep } from "@open-pets/support";
import type { ScenarioContext } from "./context/context.ts";

/** Every field except `run` is plain data, so that a scenario can be described without running it. */
export interface Step {
  /** `text` is a predicate whose subject is `actor`, such as "starts Pi". An assertion has no `action`. */
  action?: { actor: RecordedStep["actor"]; text: string; pi?: string };
  /** Name of the target Pi, in a scenario that has several. */
  pi?: string;
  /** Listed in the failure report. */
  expectedReactions?: string[];
  /** Stored in the suite: the reactions that were sent, and the displayed reaction by pet id. */
  recorded?: { reactions?: string[]; pets?: Record<string, string> };
  /** The step cannot pass without the extension, so the control run skips it. */
  needsExtension?: true;
  /** The step responds to a pending model request. */
  respondsToModelRequest?: true;
  run(context: ScenarioContext): unknown;
}

/** Returns a function that creates steps whose action has this `actor`. */
export function createActionFactory(actor: RecordedStep["actor"]): (text: string, run: Step["run"]) => Step {
  return (text, run) => ({ action: { actor, text }, run });
}

/** Replaces the text of the action of `step`, which is stored in records. */
export function withActionText(text: string, step: Step): Step {
  return { ...step, ...(step.action && { action: { ...step.action, text } }) };
}

export function requireExtension(step: Step): Step {
  return { ...step, needsExtension: true };
}

/** Targets `steps` at the Pi named `piName`. When calls are nested, the innermost takes precedence. */
export function withPi(piName: string, ...steps: (Step | Step[])[]): Step[] {
  return steps.flat().map((step) => {
    if (step.pi !== undefined) return step;
    return {
      ...step,
      ...(step.action && { action: { ...step.action, pi: piName } }),
      pi: piName,
      run: (context) => context.withActivePi(piName, () => step.run(context)),
    };
  });
}
