import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Pet } from "./pets.ts";
import type { Profile } from "./profile.ts";
import { contentSchemas, createErrorReply, hasForbiddenMessage, parseEnvelope, type Reply } from "./request.ts";
import type { DisplayContent } from "./screen.ts";

export const maxRemoteRequestBytes = 4 * 1024;
const maxConnectionsPerWindow = 30;
const rateLimitWindowMs = 60_000;

export type RemoteScope = "status" | "react" | "say";

export interface RemoteClient {
  id: string;
  token: string;
  scopes: RemoteScope[];
}

/** The result of the local `status` method, without `appVersion`. */
export interface Status extends Record<string, unknown> {
  defaultPet: Pet;
}

/** The part of the app that the remote service uses. */
interface RemoteHost {
  now(): number;
  getProfile(): Profile;
  getStatus(): Status;
  /** Returns whether the default pet displayed `content`. */
  showContent(content: DisplayContent): boolean;
}

const methods = {
  status: { scope: "status", schema: z.strictObject({}).default({}) },
  "pet.react": { scope: "react", schema: contentSchemas["pet.react"].strict() },
  "pet.say": { scope: "say", schema: contentSchemas["pet.say"].strict() },
} as const;

const isMethod = (name: unknown): name is keyof typeof methods =>
  typeof name === "string" && Object.hasOwn(methods, name);

const credentialsSchema = z.object({
  token: z.string().regex(/^[\w-]{43,256}$/),
  clientId: z
    .string()
    .regex(/^[\w-]{1,120}$/)
    .optional(),
});

/** In-memory model of the app's remote service. All connections count as coming from one address. */
export class RemoteService {
  /** The paired clients. Remove one to simulate its revocation. */
  clients: RemoteClient[] = [];

  readonly #host: RemoteHost;
  #rateWindow: { endsAt: number; connectionCount: number } | undefined;

  constructor(host: RemoteHost) {
    this.#host = host;
  }

  /** The app grants `status` and `react` to every client; only `say` is optional there. */
  pairClient(scopes: RemoteScope[] = ["status", "react", "say"]): RemoteClient {
    const client = { id: randomBytes(16).toString("hex"), token: randomBytes(32).toString("base64url"), scopes };
    this.clients.push(client);
    return client;
  }

  /** Simulates one connection that sends `line`. */
  handleRequest(line: string): Reply {
    return this.admitConnection() ?? this.handleAdmittedRequest(line);
  }

  /** Counts a connection in a fixed window that starts at the first. Returns the error reply if it exceeds the limit. */
  admitConnection(): Reply | undefined {
    const now = this.#host.now();
    if (this.#rateWindow === undefined || now >= this.#rateWindow.endsAt) {
      this.#rateWindow = { endsAt: now + rateLimitWindowMs, connectionCount: 0 };
    }
    const isLimited = ++this.#rateWindow.connectionCount > maxConnectionsPerWindow;
    return isLimited ? createErrorReply(null, "rate_limited") : undefined;
  }

  resetRateLimit(): void {
    this.#rateWindow = undefined;
  }

  /** Answers the request of a connection that `admitConnection` has counted. */
  handleAdmittedRequest(line: string): Reply {
    // The limit includes the line terminator.
    const envelope = parseEnvelope(line, maxRemoteRequestBytes - 1);
    if (envelope?.protocol !== "openpets-remote") return createErrorReply(null, "invalid_request");
    if (envelope.version !== 1) return createErrorReply(null, "invalid_version");
    const credentials = credentialsSchema.safeParse(envelope).data;
    if (credentials === undefined) return createErrorReply(null, "invalid_request");
    const { id, method } = envelope;
    if (!isMethod(method)) return createErrorReply(null, "unknown_method");

    const client = this.clients.find(({ token }) => token === credentials.token);
    if (client === undefined || client.id !== (credentials.clientId ?? client.id)) {
      return createErrorReply(id, "unauthorized");
    }
    const { scope, schema } = methods[method];
    if (!client.scopes.includes(scope)) return createErrorReply(id, "forbidden");
    const params: DisplayContent | undefined = schema.safeParse(envelope.params).data;
    if (params === undefined || hasForbiddenMessage(params, this.#host.getProfile())) {
      return createErrorReply(id, "invalid_params");
    }
    if (params.reaction && !client.scopes.includes("react")) return createErrorReply(id, "forbidden");

    const result =
      method === "status" ? this.#getStatus() : { shown: this.#host.showContent(params), reaction: params.reaction };
    return { id, ok: true, result };
  }

  #getStatus(): object {
    const status = this.#host.getStatus();
    const { id, builtIn, broken } = status.defaultPet;
    return { ...status, defaultPet: { id, builtIn, broken } };
  }
}
