// An update followed by `/reload` runs new code in a process that still holds the previous build's objects.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { FakeDesktop } from "@open-pets/fakes/desktop";
import { createFakePi } from "@open-pets/fakes/pi";
import { build } from "tsdown";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import openPets from "../src/extension.ts";
import { sharedObjectsVersion } from "../src/process-state.ts";
import { linkDependencies } from "./link-dependencies.ts";
import { createTempDirectory } from "./temp-directory.ts";

vi.setConfig({ testTimeout: 60_000 });

const packageDirectory = resolve(import.meta.dirname, "..");
const stateKey = Symbol.for("@open-pets/pi/process");
const pollOptions = { timeout: 20_000 };

it("sharedObjectsVersion is the hash of the shared objects' types", async () => {
  const outDir = await createTempDirectory();
  await build({
    config: false,
    cwd: packageDirectory,
    entry: "src/process-state.ts",
    outDir,
    fixedExtension: false,
    // Unlike oxc, the compiler can infer the types of the schemas.
    dts: { emitDtsOnly: true },
    logLevel: "error",
  });
  const declarations = await readFile(join(outDir, "process-state.d.ts"), "utf8");
  // The bundle must include transitively referenced types.
  expect(declarations).toContain('"lease.heartbeat"');
  const normalized = declarations.replace(/\/\*.*?\*\/|\/\/[^\n]*|\s/gs, "").replace(sharedObjectsVersion, "");
  const hash = createHash("sha256").update(normalized).digest("hex").slice(0, 12);
  expect(sharedObjectsVersion, `Set sharedObjectsVersion in src/process-state.ts to "${hash}"`).toBe(hash);
});

/** Imports a copy of the source that has another `sharedObjectsVersion` and a renamed method. */
async function importOtherBuild() {
  const directory = await createTempDirectory();
  await cp(join(packageDirectory, "src"), join(directory, "src"), { recursive: true });
  await linkDependencies(directory);
  const paths = (await readdir(join(directory, "src"), { recursive: true })).filter((path) => path.endsWith(".ts"));
  for (const [search, replacement] of [
    [sharedObjectsVersion, "other"],
    ["getSoloReason", "renamedMethod"],
  ]) {
    let matchCount = 0;
    for (const path of paths) {
      const source = await readFile(join(directory, "src", path), "utf8");
      if (!source.includes(search)) continue;
      matchCount++;
      await writeFile(join(directory, "src", path), source.replaceAll(search, replacement));
    }
    expect(matchCount, `Files that contain "${search}"`).toBeGreaterThan(0);
  }
  return (await import(pathToFileURL(join(directory, "src", "extension.ts")).href)).default;
}

describe("with another build in the process", () => {
  let desktop: FakeDesktop;
  const getShownReactions = () => desktop.app.shown.map(({ reaction }) => reaction);

  function startSession(...factories) {
    const pi = createFakePi({ factories });
    onTestFinished(() => pi.shutdown());
    pi.startSession();
    return pi;
  }

  beforeEach(async () => {
    delete globalThis[stateKey];
    for (const name of Object.keys(process.env)) if (name.startsWith("OPENPETS_")) vi.stubEnv(name, undefined);
    const homeDirectory = await createTempDirectory();
    for (const name of ["HOME", "USERPROFILE", "PI_CODING_AGENT_DIR"]) vi.stubEnv(name, homeDirectory);
    desktop = await FakeDesktop.create(() => {});
    onTestFinished(() => desktop[Symbol.asyncDispose]());
    await desktop.start();
    vi.stubEnv("OPENPETS_DISCOVERY_FILE", desktop.discoveryFile);
  });

  it("reacts after /reload, and keeps /openpets off", async () => {
    const previous = startSession(await importOtherBuild());
    await expect.poll(getShownReactions, pollOptions).toEqual(["waving"]);
    await previous.runCommand("off");
    await previous.shutdown("reload");

    const pi = startSession(openPets);
    pi.sendPrompt();
    await pi.runCommand("status");
    expect(pi.notifications.at(-1)).toMatch(/reactions are off/);
    await pi.runCommand("on");
    await expect.poll(getShownReactions, pollOptions).toEqual(["waving", "thinking"]);
  });

  it("reacts once when both builds are installed", async () => {
    const pi = startSession(await importOtherBuild(), openPets);
    await expect.poll(getShownReactions, pollOptions).toEqual(["waving"]);
    await pi.shutdown();
    expect(getShownReactions()).toEqual(["waving"]);
    expect(pi.commands.map(({ name }) => name)).toEqual(["openpets"]);
  });

  it("ignores objects that an unversioned build stored under the stable key", async () => {
    globalThis[stateKey] = { sessions: new Set([{}]), leases: new Map([["fox", {}]]), adapters: {}, exits: {} };
    startSession(openPets).sendPrompt();
    await expect.poll(getShownReactions, pollOptions).toEqual(["thinking"]);
  });
});
