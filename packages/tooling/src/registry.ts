import type { Server } from "node:http";
import { join } from "node:path";
import { listenOnLoopback } from "./loopback.ts";
import { PreconditionError } from "./program.ts";
import type { Tarball } from "./tarball.ts";
import { createTempDirectory } from "./temp-directory.ts";

export type PublishableTarball = Pick<Tarball, "manifest" | "bytes" | "integrity">;

export interface LoopbackRegistry extends AsyncDisposable {
  /** Ends with a slash. */
  url: string;
  add(tarball: PublishableTarball): Promise<void>;
}

/** Starts a temporary in-process Verdaccio seeded with `packages`. It has no uplink and allows anonymous publishing. */
export async function startRegistry(packages: PublishableTarball[] = []): Promise<LoopbackRegistry> {
  await using stack = new AsyncDisposableStack();
  const directory = stack.use(await createTempDirectory("openpets-registry-")).path;
  // Imported lazily, because it takes almost a second to load and would slow down `--help`.
  const { runServer } = await import("verdaccio");
  const server: Server = await runServer({
    configPath: join(directory, "config.yaml"),
    self_path: join(directory, "config.yaml"),
    storage: join(directory, "storage"),
    uplinks: {},
    // The largest tarball that `readTarball` accepts, in base64.
    max_body_size: "350mb",
    packages: { "**": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", format: "json", level: "silent" },
  } as never);
  const url = `http://${stack.use(await listenOnLoopback(server)).address}/`;

  async function addPackage({ manifest, bytes, integrity }: PublishableTarball): Promise<void> {
    const { name, version } = manifest;
    const attachment = `${name.split("/").at(-1)}-${version}.tgz`;
    const response = await fetch(url + name.replace("/", "%2f"), {
      method: "PUT",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        name,
        "dist-tags": { latest: version },
        versions: { [version]: { ...manifest, dist: { integrity, tarball: `${url}${name}/-/${attachment}` } } },
        _attachments: { [attachment]: { data: bytes.toString("base64"), length: bytes.length } },
      }),
    });
    if (!response.ok)
      throw new PreconditionError(`The loopback registry rejected ${name}@${version}: ${await response.text()}`);
  }

  for (const tarball of packages) await addPackage(tarball);
  const resources = stack.move();
  return { url, add: addPackage, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}
