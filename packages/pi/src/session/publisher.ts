// Publishes one session's state to the coordinator, but never before its settings for the current run are known.
import { eventLifetimeMs } from "../coordinator/arbitration.ts";
import type { SessionDetails, SessionEvent, SessionState } from "../coordinator/schema.ts";
import { leaseLifetimeMs } from "../desktop/lease.ts";
import { requestTimeoutMs } from "../desktop/protocol.ts";
import { errorPhrases, getLabelPhrase } from "../speech/phrases.ts";
import {
  type ClaimSource,
  getEventReaction,
  getStatus,
  initialClaim,
  type PublishOptions,
  updateClaim,
} from "../state/session-state.ts";
import type { TransientEvent } from "../state/throttle.ts";
import { createRandomId } from "../system/ids.ts";
import { createTimer } from "../system/timers.ts";
import { getOpenParent, type SessionContext } from "./context.ts";
import type { LiveSettings } from "./live-settings.ts";
import { createPetSelector, type PetSelector } from "./pet-selector.ts";
import { createSettingsWarner } from "./settings-warning.ts";

export interface Publisher {
  readonly sessionId: string;
  readonly petSelector: PetSelector;
  /** A session that leaves its idle state, or is prompted, reads its settings first. */
  update(display: ClaimSource, event: TransientEvent | undefined): void;
  reloadSettings(): Promise<void>;
  /** Resolves when the last `update` has been published. */
  waitForPublication(): Promise<unknown>;
  /** Makes the next `update` publish the session as closed, until it is used again. */
  markExiting(): void;
  hasPetSelection(): boolean;
  /** Whether the session holds a lease, or is about to. */
  needsLease(): boolean;
  /** Publishes that the session has ended. With `keepsPet`, its lease stays for the next session, so that the pet does not blink. */
  close(keepsPet: boolean): void;
}

