import type { CheckResult, Problem } from "../results.ts";
import { needsBranchCheck, verifyChangesets, verifyCleanTree } from "./checkout-checks.ts";
import type { GateInput } from "./input.ts";
import { verifyRecords } from "./records-check.ts";
import { verifyDependencies, verifyDistTag, verifyRegistry, verifyVersion } from "./registry-checks.ts";
import { verifyRepository } from "./repository-check.ts";
import { verifyTarball } from "./tarball-check.ts";

interface Check {
  name: string;
  verify(input: GateInput): Iterable<Problem>;
  /** Defaults to true. A check that does not apply is not listed. */
  isApplicable?(input: GateInput): boolean;
}

const isUpload = ({ isConfirmation }: GateInput): boolean => !isConfirmation;

const checks: Check[] = [
  { name: "branch", verify: ({ branchProblems }) => branchProblems, isApplicable: needsBranchCheck },
  { name: "clean tree", verify: verifyCleanTree },
  { name: "changesets", verify: verifyChangesets, isApplicable: isUpload },
  { name: "records", verify: verifyRecords },
  { name: "tarball", verify: verifyTarball },
  { name: "dependencies", verify: verifyDependencies },
  { name: "version", verify: verifyVersion },
  { name: "dist-tag", verify: verifyDistTag, isApplicable: isUpload },
  { name: "registry", verify: verifyRegistry, isApplicable: isUpload },
  {
    name: "repository",
    verify: verifyRepository,
    isApplicable: (input) => isUpload(input) && input.repositoryIdentity.urls.length > 0,
  },
];

/** Runs every check, even after one fails. `verifySuite` takes minutes, so it runs separately, once these pass. */
export function runGate(input: GateInput): CheckResult[] {
  return checks
    .filter(({ isApplicable }) => isApplicable?.(input) ?? true)
    .map(({ name, verify }) => ({ name, problems: [...verify(input)] }));
}
