import { relative } from "node:path";
import { styleText } from "node:util";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import { quoteShellArgument } from "@open-pets/tooling/shell-quote";
import type { Diagnosis } from "../runner/result.ts";
import type { Options } from "./options.ts";
import type { PiRun } from "./outcome.ts";

/** An entry of `failures` in `--json`. */
export interface ReportedFailure extends Diagnosis {
  name: string;
  title: string;
  /** True if the retry passed. The diagnosis is then that of the first attempt. */
  flaky: boolean;
  rerun: string;
}

function formatRerunCommand({ piSpec }: PiRun, scenarioName: string, options: Options): string {
  const { tarball, desktop, released, nodePath } = options;
  const args = [
    relative(process.cwd(), `${checkoutRoot}/scripts/pi-smoke.mjs`),
    "--pi",
    piSpec,
    ...(released ? ["--released"] : ["--only", scenarioName]),
    ...(typeof released === "string" ? [released] : []),
    ...(tarball ? ["--tarball", tarball] : []),
    ...(nodePath ? ["--node", nodePath] : []),
    ...(desktop === "running" ? ["--desktop", desktop] : []),
  ];
  return `node ${args.map(quoteShellArgument).join(" ")}`;
}

export function listFailures(run: PiRun, options: Options): ReportedFailure[] {
  return run.scenarioRuns.flatMap(({ result: { name, title, result }, diagnosis }) =>
    diagnosis
      ? { name, title, flaky: result === "passed", ...diagnosis, rerun: formatRerunCommand(run, name, options) }
      : [],
  );
}

const indentBlock = (text: string): string => text.trimEnd().slice(0, 4000).replace(/^/gm, "    │ ");

function formatDiagnosis({ problems, after, expected, observed, piOutput, trace, rerun }: ReportedFailure): string {
  const lines = [
    ...problems.flatMap(({ message, detail }) => [`  ${message}`, detail && indentBlock(detail)]),
    after && `  After:    ${after}`,
    `  Expected: ${expected.join(" → ") || "nothing"}`,
    `  Observed: ${observed.join(" → ") || "nothing"}`,
    piOutput && `  Pi's last output:\n${indentBlock(piOutput)}`,
    trace && `  Trace:    ${trace}`,
    `  Rerun:    ${rerun}`,
  ];
  return sanitizeForTerminal(lines.filter(Boolean).join("\n"));
}

/** Groups failures by trace, so that a failed install, which fails every scenario, is reported once. */
export function formatFailureReports(run: PiRun, options: Options): string[] {
  return [...Map.groupBy(listFailures(run, options), ({ trace, name }) => trace ?? name).values()].flatMap(
    ([failure, ...duplicates]) => {
      if (failure === undefined) return [];
      const names = duplicates.length > 0 ? `${failure.name} and ${duplicates.length} more` : failure.name;
      const [color, status] = failure.flaky
        ? (["yellow", "failed once, then passed on retry,"] as const)
        : (["red", "failed"] as const);
      const heading = styleText(color, `${names} ${status} on Pi ${run.record.piVersion}: ${failure.title}`);
      return `${heading}\n${formatDiagnosis(failure)}\n`;
    },
  );
}
