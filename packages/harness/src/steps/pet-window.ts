import type { FakeApp } from "@open-pets/fakes/app";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import { createActionFactory, requireExtension, type Step } from "../step.ts";

type WindowEvent = FakeApp["windowEvents"][number];

/** Exceeds the 15 s after which a lease expires without a heartbeat. */
const leaseObservationMs = 16_000;

/** Index into `app.windowEvents` of the first event that no step has consumed. */
const nextEventIndexes = new WeakMap<ScenarioContext, number>();

const formatTransition = (petId: string, isOpen: boolean): string =>
  `the window of ${petId} ${isOpen ? "opened" : "closed"}`;

const formatEvent = (event: WindowEvent): string => formatTransition(event.pet, event.open);

const getNextEvent = (context: ScenarioContext): WindowEvent | undefined =>
  context.desktop.app.windowEvents[nextEventIndexes.get(context) ?? 0];

function createTransitionStep(petId: string, isOpen: boolean): Step {
  const expected = formatTransition(petId, isOpen);
  return {
    needsExtension: true,
    async run(context) {
      const condition = `${isOpen ? "opening" : "closing"} of the window of ${petId}`;
      const actual = formatEvent(
        await context.waitUntil(condition, () => getNextEvent(context), { failOnExit: "never" }),
      );
      nextEventIndexes.set(context, (nextEventIndexes.get(context) ?? 0) + 1);
      if (actual !== expected) throw new ScenarioAssertionError(`expected that ${expected}, but ${actual}`);
    },
  };
}

function assertNoPendingEvent(context: ScenarioContext): void {
  const event = getNextEvent(context);
  if (event) throw new ScenarioAssertionError(`expected no window event, but ${formatEvent(event)}`);
}

/** The windows of leased pets. Events are consumed in order, so an unexpected close and reopen fails the scenario. */
export const petWindow = {
  expectOpened: (petId: string): Step => createTransitionStep(petId, true),
  expectClosed: (petId: string): Step => createTransitionStep(petId, false),

  /** Does not wait, so the lease must have been released rather than left to expire. */
  expectAlreadyClosed: (petId: string): Step => ({
    needsExtension: true,
    run(context) {
      if (!getNextEvent(context)) throw new ScenarioAssertionError(`the window of ${petId} is still open`);
      return createTransitionStep(petId, false).run(context);
    },
  }),

  expectNoChange: (): Step => ({ needsExtension: true, run: assertNoPendingEvent }),

  /** For windows that change together, in any order. */
  expectAll: (transition: "opened" | "closed", ...petIds: string[]): Step => ({
    needsExtension: true,
    async run(context) {
      for (const remainingIds = new Set(petIds); remainingIds.size > 0;) {
        const { pet } = await context.waitUntil("window event", () => getNextEvent(context), { failOnExit: "never" });
        const [firstId = pet] = remainingIds;
        await createTransitionStep(remainingIds.delete(pet) ? pet : firstId, transition === "opened").run(context);
      }
    },
  }),

  /** Asserts the number of unexpired leases, of which a repeated acquire would leave several. */
  expectLeaseCount: (expectedCount: number): Step => ({
    needsExtension: true,
    run({ desktop }) {
      const leaseCount = desktop.app.leases.length;
      if (leaseCount !== expectedCount)
        throw new ScenarioAssertionError(`the app has ${leaseCount} leases, expected ${expectedCount}`);
    },
  }),

  expectLeaseRenewal: (petId: string): Step =>
    requireExtension(
      createActionFactory("user")("leaves Pi idle for longer than a lease lasts", async (context) => {
        const isLeased = (): boolean => context.desktop.app.leases.some((lease) => lease.pet.id === petId);
        if (await context.waitUntil("lease end", () => !isLeased(), { maxWaitMs: leaseObservationMs }))
          throw new ScenarioAssertionError(`the lease on ${petId} ended within ${leaseObservationMs} ms`);
        assertNoPendingEvent(context);
      }),
    ),
};
