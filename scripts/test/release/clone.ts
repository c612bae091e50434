import { mkdir, readdir, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { computeCoverage, loadEvidence, oldestPiVersion, pinnedPiVersion, saveReceipt } from "@open-pets/support";
import {
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
  saveEvidence,
} from "@open-pets/support/samples";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { createIsolatedEnv } from "@open-pets/tooling/isolated-env";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const authToken = "fake-token-for-loopback";

/** The directory that contains each npm version's executable. */
const npmDirectories = {
  bundled: dirname(process.execPath),
  12: join(checkoutRoot, "scripts", "node_modules", ".bin"),
};

/** Returns a PATH on which `npmVersion` ("bundled" or 12) comes first. */
export const createNpmPathEnv = (npmVersion) => ({
  PATH: [npmDirectories[npmVersion], process.env.PATH].join(delimiter),
});

/** Creates an empty git repository with no remote, and an isolated home whose npm uses `registry` and no browser. */
export async function createEmptyClone(registry: string, extraEnv = {}) {
  const parentDirectory = await createTempDirectory("openpets-clone-");
  onTestFinished(() => parentDirectory[Symbol.asyncDispose]());
  // The names contain spaces and non-ASCII characters, to test path handling.
  const [root, homeDirectory, tempDirectory] = ["dépôt de code", "home", "brouillon à jeter"].map((name) =>
    join(parentDirectory.path, name),
  );
  for (const path of [root, homeDirectory, tempDirectory]) await mkdir(path);
  const npmrcPath = join(homeDirectory, ".npmrc");
  await writeFile(npmrcPath, `${registry.replace("http:", "")}:_authToken=${authToken}\nbrowser=false\n`);
  await writeFile(join(homeDirectory, ".gitconfig"), "[user]\nname = Test\nemail = test@example.invalid\n");
  const tempEnv = {
    TMPDIR: tempDirectory,
    TEMP: tempDirectory,
    TMP: tempDirectory,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
  };
  const env = {
    ...createIsolatedEnv(homeDirectory, registry),
    ...tempEnv,
    ...createNpmPathEnv("bundled"),
    CI: "1",
    NO_COLOR: "1",
    ...extraEnv,
  };
  const runCommand = execa({ cwd: root, env, extendEnv: false, stdin: "ignore", all: true });
  const runGit = async (...args) => (await runCommand("git", args)).stdout;
  await runGit("init", "--initial-branch=main");
  const evidenceRoot = join(root, "packages", "support");
  const entryPath = join(root, "scripts", "release", "main.ts");
  const runRelease = (...args) =>
    runCommand(process.execPath, [entryPath, ...args], { cwd: join(root, "packages"), reject: false });

  return {
    root,
    homeDirectory,
    npmrcPath,
    env,
    entryPath,
    evidenceRoot,
    runCommand,
    runGit,
    async writeFiles(files) {
      for (const [path, content] of Object.entries(files)) {
        await mkdir(dirname(join(root, path)), { recursive: true });
        await writeFile(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
      }
    },
    async commitAll() {
      await runGit("add", ".");
      await runGit("commit", "--allow-empty", "--message=Change");
    },
    /** Writes records in which every scenario of `suite` passed, for the two Pi versions that the gate requires. */
    async forgeRecords(digest, suite) {
      const records = [oldestPiVersion, pinnedPiVersion].map((piVersion) => {
        const record = createSampleRecord({
          digest,
          suite,
          piVersion,
          scenarios: suite.scenarios.map(({ name }) => createSampleScenario({ name })),
        });
        return { ...record, scenarios: computeCoverage(record, suite).results };
      });
      await saveEvidence(evidenceRoot, { suite, records });
    },
    addReceipt: (version) => saveReceipt(evidenceRoot, createSampleReceipt({ version })),
    runRelease,
    runPublish: (...args) => runRelease("--publish", "--yes", ...args),
    /** Returns the receipts and git tags in the checkout. */
    readArtifacts: async () => ({
      receipts: (await loadEvidence(evidenceRoot)).receipts.map(({ name, version }) => `${name}@${version}`),
      tags: (await runGit("tag")).split("\n").filter(Boolean),
    }),
    listTempEntries: () => readdir(tempDirectory),
  };
}

export const noArtifacts = { receipts: [], tags: [] };
export const getExpectedArtifacts = (...ids) => ({ receipts: ids, tags: ids });
