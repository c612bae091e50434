// Plans the requests that bring each pet up to date, and records their results.
import {
  type DesktopRequest,
  type DesktopResponse,
  isAppAbsent,
  isShownResponse,
  type PetRequest,
} from "../desktop/protocol.ts";
import { distantFuture } from "../system/time.ts";
import { revalidateEvent } from "./arbitration.ts";
import { type Backoff, extendBackoff, getRetryTime, isRetryable, type RetryReason } from "./backoff.ts";
import { createEventQueue } from "./event-queue.ts";
import { createOperationLoop, type Operation, type OperationLoopOptions } from "./operation-loop.ts";
import { createPhraseSelector } from "./phrase-selector.ts";
import type { ShowCall } from "./protocol.ts";
import { describeManualRequest, markResponse, markUncertain, planUpdate, type Update } from "./reconciler.ts";
import type { DeliveryState, Display, PetSelection, SessionEvent, SessionState } from "./schema.ts";
import { createSender, type SenderOptions } from "./sender.ts";
import { createSlotTable, type Route, type SlotTable } from "./slots.ts";

export interface Dispatcher {
  readonly slots: Pick<SlotTable, "getRoute" | "reopen" | "listUndoablePetIds">;
  getState(): DeliveryState;
  /** Returns when this leader last sent a reaction or speech. */
  getLastUpdateTime(): number | undefined;
  /** Merges what an earlier leader knew. */
  adoptState(state: Partial<DeliveryState>): void;
  addEvent(event: SessionEvent): void;
  /** Plans again, after the current tick. */
  scheduleDispatch(): void;
  /** Resolves when no operation is due. */
  flush(): Promise<void>;
  /** Sends a request that changes nothing on the desktop, outside the loop. */
  query(method: "status" | "pets.list"): Promise<DesktopResponse>;
  show(call: ShowCall): Promise<DesktopResponse>;
  /** Makes the remaining requests fit before the exit deadline. */
  prepareExit(): void;
  close(): void;
}

export interface DispatcherOptions extends SenderOptions, Pick<OperationLoopOptions, "verifyTerm"> {
  /** Returns `undefined` while a new leader waits for its followers. */
  getSessions(): SessionState[] | undefined;
  /** Called when `getState()` may have changed. */
  onChange(): void;
  /** Called for an event whose request `close` aborted before it was written. */
  onEventAborted(event: SessionEvent): void;
}

interface ManualRequest {
  call: ShowCall;
  respond(response: DesktopResponse): void;
  isRetry?: boolean;
}

