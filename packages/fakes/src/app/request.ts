// The OpenPets app's request validation. It follows the app's rules and shares no code with the extension, so that
// tests detect a mismatch between the two.
import type { OpenPetsReaction } from "@open-pets/client";
import { z } from "zod";
import type { Profile } from "./profile.ts";

export type ErrorCode =
  | "invalid_request"
  | "invalid_version"
  | "invalid_token"
  | "unknown_method"
  | "invalid_params"
  | "unknown_lease"
  | "internal_error"
  | "unauthorized"
  | "forbidden"
  | "rate_limited";

export type Reply =
  | { id: string; ok: true; result: object }
  | { id: string | null; ok: false; error: { code: ErrorCode; message: string } };

export function createErrorReply(id: string | null, code: ErrorCode): Reply {
  return { id, ok: false, error: { code, message: `Request rejected: ${code}.` } };
}

export const reactions = [
  "idle",
  "thinking",
  "working",
  "editing",
  "running",
  "testing",
  "waiting",
  "waving",
  "success",
  "error",
  "celebrating",
] as const satisfies OpenPetsReaction[];

const reaction = z.enum(reactions);
const leaseId = z.string().min(1).max(120);
const requestedPetId = z
  .string()
  .trim()
  .refine((id) => Buffer.byteLength(id) <= 128 && !/[\p{Cc}/\\]/u.test(id))
  .transform((id) => id || undefined);

/** The parameters that the local and the remote protocol share. */
export const contentSchemas = {
  "pet.react": z.object({ reaction }),
  "pet.say": z.object({
    // `length` counts UTF-16 units, as the app does.
    message: z
      .string()
      .trim()
      .refine(({ length }) => length >= 1 && length <= 140),
    reaction: reaction.optional(),
  }),
};

export function hasForbiddenMessage(params: object, { forbiddenMessagePatterns }: Profile): boolean {
  return "message" in params && forbiddenMessagePatterns.some((pattern) => pattern.test(String(params.message)));
}

const paramSchemas = {
  hello: z.object({}),
  status: z.object({ leaseId: leaseId.optional() }),
  "pets.list": z.object({}),
  "pet.react": contentSchemas["pet.react"].extend({ leaseId: leaseId.optional() }),
  "pet.say": contentSchemas["pet.say"].extend({ leaseId: leaseId.optional() }),
  "lease.acquire": z.object({
    requestedPetId: requestedPetId.optional(),
    clientPid: z.number().optional(),
    sessionNonce: z.string().optional(),
  }),
  "lease.heartbeat": z.object({ leaseId }),
  "lease.release": z.object({ leaseId }),
};

type Method = keyof typeof paramSchemas;
export type Params<M extends Method> = z.infer<(typeof paramSchemas)[M]>;
export type Request = { [M in Method]: { id: string; method: M; params: Params<M> } }[Method];

const isMethod = (name: unknown): name is Method => typeof name === "string" && Object.hasOwn(paramSchemas, name);

const envelopeSchema = z.looseObject({ id: z.string().min(1).max(120) });

/** Returns `undefined` unless `line` is a JSON object of at most `maxBytes` with a valid `id`. */
export function parseEnvelope(line: string, maxBytes: number): z.infer<typeof envelopeSchema> | undefined {
  try {
    return Buffer.byteLength(line) > maxBytes ? undefined : envelopeSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Parses `line` and checks it against `token`. Returns the request, or an error reply. */
export function parseRequest(line: string, token: string, profile: Profile): Request | Reply {
  const envelope = parseEnvelope(line, profile.maxRequestBytes);
  if (envelope === undefined) return createErrorReply(null, "invalid_request");
  const { id, method } = envelope;
  if (envelope.version !== 1) return createErrorReply(null, "invalid_version");
  if (envelope.token !== token) return createErrorReply(null, "invalid_token");
  if (!isMethod(method)) return createErrorReply(null, "unknown_method");
  const params = paramSchemas[method].safeParse(envelope.params ?? {}).data;
  if (params === undefined || hasForbiddenMessage(params, profile)) return createErrorReply(id, "invalid_params");
  return { id, method, params } as Request;
}
