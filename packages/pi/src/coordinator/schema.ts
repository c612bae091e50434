// The data that sessions share. Only `SessionDetails` has a field for a path, and none has one for a prompt or a token.
import * as v from "valibot";
import { failureCodes } from "../desktop/protocol.ts";
import { reactions } from "../reactions.ts";
import { reactionLevels } from "../settings/definitions.ts";
import { settingSources } from "../settings/resolve.ts";
import type { Speech } from "../speech/phrases.ts";
import { maxSpeechLength } from "../speech/rules.ts";

export const idSchema = v.pipe(v.string(), v.regex(/^[\w:.-]{0,160}$/));
/** A monotonic time of this process. The name of such a field must end in `At`: see `encodeMessage`. */
export const timeSchema = v.pipe(v.number(), v.finite());
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const reactionSchema = v.picklist(reactions.map(({ name }) => name));
export const speechSchema = v.custom<Speech>((text) => typeof text === "string" && text.length <= maxSpeechLength);
export const failureSchema = v.picklist(failureCodes);

/** In order of precedence. `quiet` is a run in quiet mode whose question was answered. */
export const ranks = ["waiting", "busy", "sub_agent", "quiet"] as const;

/** A lasting reaction, and the session's claim to the pet. */
const statusSchema = v.object({
  reaction: reactionSchema,
  rank: v.picklist(ranks),
  /** Changes with `sinceAt`. Times cannot be compared for that, because each transfer shifts them slightly. */
  claimId: countSchema,
  /** When the question opened, or else when the run started. */
  sinceAt: timeSchema,
  /** A phrase that names the session's label. */
  labelPhrase: v.optional(speechSchema),
  /** A fixed phrase for a tool error. */
  errorSpeech: v.optional(speechSchema),
});
export type Status = v.InferOutput<typeof statusSchema>;

/** A request for a pet other than the default one. */
export const petSelectionSchema = v.object({
  /** Sessions with the same key share one lease. */
  slotKey: idSchema,
  /** `pool`, or the result of `hashPetName`. */
  selector: idSchema,
  /** The pool pet that the slot last had. */
  previousPetId: v.optional(idSchema),
  /** Each new value makes a slot that has no lease try again. */
  attemptId: idSchema,
});
export type PetSelection = v.InferOutput<typeof petSelectionSchema>;

export const sessionStateSchema = v.object({
  id: idSchema,
  mode: v.picklist(["tui", "rpc", "json", "print"]),
  reactions: v.picklist(reactionLevels),
  reactionsSource: v.picklist(settingSources),
  /** Whether it has a UI or a run. A closed session can remain, to keep its lease for the next session. */
  isOpen: v.boolean(),
  /** A later prompt cancels the session's pending events. */
  promptCount: countSchema,
  /** What the session is doing, whatever `reactions` is. Absent while it is idle. */
  activity: v.optional(v.picklist(["busy", "waiting"])),
  pet: v.optional(petSelectionSchema),
  status: v.optional(statusSchema),
});
export type SessionState = v.InferOutput<typeof sessionStateSchema>;

/** What `/openpets sessions` lists. A process sends it only when that command runs. */
export const sessionDetailsSchema = v.object({
  id: idSchema,
  directory: v.string(),
  name: v.optional(v.string()),
  tmuxPane: v.optional(v.string()),
  isSubAgent: v.boolean(),
  /** What the session is doing, whatever its `reactions` setting is. */
  reaction: v.optional(reactionSchema),
  lastOutcome: v.optional(v.picklist(["success", "error", "idle"])),
  /** When its question opened, its run started, or it became idle. */
  sinceAt: timeSchema,
});
export type SessionDetails = v.InferOutput<typeof sessionDetailsSchema>;

