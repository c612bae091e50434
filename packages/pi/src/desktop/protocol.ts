// The desktop app's requests and responses, and the interface that its local and remote transports share.
import type { Reaction } from "../reactions.ts";
import type { Speech } from "../speech/phrases.ts";

export type PetRequest =
  | { method: "pet.react"; params: { reaction: Reaction; leaseId?: string } }
  | { method: "pet.say"; params: { message: Speech; reaction?: Reaction; leaseId?: string } };

/** `lease.acquire` omits the process id, which confines the pet, can raise a notification on macOS, and is invalid from WSL. */
export type DesktopRequest =
  | PetRequest
  | { method: "status" | "pets.list"; params: { reaction?: never } }
  | { method: "lease.acquire"; params: { requestedPetId?: string; reaction?: never } }
  | { method: "lease.heartbeat" | "lease.release"; params: { leaseId: string; reaction?: never } };

/** No app is running, as far as this process can tell. */
const absenceCodes = ["not_running", "stale_discovery", "malformed", "no_client", "invalid_remote_config"] as const;
/** The app may have applied the request. */
const uncertainCodes = ["no_response", "invalid_response"] as const;

export const failureCodes = [
  ...absenceCodes,
  ...uncertainCodes,
  "discovery_timeout",
  "connect_failed",
  "token_refused",
  "unauthorized",
  "forbidden",
  "rate_limited",
  "refused",
  "old_app",
  "lease_lost",
] as const;
/** Why a request failed. Only this code is propagated, because an error's message can contain a path. */
export type FailureCode = (typeof failureCodes)[number];

export const isAppAbsent = (failure: string | undefined): boolean => absenceCodes.some((code) => code === failure);
export const isDeliveryUncertain = (failure: string | undefined): boolean =>
  uncertainCodes.some((code) => code === failure);

export type DesktopResponse =
  { result: Record<string, unknown>; failure?: never } | { failure: FailureCode; result?: never };

/** With bubbles switched off, the app drops the speech but applies its reaction. */
export const isShownResponse = ({ result }: DesktopResponse): boolean =>
  result !== undefined && (result.shown !== false || result.reason === "disabled");

export type SendRequest = (request: DesktopRequest) => Promise<DesktopResponse>;

export const requestTimeoutMs = 2000;

export interface Transport {
  /** A remote desktop has a rate limit, and neither leases nor a list of pets. */
  readonly isRemote: boolean;
  /** Returns a hash that is the same in all processes that use this desktop. */
  getDesktopId(): Promise<string>;
  /** Returns a hash that changes with each start of the app, if it is known. */
  getAppInstance(): string | undefined;
  /** Forgets the cached endpoint, token and `getAppInstance`. */
  invalidateDiscovery(): void;
  /** Starts to read the endpoint and token. Until `expiresAt`, `send` awaits that read and `invalidateDiscovery` keeps it. */
  prefetchDiscovery(expiresAt: number): void;
  /** Updates `getAppInstance`. Returns `undefined` if it does not try. */
  refresh(): Promise<unknown> | undefined;
  /** Never rejects. `signal` ends the wait before `requestTimeoutMs`. */
  send(request: DesktopRequest, signal?: AbortSignal): Promise<DesktopResponse>;
}
