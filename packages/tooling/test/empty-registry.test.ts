import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startEmptyRegistry } from "../src/empty-registry.ts";
import { createIsolatedEnv } from "../src/isolated-env.ts";
import { listenOnLoopback } from "../src/loopback.ts";
import { runCommand } from "../src/run-command.ts";
import { createTempDirectory } from "../src/temp-directory.ts";

async function startOtherRegistry() {
  const onConnection = vi.fn();
  return { ...(await listenOnLoopback(createServer().on("connection", onConnection))), onConnection };
}

test("a request through a CONNECT tunnel, as pnpm 11 sends it, gets 404 and does not reach its target", async () => {
  using registry = await startEmptyRegistry();
  using otherRegistry = await startOtherRegistry();
  const connectRequest = request(registry.url, { method: "CONNECT", path: otherRegistry.address }).end();
  const [connectResponse, socket] = await once(connectRequest, "connect");
  expect(connectResponse.statusCode).toBe(200);
  const lookup = request(`http://${otherRegistry.address}/a`, { createConnection: () => socket }).end();
  const [response] = await once(lookup, "response");
  expect(response.statusCode).toBe(404);
  expect(otherRegistry.onConnection).not.toHaveBeenCalled();
});

test("pnpm fails without retries on an https registry that the workspace names, and does not reach it", async () => {
  using registry = await startEmptyRegistry();
  using otherRegistry = await startOtherRegistry();
  await using workspace = await createTempDirectory("workspace-");
  const otherUrl = `https://${otherRegistry.address}/`;
  await writeFile(join(workspace.path, "pnpm-workspace.yaml"), `registries:\n  "@a": ${otherUrl}\n`);
  const { ok, output } = await runCommand(["pnpm", "info", "@a/b", "--json"], {
    cwd: workspace.path,
    env: { ...createIsolatedEnv(workspace.path, registry.url), ...registry.proxyEnv },
    signal: new AbortController().signal,
  });
  expect(ok).toBe(false);
  expect(output).toContain(otherUrl);
  expect(otherRegistry.onConnection).not.toHaveBeenCalled();
}, 30_000);
