import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { packClient, packSourceDependencies } from "@open-pets/tooling/dependencies";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { startRegistry } from "@open-pets/tooling/registry";
import { afterAll, beforeAll, onTestFinished } from "vitest";

export const createErrorResponse = (status, error = "injected fault") => ({ status, body: JSON.stringify({ error }) });

/** An "upload" is any write of a packument, so a deprecation is one too. */
function getRequestKind({ method, url }) {
  if (method === "POST") return "token-exchange";
  if (method !== "GET") return url.includes("/dist-tags/") ? "dist-tag" : "upload";
  if (url.endsWith(".tgz")) return "download";
  return url.endsWith("?install-check") ? "install-check" : "lookup";
}

/**
 * Starts a loopback proxy for `upstreamUrl`. If `interceptRequest(request, forward)` returns a response,
 * it replaces the upstream's. `storedNames` lists the package of each upload that the upstream accepted.
 */
async function startProxy(upstreamUrl) {
  const proxy = { url: "", interceptRequest: undefined, requests: [], storedNames: [] };
  const server = createServer(async (incomingMessage, response) => {
    const { method, url, headers } = incomingMessage;
    const body = method === "PUT" ? await buffer(incomingMessage) : undefined;
    const kind = getRequestKind(incomingMessage);
    const request = { kind, method, name: decodeURIComponent(url.slice(1).split("?")[0]), headers };
    proxy.requests.push(request);
    const forwardRequest = async () => {
      const upstreamResponse = await fetch(upstreamUrl + url.slice(1), {
        method,
        body,
        headers: body ? { "content-type": "application/json" } : {},
      });
      if (kind === "upload" && upstreamResponse.ok) proxy.storedNames.push(request.name);
      if (url.endsWith(".tgz")) return { status: upstreamResponse.status, body: await upstreamResponse.bytes() };
      // npm 12 downloads a tarball only from the origin that served its packument.
      return {
        status: upstreamResponse.status,
        body: (await upstreamResponse.text()).replaceAll(upstreamUrl, proxy.url),
      };
    };
    const reply = (await proxy.interceptRequest?.(request, forwardRequest)) ?? (await forwardRequest());
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers }).end(reply.body);
  });
  const listener = await listenOnLoopback(server);
  onTestFinished(() => listener[Symbol.dispose]());
  proxy.url = `http://${listener.address}/`;
  return proxy;
}

/** Registers hooks that start and stop one Verdaccio instance for the test file. */
export function useSharedRegistry() {
  let registry: Awaited<ReturnType<typeof startRegistry>>;
  beforeAll(async () => {
    registry = await startRegistry([
      await packClient(new AbortController().signal),
      ...(await packSourceDependencies(new AbortController().signal)),
    ]);
  });
  afterAll(() => registry[Symbol.asyncDispose]());
  const fetchPackument = async (name) => (await fetch(registry.url + name.replace("/", "%2f"))).json();
  return {
    getUrl: () => registry.url,
    startProxy: () => startProxy(registry.url),
    /** Adds a placeholder version and tags it `latest`, without the release script. */
    addVersion: (name, version, integrity) =>
      registry.add({ manifest: { name, version }, integrity, bytes: Buffer.from("-") }),
    fetchPackument,
    fetchDistTags: async (name) => (await fetchPackument(name))["dist-tags"],
  };
}
