// The entries start here. It is JavaScript, so that a Node that cannot load TypeScript still reaches the version check.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Checks the Node version, installs what is missing and extends `PATH`. Exits with 2 on failure. */
async function setUpToolchain() {
  const requiredMajor = Number.parseInt(readFileSync(new URL("../.node-version", import.meta.url), "utf8"), 10);
  try {
    if (Number.parseInt(process.versions.node, 10) < requiredMajor) {
      throw new Error(
        `this repository needs Node ${requiredMajor} or later, but this is Node ${process.versions.node}. Install Node ${requiredMajor}, then run this again.`,
      );
    }
    const { installToolchain } = await import("./setup/toolchain.ts");
    await installToolchain();
  } catch (error) {
    console.error(`set-up: ${error.message}`);
    process.exit(2);
  }
}

/** Runs the TypeScript `program`, a path relative to scripts/, with the entry's arguments in `process.argv.slice(2)`. */
export async function launchProgram(program) {
  await setUpToolchain();
  const programUrl = new URL(program, import.meta.url);
  // Under zx, its own path and flags come before the entry's path.
  const entryIndex = process.argv.findIndex((argument, index) => index > 0 && argument.endsWith(".mjs"));
  process.argv.splice(1, entryIndex, fileURLToPath(programUrl));
  // The harness calls `stripTypeScriptTypes`, whose warning would appear in every report.
  process.removeAllListeners("warning").on("warning", (warning) => {
    if (warning.name !== "ExperimentalWarning") console.error(warning);
  });
  await import(programUrl.href);
}
