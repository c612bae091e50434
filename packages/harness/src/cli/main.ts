import { appendFile } from "node:fs/promises";
import { relative } from "node:path";
import { saveCurrentSuite } from "@open-pets/support";
import { evidenceRoot } from "@open-pets/tooling/checkout";
import { PreconditionError, runProgram } from "@open-pets/tooling/program";
import { createProgressReporter } from "@open-pets/tooling/progress";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import { scenarios } from "../scenarios/index.ts";
import { describeCurrentSuite } from "../suite/describe.ts";
import { parseOptions } from "./options.ts";
import { getExitCode, type Outcome } from "./outcome.ts";
import { runPinCommand } from "./pin.ts";
import { checkRelease } from "./released.ts";
import { formatJsonReport, formatScenarioList, formatTextReport } from "./report.ts";
import { runSmokeTest } from "./smoke.ts";
import { formatStatusReport } from "./status/format.ts";
import { collectStatusInput } from "./status/input.ts";
import { createStatusReport } from "./status/report.ts";

const headlinesByExitCode = ["Passed", "The extension failed", "Some Pi versions could not run"];
/** GitHub drops a summary of more than 1 MiB, and a character may take three bytes. */
const maxSummaryLength = 200_000;

/** On GitHub Actions, appends `report` to the job summary, as a code block so that Pi's output is not rendered. */
async function writeJobSummary(headline: string, report: string): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  // Keeps the end, which has the totals.
  const text =
    report.length > maxSummaryLength ? `(Truncated; see the log.)\n${report.slice(-maxSummaryLength)}` : report;
  const codeBlock = sanitizeForTerminal(text).trim().replace(/^/gm, "    ");
  await appendFile(file, `### Pi smoke run: ${headline}\n\n${codeBlock}\n\n`);
}

await runProgram(async (signal) => {
  const options = parseOptions(process.argv.slice(2), scenarios, process.env);
  if (options.list) {
    console.log(formatScenarioList(options));
    return 0;
  }
  if (options.updateSuite) {
    const file = await saveCurrentSuite(evidenceRoot, describeCurrentSuite());
    console.log(`Wrote ${scenarios.length} scenarios to ${relative(process.cwd(), file)}.`);
    return 0;
  }
  if (options.pin !== undefined) return await runPinCommand(options.pin, options, signal);
  if (options.status) {
    const report = createStatusReport(await collectStatusInput(evidenceRoot, signal));
    console.log(options.json ? JSON.stringify(report, null, 2) : formatStatusReport(report));
    return 0;
  }

  let outcome: Outcome;
  {
    using progress = createProgressReporter();
    const runHarness = options.released ? checkRelease : runSmokeTest;
    outcome = await runHarness(options, { signal, progress, evidenceRoot }).catch(async (error: unknown) => {
      if (error instanceof PreconditionError) await writeJobSummary("Could not run", error.message);
      throw error;
    });
  }
  const results = outcome.runs.flatMap(({ record }) => record.scenarios.map(({ result }) => result));
  if (results.length > 0 && outcome.notRun.length === 0 && results.every((result) => result === "not-applicable")) {
    throw new PreconditionError("No scenario applies to this Pi, so nothing was tested. Choose a newer one with --pi.");
  }
  console.log(options.json ? formatJsonReport(outcome, options) : formatTextReport(outcome, options));
  const exitCode = getExitCode(outcome);
  await writeJobSummary(headlinesByExitCode[exitCode] ?? "", formatTextReport(outcome, options));
  return exitCode;
});
