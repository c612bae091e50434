import { cp, glob, readFile } from "node:fs/promises";
import { join } from "node:path";
import { runNpmInstall } from "@open-pets/tooling/npm-install";
import { PreconditionError } from "@open-pets/tooling/program";
import { runCommand } from "@open-pets/tooling/run-command";
import { ensureToolDirectory } from "./install.ts";

const bunVersion = "1.5.0";
const executableName = process.platform === "win32" ? "pi.exe" : "pi";

/** Returns Bun's executable. It ships in a per-platform dependency, so the package's install script is not needed. */
export async function ensureBunInstalled(signal: AbortSignal): Promise<string> {
  const cwd = await ensureToolDirectory(`bun/${bunVersion}`, (directory) =>
    runNpmInstall(
      directory,
      { dependencies: { bun: bunVersion } },
      signal,
      `Bun ${bunVersion} could not be installed.`,
    ),
  );
  const [executable] = (await Array.fromAsync(glob("node_modules/@oven/*/bin/bun{,.exe}", { cwd }))).sort(
    (a, b) => a.length - b.length,
  );
  if (executable === undefined)
    throw new PreconditionError("Bun has no build for this platform. Choose a Pi that runs on Node.");
  return join(cwd, executable);
}

/** Compiles the npm package in `packageRoot` like Pi's own build script, minus worker threads. Returns the binary. */
export async function ensureStandalonePi(version: string, packageRoot: string, signal: AbortSignal): Promise<string> {
  const buildDirectory = await ensureToolDirectory(`pi-standalone/${version}-bun-${bunVersion}`, async (directory) => {
    // The compile flags differ by version, and determine what extensions can import.
    const { scripts } = JSON.parse(await readFile(join(packageRoot, "package.json"), "utf8"));
    const flags = String(scripts?.["build:binary"]).match(/--(no-)?compile-[\w-]+/g) ?? [];
    const args = ["build", "--compile", ...flags, "dist/bun/cli.js", "--outfile", join(directory, executableName)];
    const { ok, output } = await runCommand([await ensureBunInstalled(signal), ...args], { cwd: packageRoot, signal });
    if (!ok) throw new PreconditionError(`Bun could not compile Pi ${version}. Choose another version.\n${output}`);
    // The executable loads these from its own directory.
    await cp(join(packageRoot, "package.json"), join(directory, "package.json"));
    await cp(join(packageRoot, "dist/modes/interactive/theme"), join(directory, "theme"), { recursive: true });
  });
  return join(buildDirectory, executableName);
}
