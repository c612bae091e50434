import { once } from "node:events";
import { Server as HttpServer } from "node:http";
import type { AddressInfo, Server } from "node:net";

/** Listens on a free loopback port. Disposal closes `server` without waiting for open connections. */
export async function listenOnLoopback(server: Server): Promise<{ address: string } & Disposable> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]() {
      server.close();
      if (server instanceof HttpServer) server.closeAllConnections();
    },
  };
}
