// Pi's terminal UI reports its own status (OSC 7501). That report shares no logic with the extension, so comparing
// the two detects any kind of work for which the extension sends no reaction.
import type { OpenPetsReaction } from "@open-pets/client";
import { isBusyReaction } from "@open-pets/fakes/protocol";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import { TerminalPi } from "../pi/terminal.ts";
import type { Step } from "../step.ts";

/** The pet may lag behind Pi's status: a dialog outside a run is shown after 2 s. */
const matchTimeoutMs = 5000;
const statusReportTimeoutMs = 200;

/**
 * Whether `lastReaction` is consistent with Pi's `status`. Unless `isOnlySession`, another session may have sent
 * `lastReaction`, so only the statuses `blocked` and `working` constrain it.
 */
export function matchesProgramStatus(
  status: string,
  lastReaction: OpenPetsReaction | undefined,
  isOnlySession: boolean,
): boolean {
  switch (status) {
    case "blocked":
      return lastReaction === "waiting";
    // Mid-run, the pet may also show a tool's error, or another session's outcome.
    case "working":
      return isBusyReaction(lastReaction) || lastReaction === "error" || (!isOnlySession && lastReaction === "success");
    // Pi reports `done` even if the last tool failed or the reply was truncated.
    case "done":
      return !isOnlySession || !isBusyReaction(lastReaction);
    case "error":
      return !isOnlySession || lastReaction === "error";
    case "idle":
      return (
        !isOnlySession || !(isBusyReaction(lastReaction) || lastReaction === "success" || lastReaction === "error")
      );
    default:
      return false;
  }
}

/** Returns a failure message for the first running terminal Pi whose status matches no pet's last reaction. */
function findMismatch(context: ScenarioContext): string | undefined {
  const lastReactionByPet = new Map(context.desktop.shown.map((event) => [event.pet, event.reaction]));
  const lastReactions = lastReactionByPet.size > 0 ? [...lastReactionByPet.values()] : [undefined];
  const runningInstances = context.instances.filter(({ pi }) => pi.exitStatus === undefined);
  const isOnlySession = context.model.requesterNames.size <= 1 && runningInstances.length === 1;
  for (const instance of runningInstances) {
    if (!(instance.pi instanceof TerminalPi) || instance.isSuspended) continue;
    const status = instance.pi.programStatus;
    if (status === undefined) continue;
    if (lastReactions.some((reaction) => matchesProgramStatus(status, reaction, isOnlySession))) continue;
    return `Pi reports that it is ${status}, but the pet shows ${lastReactions.join(" and ") || "nothing"}`;
  }
}

async function verifyMatch(context: ScenarioContext): Promise<void> {
  await context.waitUntil("status match", () => findMismatch(context) === undefined, { maxWaitMs: matchTimeoutMs });
  const mismatch = findMismatch(context);
  if (mismatch) throw new ScenarioAssertionError(mismatch);
}

export const programStatus = {
  expectMatch: (): Step => ({ needsExtension: true, run: verifyMatch }),

  /** Compares while a model request is pending, because the response may end the work before the next comparison. */
  expectMatchOnModelRequest: (): Step => ({
    needsExtension: true,
    async run(context) {
      await context.waitUntil("model request", () => context.model.hasPendingRequest(context.activePiName));
      // The status report and the model request arrive on separate channels, in either order.
      const isWorking = (): boolean =>
        context.instances.some(({ pi }) => pi instanceof TerminalPi && pi.programStatus === "working");
      await context.waitUntil("status working", isWorking, { maxWaitMs: statusReportTimeoutMs });
      await verifyMatch(context);
    },
  }),
};
