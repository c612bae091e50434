import { markdownTable } from "markdown-table";
import type { LabelledCommand, TimelineEvent } from "./inputs.ts";
import type { BenchContext } from "./prepare.ts";

/** One row of the report. `--json` prints these fields. */
export interface Figure {
  measure: string;
  unit: string;
  extension: number;
  /** The label of the reference whose value is `baseline`. */
  against?: string;
  baseline?: number;
  /** The target: an inclusive upper bound for `extension`. */
  limit?: number;
}

export type Measure = (
  bench: BenchContext,
  inputs: { timeline: TimelineEvent[]; commands: LabelledCommand[] },
) => Promise<Figure[]>;

type FigureFactory<Result> = (
  measure: string,
  unit: string,
  getValue: (result: Result) => number,
  getLimit?: (baseline: number) => number,
) => Figure;

export function compareResults<Result>(
  extensionResult: Result,
  against: string,
  baselineResult: Result,
): FigureFactory<Result> {
  return (measure, unit, getValue, getLimit) => {
    const baseline = getValue(baselineResult);
    return { measure, unit, extension: getValue(extensionResult), against, baseline, limit: getLimit?.(baseline) };
  };
}

/** Runs `runProbe` on the extension and then on the baseline, sequentially so that they do not compete for CPU. */
export async function compareWithBaseline<Result>(
  bench: BenchContext,
  runProbe: (moduleUrl: string) => Promise<Result>,
): Promise<FigureFactory<Result>> {
  return compareResults(await runProbe(bench.extension), "baseline", await runProbe(bench.baseline));
}

export const isTargetMet = ({ extension, limit }: Figure): boolean => limit === undefined || extension <= limit;

function formatQuantity(value: number | undefined, unit: string): string {
  if (value === undefined) return "";
  const digits = value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 1 });
  return unit === "%" ? `${digits}%` : `${digits} ${unit}`.trim();
}

/** Formats `figures` as the Markdown table in docs/performance.md. */
export function formatTable(figures: Figure[]): string {
  const rows = figures.map((figure) => {
    const { measure, unit, extension, against, baseline, limit } = figure;
    return [
      measure,
      formatQuantity(extension, unit),
      against === undefined ? "" : `${against}: ${formatQuantity(baseline, unit)}`,
      formatQuantity(limit, unit) + (isTargetMet(figure) ? "" : " MISSED"),
    ];
  });
  return markdownTable([["Measure", "Extension", "Compared with", "Target, at most"], ...rows]);
}
