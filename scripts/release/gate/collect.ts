import { describeCurrentSuite } from "@open-pets/harness";
import { findRepositoryIdentity } from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import type { Candidate } from "../candidates.ts";
import type { Repository } from "../git.ts";
import type { RegistryTarget } from "../target.ts";
import { type GateInput, lookUpPackages } from "./input.ts";

type CollectedFields = Omit<
  GateInput,
  | "isRehearsal"
  | "isConfirmation"
  | "commit"
  | "branchProblems"
  | "pendingChangesets"
  | "evidence"
  | "hasExplicitDistTag"
>;

/** Collects the gate's input from git, the harness and the registry, which is the same in every mode. */
export async function collectGateInput(
  candidates: Candidate[],
  repository: Repository,
  { npm, npmConfig, registry, receiptRegistry }: RegistryTarget,
): Promise<CollectedFields> {
  return {
    candidates,
    changedPaths: await repository.listChangedPaths(),
    gitTags: await repository.listTags(),
    repositoryIdentity: findRepositoryIdentity(checkoutRoot),
    currentSuite: describeCurrentSuite(),
    registry,
    receiptRegistry,
    npmConfig,
    lookups: await lookUpPackages(npm, candidates),
  };
}
