import { relative } from "node:path";
import { createReceipt, saveReceipt } from "@open-pets/support";
import { getCompletedSteps } from "../gate/input.ts";
import { createSuccess } from "../results.ts";
import type { Step } from "./step.ts";

/** Writes the receipt, then tags the commit, whose harness `pi-smoke.mjs --released` runs. */
export const recordRelease: Step = async (candidate, { gateInput, evidenceRoot, repository }) => {
  const { name, version, id, digest, tarball } = candidate;
  const { isRehearsal, commit, evidence, receiptRegistry } = gateInput;
  const completedSteps = getCompletedSteps(gateInput, candidate);
  const notes: string[] = [];
  if (!completedSteps.receipt) {
    const fields = { name, version, digest, integrity: tarball.integrity, registry: receiptRegistry };
    const receiptFile = await saveReceipt(evidenceRoot, createReceipt(evidence, fields));
    notes.push(`${isRehearsal ? "would write" : "wrote"} ${relative(evidenceRoot, receiptFile)}`);
  }
  if (!completedSteps.tag) {
    if (!isRehearsal) await repository.createTag(id, commit);
    notes.push(`${isRehearsal ? "would tag" : "tagged"} ${commit.slice(0, 12)} as ${id}`);
  }
  return createSuccess(...notes);
};
