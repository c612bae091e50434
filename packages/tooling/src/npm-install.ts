import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PreconditionError } from "./program.ts";
import { runCommand } from "./run-command.ts";

/** Installs the dependencies of `manifest` into `directory` from the user's registry. Runs no install script. */
export async function runNpmInstall(
  directory: string,
  manifest: object,
  signal: AbortSignal,
  failureMessage: string,
): Promise<void> {
  await writeFile(join(directory, "package.json"), JSON.stringify(manifest));
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  const { ok, output } = await runCommand(["npm", "install", ...flags], { cwd: directory, signal, timeoutMs: 600_000 });
  if (!ok) throw new PreconditionError(`${failureMessage}\n${output}`);
}
