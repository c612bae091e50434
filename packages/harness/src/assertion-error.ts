/** A failed step or invariant of a scenario. Any other error aborts the run and records nothing. */
export class ScenarioAssertionError extends Error {
  /** External text, which may contain paths. It is printed, but only `message` is recorded. */
  readonly detail: string | undefined;

  constructor(message: string, detail?: string) {
    super(message);
    this.detail = detail;
  }
}
