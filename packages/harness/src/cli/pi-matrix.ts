import { awaitAllSettled } from "@open-pets/tooling/await-all-settled";
import { PreconditionError } from "@open-pets/tooling/program";
import type { ProgressReporter } from "@open-pets/tooling/progress";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import pLimit from "p-limit";
import { resolvePiVersion } from "../pi/obtain.ts";
import { fetchPiReleasesOrThrow } from "../pi/releases.ts";
import type { Options } from "./options.ts";
import type { Outcome, PiRun } from "./outcome.ts";
import { formatSummaryLine } from "./report.ts";

export interface CliContext {
  signal: AbortSignal;
  progress: Pick<ProgressReporter, "show" | "print">;
  evidenceRoot: string;
}

/** Resolves `all` and `latest` to versions, removes duplicates, and returns the specs of this shard. */
export async function resolvePiSpecs({ piSpecs, shard }: Options, signal: AbortSignal): Promise<string[]> {
  const resolvedSpecs: string[] = [];
  for (const piSpec of piSpecs) {
    if (piSpec.trim().toLowerCase() === "all") resolvedSpecs.push(...(await fetchPiReleasesOrThrow(signal)).versions);
    else resolvedSpecs.push((await resolvePiVersion(piSpec, signal)) ?? piSpec);
  }
  return [...new Set(resolvedSpecs)].filter((_piSpec, index) => index % shard.total === shard.number - 1);
}

/** Calls `runOnPi` for each of `piSpecs`. An error goes into `notRun`, or is rethrown if there is only one spec. */
export async function runOnEachPi(
  piSpecs: string[],
  concurrency: number,
  { signal, progress }: CliContext,
  runOnPi: (piSpec: string, index: number) => Promise<PiRun>,
): Promise<Outcome> {
  const limiter = pLimit(concurrency);
  let finishedCount = 0;
  const results = await awaitAllSettled(
    piSpecs.map((piSpec, index) =>
      limiter(async () => {
        signal.throwIfAborted();
        try {
          const piRun = await runOnPi(piSpec, index);
          if (piSpecs.length > 1) progress.print(`[${++finishedCount}/${piSpecs.length}] ${formatSummaryLine(piRun)}`);
          return { piRun };
        } catch (error) {
          if (signal.aborted || piSpecs.length === 1) throw error;
          const reason = sanitizeForTerminal(
            error instanceof PreconditionError ? error.message : String((error as Error).stack ?? error),
          );
          progress.print(
            `[${++finishedCount}/${piSpecs.length}] Pi ${sanitizeForTerminal(piSpec)} could not run: ${reason}`,
          );
          return { notRun: { piSpec, reason } };
        }
      }),
    ),
  );
  return { runs: results.flatMap(({ piRun }) => piRun ?? []), notRun: results.flatMap(({ notRun }) => notRun ?? []) };
}
