import { runSuiteOnTarball } from "@open-pets/harness";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import type { CheckResult } from "../results.ts";

/** Runs every scenario on the extension's tarball, because records are files and can be forged. */
export async function verifySuite(options: Parameters<typeof runSuiteOnTarball>[0]): Promise<CheckResult> {
  const { piVersion, results } = await runSuiteOnTarball(options);
  const passedResults = results.filter(({ result }) => result === "passed");
  const failedResults = results.filter(({ result }) => result === "failed");
  const flakyNames = passedResults.filter(({ flaky }) => flaky).map(({ name }) => name);
  const problems = failedResults.map(({ name, reason }) => ({
    message: `${name} fails: ${reason}`,
    fix: `diagnose it with \`zx scripts/pi-smoke.mjs --only ${name}\`, then fix it and record again`,
  }));
  if (passedResults.length + failedResults.length === 0) {
    problems.push({
      message: `No scenario applies to Pi ${piVersion}.`,
      fix: "restore packages/harness/src/scenarios",
    });
  }
  const flakySuffix = flakyNames.length > 0 ? `; only on a rerun: ${formatTruncatedList(flakyNames)}` : "";
  const detail = `${passedResults.length} of ${results.length} scenarios passed on this tarball in Pi ${piVersion}${flakySuffix}`;
  return { name: "suite", detail, problems };
}
