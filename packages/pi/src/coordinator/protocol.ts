// The messages between a follower and the leader: one JSON object per line.
import * as v from "valibot";
import {
  countSchema,
  failureSchema,
  idSchema,
  petSelectionSchema,
  reactionSchema,
  sessionDetailsSchema,
  sessionEventSchema,
  sessionStateSchema,
  snapshotSchema,
  speechSchema,
  timeSchema,
} from "./schema.ts";

/** Increment it with any incompatible change. Sessions with different versions each act alone. */
export const protocolVersion = 1;

const callSchema = v.variant("name", [
  /** Completes when nothing is due. */
  v.object({ name: v.literal("flush") }),
  v.object({ name: v.literal("listSessions") }),
  v.object({ name: v.literal("describeSessions") }),
  /** Lets a slot whose pet the user closed acquire it again. */
  v.object({ name: v.literal("reopenPet"), slotKey: idSchema }),
  v.object({ name: v.literal("query"), method: v.picklist(["status", "pets.list"]) }),
  /** The user's own reaction or speech. */
  v.object({
    name: v.literal("show"),
    sessionId: idSchema,
    pet: v.optional(petSelectionSchema),
    reaction: v.optional(reactionSchema),
    speech: v.optional(speechSchema),
  }),
]);
export type Call = v.InferOutput<typeof callSchema>;
export type ShowCall = Call & { name: "show" };

const sessionSummarySchema = v.object({
  pid: countSchema,
  state: sessionStateSchema,
  /** Empty for the default pet, and absent while its slot is unresolved. */
  petId: v.optional(idSchema),
  isUnresponsive: v.boolean(),
  isFollowed: v.boolean(),
});
export type SessionSummary = v.InferOutput<typeof sessionSummarySchema>;

const callResultSchema = v.object({
  sessions: v.optional(v.array(sessionSummarySchema)),
  details: v.optional(v.array(sessionDetailsSchema)),
  /** How many leaders, current or replaced, still listen but do not run. */
  suspendedLeaderCount: v.optional(countSchema),
  response: v.optional(
    v.union([v.object({ failure: failureSchema }), v.object({ result: v.record(v.string(), v.unknown()) })]),
  ),
});
export type CallResult = v.InferOutput<typeof callResultSchema>;

export const followerMessageSchema = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    version: v.literal(protocolVersion),
    processId: idSchema,
    pid: countSchema,
    /** The last one that this process received or made. */
    snapshot: v.optional(snapshotSchema),
    /** Whether `snapshot` describes requests that this process sent while it acted alone. */
    actedAlone: v.boolean(),
    /** When this process last sent a reaction or speech, if its previous role was the leader's. */
    lastUpdateAt: v.optional(timeSchema),
  }),
  /** Replaces all sessions of the process. `events` are repeated until they are acknowledged. */
  v.object({ type: v.literal("state"), sessions: v.array(sessionStateSchema), events: v.array(sessionEventSchema) }),
  v.object({ type: v.literal("ping") }),
  v.object({ type: v.literal("call"), id: countSchema, call: callSchema }),
  /** The reply to `describe`. */
  v.object({ type: v.literal("description"), id: countSchema, details: v.array(sessionDetailsSchema) }),
  /** The follower has given up on this leader, and is replacing it. */
  v.object({ type: v.literal("resign") }),
]);
export type FollowerMessage = v.InferOutput<typeof followerMessageSchema>;
export type Hello = FollowerMessage & { type: "hello" };

export const leaderMessageSchema = v.variant("type", [
  /** One for each message but `hello` and `resign`. */
  v.object({ type: v.literal("ack"), eventIds: v.array(idSchema) }),
  v.object({ type: v.literal("snapshot"), snapshot: snapshotSchema }),
  v.object({ type: v.literal("result"), id: countSchema, result: callResultSchema }),
  /** Asks for a `ping`. */
  v.object({ type: v.literal("probe") }),
  v.object({ type: v.literal("describe"), id: countSchema }),
  /** The reply to an invalid message, as from another protocol version. */
  v.object({ type: v.literal("reject"), expectedVersion: countSchema }),
]);
export type LeaderMessage = v.InferOutput<typeof leaderMessageSchema>;

/** Returns a JSON replacer and reviver that converts each field whose name ends in `At` between a time and its age at `now`. */
function createAgeConverter(now: number): (key: string, value: unknown) => unknown {
  return (key, value) => (typeof value === "number" && key.endsWith("At") ? now - value : value);
}

/** Returns one line. Times become ages, because processes share no monotonic clock and the wall clock can be set. */
export function encodeMessage(message: object, now: number): string {
  return `${JSON.stringify(message, createAgeConverter(now))}\n`;
}

/** Returns `undefined` if `line` is not a valid message of `schema`. Never throws. */
export function decodeMessage<Message>(
  schema: v.GenericSchema<unknown, Message>,
  line: string,
  now: number,
): Message | undefined {
  try {
    return v.parse(schema, JSON.parse(line, createAgeConverter(now)), { abortEarly: true });
  } catch {
    return undefined;
  }
}
