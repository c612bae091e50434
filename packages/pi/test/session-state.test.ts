import { expect, it } from "vitest";
import { getStatus, initialClaim, updateClaim } from "../src/state/session-state.ts";

it("a task keeps its start time through its runs, and ranks by its last prompt", () => {
  const role = { reactions: "all", isSubAgent: false, hasUI: true };
  const started = updateClaim(initialClaim, { currentReaction: "thinking", isSettled: false, promptCount: 1 }, 100);
  const settled = updateClaim(started, { currentReaction: "working", isSettled: true, promptCount: 1 }, 200);
  const prompted = updateClaim(settled, { currentReaction: "thinking", isSettled: false, promptCount: 2 }, 300);
  expect(getStatus(settled, role)).toMatchObject({ rank: "sub_agent", sinceAt: 100 });
  expect(getStatus(prompted, role)).toMatchObject({ rank: "busy", sinceAt: 300, claimId: started.claimId + 1 });
  expect(prompted).toMatchObject({ runStartedAt: 100 });
});
