import { isReleased } from "../gate/input.ts";
import { createPoll } from "../registry-context.ts";
import { formatStepResult, indentLines } from "../report.ts";
import { exitCodes } from "../results.ts";
import type { Ui } from "../ui.ts";
import { completeRelease, promotePackage } from "./promote.ts";
import { verifyInstallInPi } from "./prove.ts";
import { recordRelease } from "./receipt.ts";
import { uploadPackage, waitForPackage } from "./stage.ts";
import type { ReleaseContext, Step } from "./step.ts";

export interface Phase {
  heading: string;
  runStep: Step;
  /** Printed after a failure in this phase. */
  failureNote: string;
}

const notPromotedNote = "No package was promoted.";

/**
 * The writes form two bursts with no wait inside, the uploads and then the dist-tags, because npm can skip the passkey
 * prompt for five minutes after an approval.
 */
export const releasePhases: Phase[] = [
  { heading: "Stage", runStep: uploadPackage, failureNote: notPromotedNote },
  { heading: "Download", runStep: waitForPackage, failureNote: notPromotedNote },
  { heading: "Prove", runStep: verifyInstallInPi, failureNote: notPromotedNote },
  { heading: "Promote", runStep: promotePackage, failureNote: "The later packages were not promoted." },
  { heading: "Record", runStep: completeRelease, failureNote: "The later packages have no receipt yet." },
];

export const confirmationPhases: Phase[] = [
  { heading: "Prove", runStep: verifyInstallInPi, failureNote: "No receipt was written." },
  { heading: "Record", runStep: recordRelease, failureNote: "No receipt was written." },
];

/** Runs each phase on every unreleased candidate, in publish order, up to the first failure. Returns the exit code. */
export async function runPhases(phases: Phase[], context: ReleaseContext, ui: Ui): Promise<number> {
  const { gateInput } = context;
  const candidates = gateInput.candidates.filter((candidate) => !isReleased(gateInput, candidate));
  for (const { heading, runStep, failureNote } of phases) {
    const poll = createPoll(context);
    const lines: string[] = [];
    try {
      for (const candidate of candidates) {
        const result = await runStep(candidate, context, poll);
        if (result.kind === "done" && result.notes.length === 0) continue;
        lines.push(...indentLines(formatStepResult(candidate.id, result)));
        if (result.kind === "done") continue;
        lines.push("", failureNote);
        return exitCodes[result.kind];
      }
    } finally {
      // Also after Ctrl-C, so that the user sees what was written.
      if (lines.length > 0) ui.printLines([heading, ...lines]);
    }
  }
  return exitCodes.done;
}
