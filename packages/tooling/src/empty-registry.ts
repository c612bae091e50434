import { createServer } from "node:http";
import { listenOnLoopback } from "./loopback.ts";

export interface EmptyRegistry extends Disposable {
  url: string;
  /** Sends every request of pnpm to `url`, including those for a registry that the workspace's configuration names. */
  proxyEnv: Record<string, string>;
}

/** Starts a loopback server that responds to every request with 404, both as a registry and as an HTTP proxy. */
export async function startEmptyRegistry(): Promise<EmptyRegistry> {
  const server = createServer((_request, response) => response.writeHead(404).end("{}"));
  // pnpm 11 opens a tunnel even for an http URL. Each tunnel ends at this server, regardless of its target.
  server.on("connect", (_request, socket) => {
    socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    server.emit("connection", socket);
  });
  const listener = await listenOnLoopback(server);
  const url = `http://${listener.address}/`;
  // A TLS handshake in a tunnel always fails, and pnpm would retry it for 70 s.
  const proxyEnv = { pnpm_config_proxy: url, pnpm_config_https_proxy: url, pnpm_config_fetch_retries: "0" };
  return { url, proxyEnv, [Symbol.dispose]: listener[Symbol.dispose] };
}