export function createPublisher(context: SessionContext, settings: LiveSettings, onPublish: () => void): Publisher {
  const {
    host,
    objects,
    parent,
    services: { coordinator },
  } = context;
  const sessionId = createRandomId();
  const petSelector = createPetSelector(sessionId, context);
  const unsubscribe = coordinator.subscribe({
    onSnapshot: () => (petSelector.updatePoolPet() ? publishState() : exportSettings()),
    getDetails,
  });
  const showSettingsWarning = createSettingsWarner(host);
  let idleState: Pick<SessionDetails, "lastOutcome" | "sinceAt"> = { sinceAt: performance.now() };
  let claim = initialClaim;
  let pendingEvent: { event: TransientEvent; occurredAt: number } | undefined;
  let pendingReload: Promise<void> | undefined;
  let publishedState: SessionState | undefined;
  let isExiting = false;
  let isClosed = false;

  function exportSettings(): void {
    if (publishedState && !getOpenParent(context))
      settings.exportToEnv(petSelector.getSlot()?.lease?.petId ?? "default");
  }

  function getDetails(): SessionDetails | undefined {
    if (!publishedState?.isOpen || host.isDisposed()) return undefined;
    const { reaction, askedAt, runStartedAt } = claim;
    return {
      id: sessionId,
      directory: host.cwd,
      name: host.getName(),
      tmuxPane: process.env.TMUX_PANE,
      isSubAgent: settings.getCurrent()?.isSubAgent ?? false,
      ...(reaction ? { reaction, sinceAt: (reaction === "waiting" && askedAt) || runStartedAt } : idleState),
    };
  }

  function takeEvent(options: PublishOptions, { pet, promptCount }: SessionState): SessionEvent | undefined {
    const { event, occurredAt = 0 } = pendingEvent ?? {};
    const reaction =
      event && getEventReaction(event, options, occurredAt - (claim.firstPromptedAt ?? claim.runStartedAt));
    pendingEvent = undefined;
    const label = settings.getCurrent()?.values.label;
    const times = { runStartedAt: claim.runStartedAt, occurredAt, expiresAt: occurredAt + eventLifetimeMs };
    return (
      reaction && {
        id: createRandomId(),
        sessionId,
        promptCount,
        reaction,
        labelPhrase: getLabelPhrase(label, reaction),
        pet,
        ...times,
      }
    );
  }

  function publishState(): void {
    const current = settings.getCurrent();
    if (!current || pendingReload || isClosed) return;
    const { reactions, pet, label, errorSpeech, minRunSeconds } = current.values;
    const options = { reactions, minRunSeconds, isSubAgent: current.isSubAgent, hasUI: host.hasUI };
    const status = getStatus(claim, options);
    if (status?.reaction === "waiting") status.labelPhrase = getLabelPhrase(label, status.reaction);
    if (status?.reaction === "error" && errorSpeech === "on") {
      status.errorSpeech = errorPhrases[Math.floor(Math.random() * errorPhrases.length)];
    }
    // A shell command such as `pi -p "/openpets status"` opens no pet.
    const needsPet = reactions !== "off" && (host.hasUI || claim.hasBeenActive);
    publishedState = {
      id: sessionId,
      mode: host.mode,
      reactions,
      reactionsSource: current.sourceLayers.reactions.source,
      isOpen: (host.hasUI && !isExiting) || claim.reaction !== undefined,
      promptCount: claim.promptCount,
      activity: claim.reaction && (claim.reaction === "waiting" ? "waiting" : "busy"),
      pet: petSelector.select(needsPet ? pet : "default"),
      status,
    };
    coordinator.publishSession(publishedState, takeEvent(options, publishedState));
    if (!parent) objects.removePlaceholder?.();
    exportSettings();
    onPublish();
  }

  function reloadSettings(): Promise<void> {
    const reload = settings.reload(publishState).then(() => {
      if (pendingReload === reload) pendingReload = undefined;
      publishState();
    });
    pendingReload = reload;
    return reload;
  }

  function publishPlaceholder(state: SessionState): void {
    const placeholder = { ...state, id: createRandomId() };
    const timer = createTimer();
    coordinator.publishSession(placeholder);
    objects.removePlaceholder?.();
    objects.removePlaceholder = () => {
      objects.removePlaceholder = undefined;
      timer.clear();
      coordinator.removeSession(placeholder.id);
    };
    timer.schedule(leaseLifetimeMs, () => {
      // A leader that leaves with its last session sends nothing more, so the lease is released first.
      coordinator.publishSession({ ...placeholder, pet: undefined });
      void coordinator
        .callLeader({ name: "flush" }, requestTimeoutMs)
        .then(() => coordinator.removeSession(placeholder.id));
    });
  }

  return {
    sessionId,
    petSelector,
    update(display, event) {
      const wasIdle = claim.reaction === undefined;
      const isPrompted = display.promptCount !== claim.promptCount;
      const now = performance.now();
      claim = updateClaim(claim, display, now);
      if (claim.reaction) isExiting = false;
      pendingEvent = event ? { event, occurredAt: now } : claim.reaction ? undefined : pendingEvent;
      // A dialog outside a run also ends in `idle`, which must not replace the last task's outcome.
      const isTaskEnd = event !== "greeting" && (event !== "idle" || claim.firstPromptedAt !== undefined);
      if (event && isTaskEnd) idleState = { lastOutcome: event, sinceAt: now };
      if (!wasIdle && !isPrompted) return publishState();
      if (wasIdle) petSelector.startAttempt();
      reloadSettings()
        .then(() => (isClosed ? undefined : showSettingsWarning(settings.getCurrent())))
        .catch(() => context.services.log.write("internal_error", "session"));
    },
    reloadSettings() {
      isExiting = false;
      // During a run, a pet that has become available would take the run away from the default pet.
      if (claim.reaction === undefined) petSelector.startAttempt();
      return reloadSettings();
    },
    async waitForPublication() {
      while (pendingReload) await pendingReload;
    },
    markExiting() {
      isExiting = true;
    },
    hasPetSelection: () => publishedState?.pet !== undefined,
    needsLease: () => publishedState?.pet !== undefined && !petSelector.getSlot()?.fallback,
    close(keepsPet) {
      isClosed = true;
      unsubscribe();
      if (!publishedState) return;
      const closedState = { ...publishedState, isOpen: false, status: undefined };
      if (keepsPet) publishPlaceholder(closedState);
      coordinator.publishSession({ ...closedState, pet: undefined });
    },
  };
}
