import { z } from "zod";

const leaseId = z.string();

/** Every method and parameter that the extension may send. No pid: the app would confine the pet to its terminal. */
const allowedParams = {
  hello: {},
  status: { leaseId: leaseId.optional() },
  "pets.list": {},
  "pet.react": { reaction: z.string(), leaseId: leaseId.optional() },
  "pet.say": { message: z.string(), reaction: z.string().optional(), leaseId: leaseId.optional() },
  "lease.acquire": { requestedPetId: z.string().optional() },
  "lease.heartbeat": { leaseId },
  "lease.release": { leaseId },
};

/** The remote service has no leases and no pet list. */
const allowedRemoteParams = {
  status: {},
  "pet.react": { reaction: z.string() },
  "pet.say": { message: z.string(), reaction: z.string().optional() },
};

function createRequestSchema(paramsByMethod: Record<string, z.ZodRawShape>, envelope: z.ZodRawShape = {}): z.ZodType {
  return z.union(
    Object.entries(paramsByMethod).map(([method, params]) =>
      z.strictObject({
        ...envelope,
        id: z.uuid(),
        version: z.number(),
        token: z.string(),
        method: z.literal(method),
        params: z.strictObject(params).nullish(),
      }),
    ),
  );
}

const requestSchemas = {
  local: createRequestSchema(allowedParams),
  remote: createRequestSchema(allowedRemoteParams, {
    protocol: z.literal("openpets-remote"),
    clientId: z.string().optional(),
  }),
};

/** Whether a connection's `payload` is exactly one allowed request. The app ignores extra data, which could leak. */
export function isAllowedRequest(payload: string, service: keyof typeof requestSchemas = "local"): boolean {
  try {
    const request = JSON.parse(payload);
    // The round trip detects duplicate keys, of which `JSON.parse` keeps only the last.
    return requestSchemas[service].safeParse(request).success && `${JSON.stringify(request)}\n` === payload;
  } catch {
    return false;
  }
}
