// Reaches the app on this machine, through the endpoint and token in its discovery file.
import type { NetConnectOpts } from "node:net";
import { resolve } from "node:path";
import { getEnvPath } from "../settings/resolve.ts";
import { isNotFoundError, readTextFile, resolveExistingPrefix } from "../system/files.ts";
import { computeShortHash } from "../system/hash.ts";
import { coalesceReads } from "../system/mutex.ts";
import { withTimeout } from "../system/timers.ts";
import { exchangeMessage } from "./exchange.ts";
import { type Client, loadClient } from "./load-client.ts";
import {
  type DesktopRequest,
  type DesktopResponse,
  type FailureCode,
  requestTimeoutMs,
  type Transport,
} from "./protocol.ts";

type Discovery = { endpoint: NetConnectOpts; token: string; failure?: never };

/** Two consecutive reads slower than this start a cooldown of ten times the last read's duration. */
const slowReadThresholdMs = 1000;
const maxDiscoveryBytes = 16 * 1024;

export function createLocalTransport(): Transport {
  let location: { client: Client; path: string } | undefined;
  let discovery: Discovery | undefined;
  let appInstance: string | undefined;
  let cooldownEndsAt = 0;
  let slowReadCount = 0;
  let prefetch: { read: Promise<unknown>; expiresAt: number } | undefined;

  const getPrefetch = (): Promise<unknown> | undefined =>
    prefetch && performance.now() < prefetch.expiresAt ? prefetch.read : undefined;

  async function locateDiscoveryFile(): Promise<typeof location> {
    const client = location?.client ?? (await loadClient().catch(() => undefined));
    location ??= client && {
      client,
      path: resolve(getEnvPath(process.env, "OPENPETS_DISCOVERY_FILE") ?? client.getDiscoveryFilePath()),
    };
    return location;
  }

  // The client's own reader is synchronous, and would block Pi for seconds on a slow mount.
  const readDiscovery = coalesceReads(async (): Promise<Discovery | { failure: FailureCode }> => {
    const { client, path } = (await locateDiscoveryFile()) ?? {};
    if (!client || !path) return { failure: "no_client" };
    const startedAt = performance.now();
    cooldownEndsAt = Number.POSITIVE_INFINITY;
    try {
      const { endpoint, token } = client.validateDiscovery(JSON.parse(await readTextFile(path, maxDiscoveryBytes)));
      discovery = { endpoint: client.parseIpcEndpoint(endpoint), token };
      appInstance = computeShortHash(token);
      return discovery;
    } catch (error) {
      discovery = undefined;
      return { failure: isNotFoundError(error) ? "not_running" : "malformed" };
    } finally {
      const durationMs = performance.now() - startedAt;
      // A single slow read may be caused by CPU load or a suspended process.
      slowReadCount = durationMs > slowReadThresholdMs ? slowReadCount + 1 : 0;
      cooldownEndsAt = slowReadCount > 1 ? startedAt + 11 * durationMs : 0;
    }
  });

  const sendOnce = (
    { endpoint, token }: Discovery,
    request: DesktopRequest,
    signal?: AbortSignal,
  ): Promise<DesktopResponse> =>
    exchangeMessage(endpoint, { token, ...request }, { signal, noListenerFailure: "stale_discovery" });

  return {
    isRemote: false,
    async getDesktopId() {
      const path = (await locateDiscoveryFile())?.path ?? "";
      return computeShortHash(path && (await resolveExistingPrefix(path)));
    },
    getAppInstance: () => appInstance,
    invalidateDiscovery() {
      if (!getPrefetch()) discovery = appInstance = undefined;
    },
    prefetchDiscovery(expiresAt) {
      discovery = appInstance = undefined;
      prefetch = { read: readDiscovery(), expiresAt };
    },
    // Node cannot exit while a read is pending, so a slow file is read seldom.
    refresh: () => (performance.now() >= cooldownEndsAt ? readDiscovery() : undefined),
    async send(request, signal) {
      const prefetchRead = getPrefetch();
      if (prefetchRead) await withTimeout(prefetchRead, requestTimeoutMs);
      // `status` must also report an error in the discovery file.
      const cached = request.method === "status" ? undefined : discovery;
      const response = cached && (await sendOnce(cached, request, signal));
      if (response && !response.failure) return response;
      // The app may have restarted since the discovery file was read.
      const pendingRead = readDiscovery();
      if (response && response.failure !== "stale_discovery" && response.failure !== "token_refused") return response;
      const current = (await withTimeout(pendingRead, requestTimeoutMs)) ?? { failure: "discovery_timeout" };
      if (current.failure) return current;
      const isUnchanged = JSON.stringify(current) === JSON.stringify(cached);
      return response && isUnchanged ? response : sendOnce(current, request, signal);
    },
  };
}
