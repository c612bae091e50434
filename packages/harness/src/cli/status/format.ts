import { osLabels } from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import type { StatusReport, SystemRecords } from "./report.ts";

const labelWidth = 7;

function formatSystemRecords({ os, passed, failed, missing }: SystemRecords): string {
  if (passed.length + failed.length === 0) return `${osLabels[os]}: no record on any of ${missing.length} Pi versions`;
  const parts = [
    `passed on ${passed.length} of ${passed.length + failed.length + missing.length} Pi versions`,
    failed.length > 0 && `failed on ${formatTruncatedList(failed)}`,
    missing.length > 0 && `no record on ${formatTruncatedList(missing)}`,
  ];
  return `${osLabels[os]}: ${parts.filter(Boolean).join("; ")}`;
}

function formatPiLines({ oldest, pinned, newest, registryError }: StatusReport["pi"]): string[] {
  const versions = `newest ${newest ?? "unknown"}, pinned ${pinned}, oldest ${oldest}`;
  if (registryError === null) return [versions];
  return [versions, `The registry did not answer, so only the checkout's Pi versions are counted: ${registryError}`];
}

function formatSiteLines({ site, build }: StatusReport): string[] {
  const heading = `${site.status}, for ${site.release ? `the release ${site.release}` : "this build"}`;
  return site.digest === build.digest ? [heading] : [heading, ...site.records.map(formatSystemRecords)];
}

function formatGateLines({ gate, uncommitted }: StatusReport): string[] {
  return [
    `the records check ${gate.passed ? "passes" : "fails"}`,
    ...gate.problems.map(({ message }) => message),
    ...(uncommitted.length > 0 ? [`Uncommitted changes: ${formatTruncatedList(uncommitted)}.`] : []),
  ];
}

export function formatStatusReport(report: StatusReport): string {
  const nextLines = report.next.flatMap(({ command, reason, optional }, index) => [
    `${index + 1}. ${optional ? "Optional: " : ""}${reason}`,
    `   ${command}`,
  ]);
  const sections = {
    Pi: formatPiLines(report.pi),
    Build: [`digest ${report.build.digest.slice(0, 12)}`, ...report.build.records.map(formatSystemRecords)],
    Site: formatSiteLines(report),
    Gate: formatGateLines(report),
    Next: nextLines.length > 0 ? nextLines : ["nothing to do"],
  };
  const lines = Object.entries(sections).flatMap(([label, texts]) =>
    texts.map((text, index) => (index === 0 ? label : "").padEnd(labelWidth) + text),
  );
  return sanitizeForTerminal(lines.join("\n"));
}
