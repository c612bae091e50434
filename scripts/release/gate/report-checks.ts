import { formatCheckResults } from "../report.ts";
import type { CheckResult } from "../results.ts";
import type { Ui } from "../ui.ts";

/** Prints `results`, and returns whether all of them passed. `refusalNote` states the consequence of a failure. */
export function reportChecks(heading: string, results: CheckResult[], refusalNote: string, ui: Ui): boolean {
  ui.printLines([heading, ...formatCheckResults(results)]);
  const failedNames = results.filter(({ problems }) => problems.length > 0).map(({ name }) => name);
  if (failedNames.length > 0) ui.printLines([`Refused by the gate: ${failedNames.join(", ")}. ${refusalNote}`]);
  return failedNames.length === 0;
}
