import { exec, execFile } from "node:child_process";
import { cp, mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { linkDependencies } from "./link-dependencies.ts";

const packageDirectory = resolve(import.meta.dirname, "..");

describe("the tarball", { timeout: 120_000 }, () => {
  let buildDirectory: string;
  let packResult: { files: { path: string }[] };

  async function runCommand(command: string) {
    const PATH = `${join(packageDirectory, "node_modules", ".bin")}${delimiter}${process.env.PATH}`;
    return (await promisify(exec)(command, { cwd: buildDirectory, env: { ...process.env, PATH } })).stdout;
  }

  // Builds in a copy, so that the checkout is not modified.
  beforeAll(async () => {
    buildDirectory = await realpath(await mkdtemp(join(tmpdir(), "openpets-pack-")));
    const excludedPaths = ["node_modules", "dist"].map((name) => join(packageDirectory, name));
    await cp(packageDirectory, buildDirectory, { recursive: true, filter: (path) => !excludedPaths.includes(path) });
    await linkDependencies(buildDirectory);
    await runCommand("tsdown");
    [packResult] = Object.values(JSON.parse(await runCommand("npm pack --dry-run --json")));
    return () => rm(buildDirectory, { recursive: true });
  }, 120_000);

  it("contains only built JavaScript, declarations, the manifest, three documents and an image", () => {
    expect(packResult.files.map(({ path }) => path).sort()).toEqual([
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "dist/client.js",
      "dist/commands.js",
      "dist/core.js",
      "dist/edit.js",
      "dist/extension.d.ts",
      "dist/extension.js",
      "dist/index.d.ts",
      "dist/index.js",
      "dist/openpets.js",
      "dist/parse.js",
      "dist/session.js",
      "dist/shell.js",
      "gallery.png",
      "package.json",
    ]);
  });

  it("has an extension.js without static imports or build paths", async () => {
    const code = await readFile(join(buildDirectory, "dist", "extension.js"), "utf8");
    expect(code).not.toMatch(/^import /m);
    expect(code).not.toContain(buildDirectory);
    expect(code).not.toContain(packageDirectory);
  });

  it("has a pi.image that is the CDN address of a packed PNG under 20 kB", async () => {
    const { name, pi } = JSON.parse(await readFile(join(buildDirectory, "package.json"), "utf8"));
    expect(pi.image).toBe(`https://cdn.jsdelivr.net/npm/${name}/gallery.png`);
    const image = await readFile(join(buildDirectory, "gallery.png"));
    expect(image.toString("latin1", 1, 4)).toBe("PNG");
    expect(image.length).toBeLessThan(20_000);
  });

  it("bundles valibot, with its license", async () => {
    const code = await readFile(join(buildDirectory, "dist", "core.js"), "utf8");
    expect(code).not.toContain('from "valibot"');
    expect(code).toMatch(/Includes parts of Valibot.*Copyright.*Permission is hereby granted/s);
  });

  it("exports only the factory from both entry points", async () => {
    const importEntry = (name) => import(pathToFileURL(join(buildDirectory, "dist", name)).href);
    const extension = await importEntry("extension.js");
    expect({ ...extension }).toEqual({ default: expect.any(Function) });
    expect({ ...(await importEntry("index.js")) }).toEqual({ ...extension });
  });

  it("loads the client after a failed import", async () => {
    // The hook simulates Node caching a failed package resolution for the lifetime of the process.
    const script = `
      import { loadClient } from ${JSON.stringify(pathToFileURL(join(packageDirectory, "src/desktop/load-client.ts")).href)};
      import { registerHooks } from "node:module";
      registerHooks({ resolve(specifier, context, next) {
        if (specifier === "@open-pets/client") throw new Error("Cached resolution failure");
        return next(specifier, context);
      } });
      console.log(typeof (await loadClient()).validateDiscovery);`;
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script]);
    expect(stdout.trim()).toBe("function");
  });

  it("passes publint and attw", async () => {
    // Either tool exits with a non-zero code on a problem, which rejects the promise.
    await expect(runCommand("npm run check:tarball")).resolves.toMatch(/All good.*node16 \(from ESM\)/s);
  });
});
