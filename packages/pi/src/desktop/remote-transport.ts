// Reaches the remote service of an app on another machine, as configured by the `OPENPETS_REMOTE_*` variables.
import { BlockList, isIPv4 } from "node:net";
import { stripQuotes } from "../settings/values.ts";
import { computeShortHash } from "../system/hash.ts";
import { exchangeMessage } from "./exchange.ts";
import type { Transport } from "./protocol.ts";

export type RemoteEnvVar = `OPENPETS_REMOTE_${"ENDPOINT" | "TOKEN" | "CLIENT_ID"}`;
export type RemoteConfig =
  | { endpoint: { host: string; port: number }; token: string; clientId?: string; invalidEnvVar?: never }
  | { invalidEnvVar: RemoteEnvVar };

/** The transport is not encrypted, so the token must not leave a loopback, private, link-local or shared (CGNAT) network. */
const allowedSubnets = [
  ["127.0.0.0", 8],
  ["10.0.0.0", 8],
  ["172.16.0.0", 12],
  ["192.168.0.0", 16],
  ["169.254.0.0", 16],
  ["100.64.0.0", 10],
] as const;

function parseEndpoint(text: string): { host: string; port: number } | undefined {
  const [, host = "", port = ""] = /^tcp:\/\/([\d.]+):([1-9]\d{0,4})$/.exec(text) ?? [];
  const allowList = new BlockList();
  for (const [network, prefixLength] of allowedSubnets) allowList.addSubnet(network, prefixLength);
  return isIPv4(host) && allowList.check(host) && Number(port) <= 65_535 ? { host, port: Number(port) } : undefined;
}

/** Returns `undefined` if all three variables are unset or blank. */
export function parseRemoteConfig(env: NodeJS.ProcessEnv): RemoteConfig | undefined {
  const readEnvVar = (name: RemoteEnvVar): string => stripQuotes(env[name] ?? "");
  const endpointText = readEnvVar("OPENPETS_REMOTE_ENDPOINT");
  const token = readEnvVar("OPENPETS_REMOTE_TOKEN");
  const clientId = readEnvVar("OPENPETS_REMOTE_CLIENT_ID");
  if (!endpointText && !token && !clientId) return undefined;
  const endpoint = parseEndpoint(endpointText);
  if (!endpoint) return { invalidEnvVar: "OPENPETS_REMOTE_ENDPOINT" };
  if (!/^[\w-]{43,256}$/.test(token)) return { invalidEnvVar: "OPENPETS_REMOTE_TOKEN" };
  if (!/^[\w-]{0,120}$/.test(clientId)) return { invalidEnvVar: "OPENPETS_REMOTE_CLIENT_ID" };
  return { endpoint, token, clientId: clientId || undefined };
}

export function createRemoteTransport(config: RemoteConfig): Transport {
  return {
    isRemote: true,
    // It covers the token, so that no session sends with another's.
    getDesktopId: async () => computeShortHash(JSON.stringify(config)),
    getAppInstance: () => undefined,
    invalidateDiscovery() {},
    prefetchDiscovery() {},
    refresh: () => undefined,
    async send(request, signal) {
      if (config.invalidEnvVar) return { failure: "invalid_remote_config" };
      const { endpoint, token, clientId } = config;
      const envelope = { protocol: "openpets-remote", token, clientId, ...request };
      return exchangeMessage(endpoint, envelope, { signal, noListenerFailure: "connect_failed" });
    },
  };
}