/** A reaction that is shown once: a greeting or an outcome. It outlives its session. */
export const sessionEventSchema = v.object({
  id: idSchema,
  sessionId: idSchema,
  promptCount: countSchema,
  reaction: v.picklist(["waving", "success", "error"]),
  /** A phrase that names the session's label. */
  labelPhrase: v.optional(speechSchema),
  pet: v.optional(petSelectionSchema),
  runStartedAt: timeSchema,
  occurredAt: timeSchema,
  /** Absent while an `error` is deferred by another session's question. */
  expiresAt: v.optional(timeSchema),
});
export type SessionEvent = v.InferOutput<typeof sessionEventSchema>;

/** What was last delivered to one pet. */
const displaySchema = v.object({
  /** Empty for the default pet. */
  petId: idSchema,
  /** Whether the pet may still show a status, which only `idle` or an outcome ends. */
  needsClear: v.boolean(),
  /** Whether that status was only sent to a hidden pet, which applies requests but reports them as not shown. */
  isHiddenStatus: v.optional(v.boolean()),
  /** Absent if it is unknown what the pet shows. */
  last: v.optional(
    v.object({
      kind: v.picklist(["status", "outcome", "greeting", "manual", "clear"]),
      reaction: v.optional(reactionSchema),
      sentAt: timeSchema,
      sessionId: v.optional(idSchema),
      /** Of a status. */
      claimId: v.optional(countSchema),
      /** Of an outcome. */
      occurredAt: v.optional(timeSchema),
      labelPhrase: v.optional(speechSchema),
    }),
  ),
});
export type Display = v.InferOutput<typeof displaySchema>;

/** The state of one `PetSelection.slotKey`. With neither `lease` nor `fallback`, its pet is not known yet. */
const slotSchema = v.object({
  key: idSchema,
  /** `keepsPose` tells whether the pet's pose outlasts the lease. */
  lease: v.optional(v.object({ leaseId: idSchema, petId: idSchema, keepsPose: v.boolean() })),
  /** The attempts that `fallback` answers, so that a successor can tell a new one. */
  attemptIds: v.optional(v.array(idSchema)),
  /** Why the default pet is used instead. */
  fallback: v.optional(
    v.picklist([
      "is_default",
      "not_installed",
      "broken",
      "built_in",
      "closed",
      "no_free_pet",
      "old_app",
      "no_response",
    ]),
  ),
});
export type Slot = v.InferOutput<typeof slotSchema>;

/** What stays relevant for some seconds after the last session has exited. */
export const carryOverSchema = v.object({
  /** The requests that count toward the remote service's rate limit, oldest first. */
  requestLog: v.array(v.object({ sentAt: timeSchema })),
  /** The pets whose bubble may hold an automatic phrase. */
  bubbles: v.array(v.object({ petId: idSchema, endsAt: timeSchema })),
});
export type CarryOver = v.InferOutput<typeof carryOverSchema>;

/** What the dispatcher knows of the app. */
const deliveryStateSchema = v.object({
  /** Changes with each start of the app. */
  appInstance: v.optional(idSchema),
  /** Whether the last request found no app. */
  isAppUnreachable: v.boolean(),
  /** The methods that the remote service last refused for lack of a scope. */
  forbiddenMethods: v.array(idSchema),
  displays: v.array(displaySchema),
  slots: v.array(slotSchema),
  events: v.array(sessionEventSchema),
  /** Lets a leader ignore an event that its predecessor received but did not acknowledge. */
  recentEventIds: v.array(idSchema),
  ...carryOverSchema.entries,
});
export type DeliveryState = v.InferOutput<typeof deliveryStateSchema>;

/** All that a successor needs. The leader sends it to each follower whenever it changes. */
export const snapshotSchema = v.object({
  /** 0 if the leader acted alone or was replaced while unresponsive. */
  term: countSchema,
  /** The followers that have a status, which a successor waits for. */
  activeProcessIds: v.array(idSchema),
  /** The leader, if it has a status. A successor waits for it only if it is likely to run still. */
  activeLeaderId: v.optional(idSchema),
  delivery: deliveryStateSchema,
});
export type Snapshot = v.InferOutput<typeof snapshotSchema>;
