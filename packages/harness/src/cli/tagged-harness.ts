// Runs the harness at a release's git tag. It may be any earlier version, so only its flags and `--json` are used.
import { mkdir, symlink } from "node:fs/promises";
import { join, relative } from "node:path";
import { loadEvidence, type SupportRecord } from "@open-pets/support";
import { checkoutRoot, evidenceRoot } from "@open-pets/tooling/checkout";
import { PreconditionError } from "@open-pets/tooling/program";
import { runCommand } from "@open-pets/tooling/run-command";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import { execa } from "execa";
import { z } from "zod";
import type { ScenarioRun } from "../runner/result.ts";
import type { CliContext } from "./pi-matrix.ts";

export interface TaggedHarness {
  tag: string;
  /** The repository that contains `tag`. */
  repository: string;
  /** The directory into which `tag` is cloned. */
  cloneDirectory: string;
}

/** The fields of `--json` that every version of the harness prints. */
const reportSchema = z.object({
  runs: z.tuple([
    z.object({
      record: z.object({ recordedAt: z.string() }),
      failures: z.array(
        z.object({
          name: z.string(),
          problems: z.array(z.object({ message: z.string(), detail: z.string().optional() })),
          after: z.string().optional(),
          expected: z.array(z.string()),
          observed: z.array(z.string()),
          piOutput: z.string(),
          trace: z.string().optional(),
        }),
      ),
    }),
  ]),
});

export async function checkOutHarness(
  { tag, repository, cloneDirectory }: TaggedHarness,
  signal: AbortSignal,
): Promise<void> {
  const { ok, output } = await runCommand(["git", "clone", "--quiet", "--branch", tag, repository, cloneDirectory], {
    cwd: repository,
    signal,
  });
  if (!ok)
    throw new PreconditionError(`The git tag ${tag} cannot be checked out. Run \`git fetch --tags\`.\n${output}`);
  // The symlinks share the Pi cache, and keep traces after the clone is deleted.
  await mkdir(join(cloneDirectory, ".tools"));
  for (const name of ["pi", "traces"]) {
    await mkdir(join(repository, ".tools", name), { recursive: true });
    await symlink(join(repository, ".tools", name), join(cloneDirectory, ".tools", name), "junction");
  }
}

/** `args` must select one Pi. Returns the record written in the clone, and the failed and flaky scenarios. */
export async function runTaggedHarness(
  { tag, repository, cloneDirectory }: TaggedHarness,
  args: string[],
  { signal, progress }: CliContext,
): Promise<{ record: SupportRecord; scenarioRuns: ScenarioRun[] }> {
  const subprocess = execa(process.execPath, [join(cloneDirectory, "scripts", "pi-smoke.mjs"), ...args, "--json"], {
    // Only the parent process writes the job summary.
    env: { GITHUB_STEP_SUMMARY: "" },
    stdin: "ignore",
    reject: false,
    cancelSignal: signal,
    forceKillAfterDelay: 30_000,
  });
  for await (const line of subprocess.iterable({ from: "stderr" })) progress.print(sanitizeForTerminal(line));
  const { exitCode, stdout } = await subprocess;
  signal.throwIfAborted();
  // A crash also exits with 1, but prints no report.
  if ((exitCode !== 0 && exitCode !== 1) || stdout === "") {
    throw new PreconditionError(`The harness of ${tag} could not run; see above.`);
  }

  const [{ record: reportedRecord, failures }] = reportSchema.parse(JSON.parse(stdout)).runs;
  const { records } = await loadEvidence(join(cloneDirectory, relative(checkoutRoot, evidenceRoot)));
  // Matched by `recordedAt`, because the clone also contains the records that were committed at the tag.
  const record = records.find(({ recordedAt }) => recordedAt === reportedRecord.recordedAt);
  if (record === undefined) throw new PreconditionError(`The harness of ${tag} wrote no record of this run.`);
  const scenarioRuns = failures.flatMap(({ name, trace, ...diagnosis }) =>
    record.scenarios
      .filter((result) => result.name === name)
      .map((result) => ({
        result,
        diagnosis: { ...diagnosis, trace: trace?.replace(cloneDirectory, () => repository) },
      })),
  );
  return { record, scenarioRuns };
}
