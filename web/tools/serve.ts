import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface StaticServer extends AsyncDisposable {
  origin: string;
}

/** Serves `directory` as static files on an ephemeral loopback port. */
export async function serveDirectory(directory: string): Promise<StaticServer> {
  const server = createServer(sirv(directory, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