export function createDispatcher(options: DispatcherOptions): Dispatcher {
  const { transport, getSessions, onChange, onEventAborted } = options;
  const sender = createSender(options);
  const displays = new Map<string, Display>();
  const backoffs = new Map<string, Backoff>();
  const manualRequests = new Set<ManualRequest>();
  const loop = createOperationLoop({ ...options, planOperations, onIdle: onChange });
  const events = createEventQueue();
  const phrases = createPhraseSelector(transport.isRemote);
  let appInstance: string | undefined;
  let lastUpdateAt: number | undefined;
  let isClosed = false;

  const getDisplay = (petId: string): Display => displays.get(petId) ?? { petId, needsClear: false };
  const slots = createSlotTable({
    sendRequest,
    getDisplay,
    onPetLost(petId, needsClear) {
      if (needsClear) displays.set(petId, { petId, needsClear });
      else displays.delete(petId);
      backoffs.delete(petId);
    },
    onAcquireFailure(key, failure) {
      if (isAppAbsent(failure)) events.remove(({ pet }) => pet?.slotKey === key);
      for (const request of manualRequests) if (request.call.pet?.slotKey === key) request.respond({ failure });
    },
  });

  /** A restarted app has no lease and no pose. */
  function detectRestart(): void {
    const currentInstance = transport.getAppInstance() ?? appInstance;
    if (appInstance !== undefined && currentInstance !== appInstance) {
      for (const table of [displays, backoffs, slots]) table.clear();
    }
    appInstance = currentInstance;
  }

  async function sendRequest(request: DesktopRequest, isFinal?: boolean): Promise<DesktopResponse> {
    const response = await sender.sendRequest(request, isFinal);
    detectRestart();
    return response;
  }

  /** Sends `update` to one pet and records the result. Returns the response, and why it was not shown, if it was not. */
  async function deliverUpdate(
    { petId, slot }: Route,
    update: Pick<Update, "delivery" | "speech" | "errorSpeech">,
  ): Promise<{ response: DesktopResponse; reason?: RetryReason }> {
    const { delivery } = update;
    const { phrase, recordResponse } = phrases.select(petId, update);
    const before = getDisplay(petId);
    const pending = markUncertain(before, delivery);
    const params = { reaction: delivery.reaction, leaseId: slot?.lease?.leaseId };
    const request = phrase
      ? { method: "pet.say", params: { message: phrase, ...params } }
      : { method: "pet.react", params };
    const sentAt = performance.now();
    lastUpdateAt = sentAt;
    displays.set(petId, pending);
    const responding = sendRequest(request as PetRequest, delivery.kind !== "status" && delivery.kind !== "greeting");
    // Followers learn of the request before the app does, so that a successor never repeats an outcome.
    onChange();
    const response = await responding;

    const isShown = isShownResponse(response);
    // A restart resets the display during the request, which may then have reached the new app.
    const isReset = displays.get(petId) !== pending;
    displays.set(petId, markResponse(isReset ? getDisplay(petId) : before, delivery, response, sentAt));
    if (isShown) backoffs.delete(petId);
    if (recordResponse(response)) return { response, reason: "speech_rejected" };

    const isDismissed = response.result?.reason === "dismissed";
    if (!slot?.lease || (!isDismissed && response.failure !== "lease_lost")) {
      return { response, reason: isShown ? undefined : (response.failure ?? "not_shown") };
    }
    slots.dropLease(slot.key, isDismissed);
    if (isDismissed) await sendRequest({ method: "lease.release", params: { leaseId: slot.lease.leaseId } });
    return { response: { failure: "lease_lost" }, reason: "lease_lost" };
  }

  async function runUpdate(route: Route, update: Update): Promise<void> {
    const { event } = update;
    events.remove(({ id }) => id === event?.id);
    const { reason } = await deliverUpdate(route, update);
    if (!reason) return;
    if (isClosed && event && reason === "connect_failed") return onEventAborted(event);
    backoffs.set(route.petId, extendBackoff(backoffs.get(route.petId), update, reason, performance.now()));
    if (event && isRetryable(event, reason, getDisplay(route.petId))) events.restore(event);
  }

  async function runManualRequest(route: Route, request: ManualRequest, sessions: SessionState[]): Promise<void> {
    const { response, reason } = await deliverUpdate(route, describeManualRequest(request.call, sessions));
    if ((reason === "lease_lost" || reason === "speech_rejected") && !request.isRetry) request.isRetry = true;
    else request.respond(response);
  }

  function planPet(petId: string, allSessions: SessionState[]): Operation[] {
    const isOnPet = ({ pet }: { pet?: PetSelection }): boolean => slots.getRoute(pet)?.petId === petId;
    const sessions = allSessions.filter(isOnPet);
    const display = getDisplay(petId);
    const now = performance.now();
    events.update((event) => (isOnPet(event) ? revalidateEvent(event, sessions, display, now) : event));
    const route = slots.findRoute(petId);
    if (!route) return [];

    const request = [...manualRequests].find(({ call }) => isOnPet(call));
    if (request) return [{ dueAt: now, run: () => runManualRequest(route, request, sessions) }];
    const update = planUpdate(display, sessions, events.list().filter(isOnPet));
    if (!update) return [];
    const retryAt = getRetryTime(backoffs.get(petId), update);
    const dueAt = Math.max(update.dueAt, retryAt, sender.getAllowedTime(update.priority));
    return [{ dueAt, isRetry: dueAt === retryAt, isEvent: Boolean(update.event), run: () => runUpdate(route, update) }];
  }

  function planOperations(): Operation[] | undefined {
    const sessions = getSessions();
    if (isClosed || !sessions) return undefined;
    detectRestart();
    const now = performance.now();
    events.remove(({ expiresAt = distantFuture }) => now >= expiresAt);
    const eventCount = events.list().length;
    const requesters = [...sessions, ...events.list(), ...[...manualRequests].map(({ call }) => call)];
    const isIdle = !sessions.some(({ status }) => status);
    const leaseOperations = slots.planOperations(
      requesters.flatMap(({ pet }) => pet ?? []),
      isIdle,
    );
    const petIds = new Set(["", ...slots.list().flatMap(({ lease }) => lease?.petId ?? [])]);
    const petOperations = [...petIds].flatMap((petId) => planPet(petId, sessions));
    // The lease operations were planned for events that `planPet` has since dropped.
    if (events.list().length !== eventCount) return planOperations();
    const expiries = events
      .list()
      .flatMap(({ expiresAt }) => (expiresAt ? { dueAt: expiresAt, run: async () => {} } : []));
    return [...leaseOperations, ...petOperations, ...expiries];
  }

  const isRateLimited = (): boolean => sender.getAllowedTime("essential") > performance.now();

  return {
    slots,
    scheduleDispatch: loop.schedule,
    getState: () => ({
      appInstance,
      ...sender.getState(),
      displays: [...displays.values()],
      slots: slots.list(),
      ...events.getState(),
      bubbles: phrases.getBubbles(),
    }),
    adoptState(state) {
      for (const display of state.displays ?? []) {
        displays.set(display.petId, {
          ...display,
          needsClear: display.needsClear || getDisplay(display.petId).needsClear,
        });
      }
      sender.adoptState(state);
      slots.adopt(state.slots ?? []);
      events.adoptState(state);
      if (state.bubbles) phrases.adoptBubbles(state.bubbles);
      appInstance = state.appInstance ?? appInstance;
    },
    getLastUpdateTime: () => lastUpdateAt,
    addEvent: events.add,
    flush: loop.flush,
    async query(method) {
      if (isRateLimited()) return { failure: "rate_limited" };
      const response = await sender.sendQuery(method);
      loop.schedule();
      return response;
    },
    async show(call) {
      if (isRateLimited()) return { failure: "rate_limited" };
      return new Promise((resolve) => {
        const request: ManualRequest = {
          call,
          respond(response) {
            manualRequests.delete(request);
            resolve(response);
          },
        };
        manualRequests.add(request);
        loop.schedule();
      });
    },
    prepareExit() {
      for (const [petId, { reason }] of backoffs) if (reason !== "rate_limited") backoffs.delete(petId);
      sender.applyExitTimeout();
      loop.schedule();
    },
    close() {
      isClosed = true;
      loop.clearTimer();
      sender.close();
    },
  };
}
