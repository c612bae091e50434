import { relative } from "node:path";
import { styleText } from "node:util";
import { isPassingRecord, osLabels, type ScenarioResult } from "@open-pets/support";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import { summarizeChanges } from "../recording/changes.ts";
import { formatFailureReports, listFailures } from "./failure-report.ts";
import type { Options } from "./options.ts";
import type { Outcome, PiRun } from "./outcome.ts";

const resultStyles = {
  passed: { label: "pass", color: "green" },
  failed: { label: "FAIL", color: "red" },
  "not-applicable": { label: "n/a", color: "dim" },
} as const;

/** More columns do not fit in a terminal. */
const maxGridColumns = 8;

function formatResultLabel(
  { result }: Pick<ScenarioResult, "result">,
  width: number,
  stream: NodeJS.WriteStream,
): string {
  return styleText(resultStyles[result].color, resultStyles[result].label.padEnd(width), { stream });
}

export function formatResultLine(piVersion: string, scenario: ScenarioResult): string {
  const reason = scenario.flaky ? `flaky, the first attempt failed: ${scenario.flaky}` : scenario.reason;
  const suffix = reason ? `: ${sanitizeForTerminal(reason)}` : "";
  return `${formatResultLabel(scenario, 4, process.stderr)} Pi ${piVersion} ${scenario.name}${suffix}`;
}

const formatPiVersion = ({ record, standalone, isOhMyPi }: PiRun): string =>
  `${isOhMyPi ? "oh-my-pi:" : standalone ? "standalone:" : ""}${record.piVersion}`;

/** One row for each scenario, and one column for each Pi. */
function formatGrid(runs: PiRun[]): string {
  const names = [...new Set(runs.flatMap(({ record }) => record.scenarios.map(({ name }) => name)))];
  const nameWidth = Math.max(...names.map(({ length }) => length)) + 2;
  const columnWidth = Math.max(...runs.map((run) => formatPiVersion(run).length)) + 2;
  const header = "Pi".padEnd(nameWidth) + runs.map((run) => formatPiVersion(run).padEnd(columnWidth)).join("");
  const rows = names.map((name) => {
    // oh-my-pi has its own list of scenarios.
    const results = runs.map(
      ({ record }) =>
        record.scenarios.find((scenario) => scenario.name === name) ?? { result: "not-applicable" as const },
    );
    return (
      name.padEnd(nameWidth) + results.map((result) => formatResultLabel(result, columnWidth, process.stdout)).join("")
    );
  });
  return `${[header, ...rows].map((row) => row.trimEnd()).join("\n")}\n`;
}

/** Returns "<name> <label> on Pi <versions>" for each scenario with a result that satisfies `predicate`. */
function listAffectedVersions(runs: PiRun[], label: string, predicate: (result: ScenarioResult) => boolean): string[] {
  const matches = runs.flatMap((run) =>
    run.record.scenarios.filter(predicate).map(({ name }) => ({ name, version: formatPiVersion(run) })),
  );
  return [...Map.groupBy(matches, ({ name }) => name)].map(
    ([name, group]) => `${name} ${label} on Pi ${group.map(({ version }) => version).join(", ")}`,
  );
}

export function formatSummaryLine(run: PiRun): string {
  const { record, file, reusedResultCount, hasCustomNode } = run;
  const countResults = (value: ScenarioResult["result"]): number =>
    record.scenarios.filter(({ result }) => result === value).length;
  const flakyCount = record.scenarios.filter(({ flaky }) => flaky).length;
  const counts = [
    `${countResults("passed")} passed${flakyCount > 0 ? ` (${flakyCount} flaky)` : ""}`,
    `${countResults("failed")} failed`,
    `${countResults("not-applicable")} not applicable`,
  ];
  const parts = [counts.join(", ")];
  if (reusedResultCount > 0) parts.push(`${record.scenarios.length - reusedResultCount} ran now`);
  if (file) parts.push(`recorded in ${relative(process.cwd(), file)}`);
  else if (reusedResultCount !== record.scenarios.length) parts.push("not recorded");
  const platform = `${osLabels[record.os.name]} ${record.os.arch}${hasCustomNode ? `, Node ${record.nodeVersion}` : ""}`;
  return `Pi ${formatPiVersion(run)} on ${platform}: ${parts.join("; ")}`;
}

export function formatTextReport({ runs, notRun }: Outcome, options: Options): string {
  if (runs.length + notRun.length === 0) return "There is nothing to run.";
  return [
    "",
    ...runs.flatMap((run) => formatFailureReports(run, options)),
    ...(runs.length > 1 && runs.length <= maxGridColumns ? [formatGrid(runs)] : []),
    ...runs.map(formatSummaryLine),
    ...(runs.length > maxGridColumns ? listAffectedVersions(runs, "fails", ({ result }) => result === "failed") : []),
    ...listAffectedVersions(runs, "is flaky", ({ flaky }) => flaky !== undefined),
    ...summarizeChanges(runs),
    ...notRun.map(({ piSpec, reason }) => `Pi ${sanitizeForTerminal(piSpec)} could not run: ${reason}`),
  ].join("\n");
}

/** The field names are public, and `--released` reads them from the harness of any release. */
export function formatJsonReport({ runs, notRun }: Outcome, options: Options): string {
  const runReports = runs.map((run) => ({
    passed: isPassingRecord(run.record),
    file: run.file ?? null,
    record: { ...run.record, suite: run.record.suite?.id ?? null },
    failures: listFailures(run, options),
    standalone: run.standalone ?? false,
    ohMyPi: run.isOhMyPi ?? false,
    kept: run.reusedResultCount,
    changes: run.changes ?? null,
  }));
  const report = {
    passed: notRun.length === 0 && runReports.every(({ passed }) => passed),
    runs: runReports,
    notRun: notRun.map(({ piSpec, reason }) => ({ asked: piSpec, reason })),
  };
  return JSON.stringify(report, null, 2);
}

export function formatScenarioList({ scenarios, json }: Options): string {
  const rows = scenarios.map(({ name, title, mode = "rpc", needsPi = null }) => ({ name, title, mode, needsPi }));
  if (json) return JSON.stringify(rows, null, 2);
  const nameWidth = Math.max(...rows.map(({ name }) => name.length)) + 2;
  return rows
    .map(({ name, title, needsPi }) => name.padEnd(nameWidth) + title + (needsPi ? ` (Pi ${needsPi} and later)` : ""))
    .join("\n");
}
