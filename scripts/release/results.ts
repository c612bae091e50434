/** Exit code 2 (could not run) is common to all scripts and is set by `runProgram`. */
export const exitCodes = { done: 0, refused: 1, failed: 1, "not-yet-visible": 3 } as const;

/** A condition that blocks a release, and the command or action that resolves it. */
export interface Problem {
  message: string;
  fix: string;
}

/** The result of one gate check. It passed if `problems` is empty. */
export interface CheckResult {
  name: string;
  detail?: string;
  problems: Problem[];
}

export interface StepFailure {
  kind: "failed" | "not-yet-visible";
  problem: Problem;
}

/** The result of one or more release or withdrawal steps for a package. */
export type StepResult = { kind: "done"; notes: string[] } | StepFailure;

export const createSuccess = (...notes: string[]): StepResult => ({ kind: "done", notes });

export const createFailure = (message: string, fix: string): StepFailure => ({
  kind: "failed",
  problem: { message, fix },
});

/** For a change that the registry has accepted but does not show yet. */
export const createTimeout = (message: string): StepFailure => ({
  kind: "not-yet-visible",
  problem: { message, fix: "run this again later; completed steps are skipped" },
});
