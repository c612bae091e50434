// The greetings and outcomes that the leader has yet to show.
import type { DeliveryState, SessionEvent } from "./schema.ts";

type QueueState = Pick<DeliveryState, "events" | "recentEventIds">;

export interface EventQueue {
  list(): SessionEvent[];
  /** Ignores an event that this leader or its predecessor has received before. */
  add(event: SessionEvent): void;
  /** Adds back an event that was removed, but not shown. It goes first, so that its backoff holds back the others too. */
  restore(event: SessionEvent): void;
  remove(predicate: (event: SessionEvent) => boolean): void;
  /** Replaces each event with the result of `revalidate`, or removes it if that is `undefined`. */
  update(revalidate: (event: SessionEvent) => SessionEvent | undefined): void;
  getState(): QueueState;
  adoptState(state: Partial<QueueState>): void;
}

const maxRecentEventCount = 16;

export function createEventQueue(): EventQueue {
  let events: SessionEvent[] = [];
  let recentEventIds: string[] = [];

  return {
    list: () => events,
    add(event) {
      if (recentEventIds.includes(event.id)) return;
      recentEventIds = [...recentEventIds, event.id].slice(-maxRecentEventCount);
      events = [...events, event];
    },
    restore(event) {
      events = [event, ...events];
    },
    remove(predicate) {
      events = events.filter((event) => !predicate(event));
    },
    update(revalidate) {
      events = events.flatMap((event) => revalidate(event) ?? []);
    },
    getState: () => ({ events, recentEventIds }),
    adoptState(state) {
      events = [...(state.events ?? []), ...events.filter(({ id }) => !state.recentEventIds?.includes(id))];
      recentEventIds = [...(state.recentEventIds ?? []), ...recentEventIds].slice(-maxRecentEventCount);
    },
  };
}
