import { existsSync } from "node:fs";
import { cp, mkdir, readFile, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { computeBuildDigest, oldestPiVersion, pinnedPiVersion } from "@open-pets/support";
import { checkoutRoot, extensionDirectory } from "@open-pets/tooling/checkout";
import { linkNodeModules } from "@open-pets/tooling/link-node-modules";
import { execa } from "execa";
import { createEmptyClone } from "./clone.ts";

const piPackagePath = "node_modules/@earendil-works/pi-coding-agent";
const excludedPathPattern =
  /^(packages\/support\/(records|receipts|suites?)\b|\.changeset\/(?!config\.json)|web\/|docs\/|.*\/test\/)/;

export const createChangesetFiles = (bumps) => ({
  ".changeset/note.md": `---\n${Object.entries(bumps)
    .map(([name, bump]) => `"${name}": ${bump}\n`)
    .join("")}---\n\nA note.\n`,
});

/** Returns a scenario list with the same short steps for each of `names`. A wrong reply fails without a timeout. */
export const createScenarioFiles = (...names) => ({
  "packages/harness/src/scenarios/index.ts": `import { user } from "../steps/index.ts";
import { performSilentRun, runSubcommand } from "./common-steps.ts";
const steps = [user.startPi(), runSubcommand("status", "Biscuit"), performSilentRun, user.quitPi()];
export const scenarios = ${JSON.stringify(names)}.map((name) => ({ name, title: name, env: { OPENPETS_PI: "off" }, steps }));\n`,
});

/** Returns a harness entry for the checkout of a tag. The real one installs dependencies, which needs a network. */
const createOfflineEntryFiles = (root) => ({
  "scripts/pi-smoke.mjs": `import { linkNodeModules } from "${import.meta.resolve("@open-pets/tooling/link-node-modules")}";
await linkNodeModules(${JSON.stringify(root)}, import.meta.dirname + "/..");
await import("../packages/harness/src/cli/main.ts");\n`,
});

/**
 * Creates a clone of this project's working tree, with the real harness, no evidence, no release and one scenario.
 * Its only Pi version is the pinned one, linked from the extension's dependencies.
 */
export async function createProjectClone(registry, env = {}) {
  const clone = await createEmptyClone(registry, env);
  const lsFilesResult = await execa("git", ["ls-files", "-z", "-co", "--exclude-standard"], { cwd: checkoutRoot });
  const paths = lsFilesResult.stdout
    .split("\0")
    .filter((path) => path && !excludedPathPattern.test(path) && existsSync(join(checkoutRoot, path)));
  await Promise.all(paths.map((path) => cp(join(checkoutRoot, path), join(clone.root, path))));
  const piDirectory = join(clone.root, ".tools", "pi", pinnedPiVersion, piPackagePath);
  await mkdir(dirname(piDirectory), { recursive: true });
  await symlink(join(extensionDirectory, piPackagePath), piDirectory, "junction");
  await linkNodeModules(checkoutRoot, clone.root);

  const editFile = async (path, transform) =>
    clone.writeFiles({ [path]: transform(await readFile(join(clone.root, path), "utf8")) });
  await editFile("packages/pi/package.json", (text) => text.replace(/"version": ".*"/, '"version": "0.0.0"'));
  await editFile("packages/support/src/targets.ts", (text) =>
    text.replace(`"${oldestPiVersion}"`, `"${pinnedPiVersion}"`),
  );
  await clone.writeFiles({
    ...createScenarioFiles("a-run"),
    ...createOfflineEntryFiles(clone.root),
    ...createChangesetFiles({ "@open-pets/pi": "minor" }),
  });

  const cloneExtensionDirectory = join(clone.root, "packages", "pi");
  const runNode = (...args) => clone.runCommand(process.execPath, args, { reject: false });
  async function buildAndComputeDigest() {
    await clone.runCommand("tsdown", { cwd: cloneExtensionDirectory, preferLocal: true });
    return computeBuildDigest(cloneExtensionDirectory);
  }
  return {
    ...clone,
    editFile,
    computeBuildDigest: buildAndComputeDigest,
    runSmoke: (...args) => runNode("packages/harness/src/cli/main.ts", ...args),
    /** Writes passing records for the current digest and suite, without running a scenario. */
    async forgeRecords() {
      const printSuiteScript =
        'console.log(JSON.stringify((await import("./packages/harness/src/index.ts")).describeCurrentSuite()))';
      const { stdout } = await runNode("--input-type=module", "--eval", printSuiteScript);
      await clone.forgeRecords(await buildAndComputeDigest(), JSON.parse(stdout));
    },
    /** Also asserts that the input and output files of Changesets pass the format check. */
    async applyChangesets() {
      await clone.runCommand("biome", ["format", ".changeset"], { preferLocal: true });
      await clone.runCommand("changeset", ["version"], { preferLocal: true });
      await clone.runCommand("biome", ["format", "packages/pi/package.json", "packages/pi/CHANGELOG.md"], {
        preferLocal: true,
      });
      await clone.commitAll();
    },
  };
}
