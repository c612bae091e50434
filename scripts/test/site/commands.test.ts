// Builds the site and runs its commands in a shell with real Pi, in a project without OpenPets. The npm registry is a
// loopback server, and git's `insteadOf` maps the repository URL to a local bare repository.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { obtainPi, offlinePiEnv } from "@open-pets/harness";
import { computeBuildDigest, pinnedPiVersion } from "@open-pets/support";
import {
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  saveEvidence,
} from "@open-pets/support/samples";
import { checkoutRoot, extensionDirectory } from "@open-pets/tooling/checkout";
import { packClient, packSourceDependencies } from "@open-pets/tooling/dependencies";
import { createIsolatedEnv } from "@open-pets/tooling/isolated-env";
import { packExtension } from "@open-pets/tooling/pack-extension";
import { startRegistry } from "@open-pets/tooling/registry";
import { quoteShellArgument } from "@open-pets/tooling/shell-quote";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { parseHTML } from "linkedom";
import { afterAll, expect, test } from "vitest";

const { signal } = new AbortController();
const repositoryUrl = "https://localhost/team/pets";
const digest = await computeBuildDigest(extensionDirectory);
const pi = await obtainPi(process.env.OPENPETS_PI_BIN || pinnedPiVersion, signal);

const toolsDirectory = await createTempDirectory("openpets-site-");
afterAll(() => toolsDirectory[Symbol.asyncDispose]());
await writeFile(
  join(toolsDirectory.path, "pi"),
  `#!/bin/sh\nexec ${pi.command.map(quoteShellArgument).join(" ")} "$@"\n`,
  {
    mode: 0o755,
  },
);
const bareRepository = join(toolsDirectory.path, "pets");
const runGit = (...args) =>
  execa("git", ["--git-dir", bareRepository, "--work-tree", checkoutRoot, ...args], { cwd: checkoutRoot });
await execa("git", ["init", "--bare", bareRepository]);
await runGit("add", "--all");
await runGit("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--message", "The checkout");

/** Builds the site from `evidence`. Returns its status and the text of each copy button, keyed by command name. */
async function buildAndExtractCommands(home, evidence, cloneUrl) {
  const [evidenceDirectory, outputDirectory] = [join(home, "evidence"), join(home, "site")];
  await saveEvidence(evidenceDirectory, evidence);
  await execa(process.execPath, ["node_modules/astro/bin/astro.mjs", "build", "--outDir", outputDirectory], {
    cwd: join(checkoutRoot, "web"),
    extendEnv: false,
    // GIT_DIR prevents the build from reading this checkout's git remote.
    env: {
      PATH: process.env.PATH,
      GIT_DIR: home,
      OPENPETS_EVIDENCE_DIR: evidenceDirectory,
      OPENPETS_REPOSITORY_URL: cloneUrl,
    },
  });
  const card = JSON.parse(await readFile(join(outputDirectory, "integrations/pi.json"), "utf8"));
  const commands = { ...card.commands };
  for (const page of ["", "integrations/pi", "integrations/pi/evidence"]) {
    const { document } = parseHTML(await readFile(join(outputDirectory, page, "index.html"), "utf8"));
    for (const block of document.querySelectorAll("[data-command], [data-script]")) {
      const name = block.dataset.command ?? block.dataset.script;
      const code = block.querySelector("[data-code]").dataset.code.replaceAll("\x7f", "\n");
      commands[name] ??= code;
      expect(code).toBe(commands[name]);
    }
  }
  return { status: card.status, commands };
}

const releasedEvidence = { receipts: [createSampleReceipt()] };
const withdrawnEvidence = { receipts: [createSampleReceipt({ withdrawnAt: "2027-02-01T00:00:00Z" })] };

test.each([
  ["planned", "a local path", {}],
  ["stale", "git", { records: [createSampleRecord()], ...withdrawnEvidence }],
  ["verified", "git", { records: [createSampleRecord({ digest })] }],
  ["failing", "npm", { records: [createSampleFailingRecord()], ...releasedEvidence }],
  ["supported", "npm", { records: [createSampleRecord()], ...releasedEvidence }],
])(
  "the commands of a %s site work when installing from %s",
  { timeout: 600_000 },
  async (expectedStatus, source, evidence) => {
    await using tempDirectory = await createTempDirectory("openpets-site-");
    const home = tempDirectory.path;
    const { status, commands } = await buildAndExtractCommands(
      home,
      evidence,
      source === "a local path" ? "" : repositoryUrl,
    );
    expect(status).toBe(expectedStatus);

    const publishedTarballs = source === "npm" ? [await packExtension(signal)] : [];
    await using registry = await startRegistry([
      await packClient(signal),
      ...(await packSourceDependencies(signal)),
      ...publishedTarballs,
    ]);
    const [agentDirectory, projectDirectory, otherDirectory] = ["agent", "my project", "other"].map((name) =>
      join(home, name),
    );
    for (const path of [agentDirectory, projectDirectory, otherDirectory]) await mkdir(path);
    await writeFile(join(home, ".gitconfig"), `[url "${bareRepository}"]\n\tinsteadOf = ${repositoryUrl}\n`);
    await writeFile(join(agentDirectory, "trust.json"), JSON.stringify({ [projectDirectory]: true }));
    const env = {
      ...createIsolatedEnv(home, registry.url),
      ...offlinePiEnv,
      PATH: toolsDirectory.path + delimiter + process.env.PATH,
      PI_CODING_AGENT_DIR: agentDirectory,
      OPENPETS_DISCOVERY_FILE: join(home, "no-app.json"),
    };
    const runShell = (command, options = {}) =>
      execa("sh", ["-ec", command], {
        cwd: projectDirectory,
        env,
        extendEnv: false,
        stdin: "ignore",
        all: true,
        ...options,
      });
    async function expectExtensionLoaded(cwd, isExpectedLoaded) {
      const { all } = await runShell('pi -p "/openpets help"', { cwd, reject: false });
      // Without the extension, Pi must still start and then report the missing model or API key.
      expect(all).toMatch(isExpectedLoaded ? /\/openpets status/ : /No (API key|model)/i);
    }

    await runShell(commands.install);
    // Clears PI_OFFLINE, because Pi skips updates in offline mode.
    await runShell(commands.update, { cwd: otherDirectory, env: { ...env, PI_OFFLINE: "" } });
    await expectExtensionLoaded(otherDirectory, true);
    await runShell(commands.remove, { cwd: home });

    // Follows "It is still there after removal": the source is the listed name, or the path under it for a directory.
    await runShell(commands.install);
    const [name, path] = (await runShell("pi list")).stdout
      .trim()
      .split("\n")
      .slice(-2)
      .map((line) => line.trim());
    const listedSource = /^(npm|git):/.test(name) ? name : path;
    const elsewhere = join(otherDirectory, "nested/directory");
    await mkdir(elsewhere, { recursive: true });
    await runShell(`pi remove ${quoteShellArgument(listedSource)}`, { cwd: elsewhere });

    await runShell(commands.projectInstall);
    await expectExtensionLoaded(projectDirectory, true);
    await expectExtensionLoaded(otherDirectory, false);
    await runShell(commands.projectRemove);
    await expectExtensionLoaded(projectDirectory, false);

    // A script's first run installs pnpm and the dependencies, so `node` is stubbed and only the path is checked.
    for (const script of ["pet-watch.mjs", "pi-smoke.mjs"]) {
      const { stdout } = await runShell(`node() { echo "$1"; }; set +e\n${commands[script]}`);
      expect([stdout.endsWith(script), existsSync(stdout)]).toEqual([true, true]);
    }
  },
);
