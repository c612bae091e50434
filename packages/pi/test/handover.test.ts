import { expect, it, onTestFinished, vi } from "vitest";
import { createHandover } from "../src/coordinator/handover.ts";

it("a leader without a snapshot waits for the state of a connection that it has accepted", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const handover = createHandover({
    leadership: { term: 3, busyPetIds: [] },
    getExitDeadline() {},
    adoptState() {},
    onTimeout() {},
  });
  handover.receiveHello({ actedAlone: false }, true);
  handover.update(["own"], true);
  expect(handover.isPending()).toBe(true);
  handover.update(["own", "other"], false);
  expect(handover.isPending()).toBe(false);
});
