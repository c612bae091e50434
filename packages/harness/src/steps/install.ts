import { glob, readFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { createPiCommands, packageName } from "@open-pets/support";
import { startRegistry } from "@open-pets/tooling/registry";
import type { Command } from "@open-pets/tooling/run-command";
import { overrideManifest, packFiles, unpackFiles } from "@open-pets/tooling/tarball";
import semver from "semver";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { Packages } from "../context/config.ts";
import type { ScenarioContext } from "../context/context.ts";
import { type ServedRepository, serveRepository } from "../context/git-server.ts";
import { createActionFactory, type Step } from "../step.ts";

const createAction = createActionFactory("user");
const splitCommandLine = (commandLine: string): Command => commandLine.split(" ") as [string, ...string[]];

function getPackages(context: ScenarioContext): Packages {
  const { packages } = context.config;
  if (packages === undefined) throw new Error("This step needs the tarball under test, but `packages` is undefined.");
  return packages;
}

/** Pi does not install the dependencies of a local directory, so this unpacks them into its `node_modules`. */
async function unpackWithDependencies(context: ScenarioContext, directoryName: string): Promise<void> {
  const { extension, dependencies } = getPackages(context);
  const directory = join(context.sandbox.root, directoryName);
  await unpackFiles(extension.files, directory);
  for (const { files, manifest } of dependencies)
    await unpackFiles(files, join(directory, "node_modules", manifest.name));
}

async function listInstalledVersions({ sandbox }: ScenarioContext): Promise<string[]> {
  const manifestPaths = glob(`**/node_modules/${packageName}/package.json`, { cwd: sandbox.root });
  return Promise.all(
    (await Array.fromAsync(manifestPaths)).map(
      async (path) => JSON.parse(await readFile(join(sandbox.root, path), "utf8")).version,
    ),
  );
}

const repositories = new WeakMap<ScenarioContext, Promise<ServedRepository>>();
const getRepository = (context: ScenarioContext): Promise<ServedRepository> =>
  repositories.getOrInsertComputed(context, serveRepository);

/** Runs the guide's command `name`, with the served repository as its source. */
async function runGitCommand(
  context: ScenarioContext,
  name: "install" | "update" | "remove",
  env?: Record<string, string>,
): Promise<string> {
  const { url } = await getRepository(context);
  return context.runCommand(splitCommandLine(createPiCommands(`git:${url}`)[name]), env);
}

/** Returns the directory into which `pi install git:…` cloned the repository. */
export async function findGitInstall({ sandbox: { agentDirectory } }: ScenarioContext): Promise<string> {
  const [gitDirectory] = await Array.fromAsync(glob("git/*/*/*/.git", { cwd: agentDirectory }));
  if (gitDirectory === undefined) throw new ScenarioAssertionError("Pi's agent directory has no git install");
  return join(agentDirectory, dirname(gitDirectory));
}

/** The user's shell commands that install, update and remove the extension. */
export const install = {
  runCommand: (commandLine: string, env?: Record<string, string>): Step =>
    createAction(`runs ${commandLine}`, (context) => context.runCommand(splitCommandLine(commandLine), env)),

  /** Equivalent to `runCommand(piCommands.install)`, but copies the files of the suite's installation. */
  copyNpmInstall: (): Step =>
    createAction("installs the extension", (context) => context.sandbox.copyInstallFrom(context.installedRoot)),

  trustProject: (): Step =>
    createAction("trusts the project", async (context) =>
      context.sandbox.trustProject(await context.sandbox.prepareProject(context.projectName)),
    ),

  changeDirectory: (directoryName: string): Step =>
    createAction(`changes to the directory "${directoryName}"`, (context) => (context.projectName = directoryName)),

  unpackPackage: (directoryName: string): Step =>
    createAction(`unpacks the package into "${directoryName}"`, (context) =>
      unpackWithDependencies(context, directoryName),
    ),

  /** Runs `commandLine` against a temporary registry that serves the same package with the next major version. */
  updatePackage: (commandLine: string): Step =>
    createAction(`runs ${commandLine}, after a release`, async (context) => {
      const { extension, dependencies } = getPackages(context);
      const version = `${semver.major(extension.manifest.version) + 1}.0.0`;
      const release = await packFiles(
        overrideManifest(extension, { version }),
        join(context.sandbox.root, "release.tgz"),
      );
      await using registry = await startRegistry([...dependencies, release]);
      const env = { npm_config_registry: registry.url, PI_OFFLINE: "" };
      const output = await context.runCommand(splitCommandLine(commandLine), env);
      if (!(await listInstalledVersions(context)).includes(version))
        throw new ScenarioAssertionError(`the update did not install version ${version}`, output);
    }),

  cloneRepository: (directoryName: string): Step =>
    createAction("clones the repository", async (context) => {
      const { url } = await getRepository(context);
      await context.runCommand(["git", "clone", "--quiet", url, join(context.sandbox.root, directoryName)]);
    }),

  runWithGitUrl: (subcommand: "install" | "remove"): Step =>
    createAction(`runs pi ${subcommand} with the repository's git URL`, (context) =>
      runGitCommand(context, subcommand),
    ),

  updateFromGit: (): Step =>
    createAction("runs pi update with the repository's git URL, after a new commit", async (context) => {
      const expectedCommit = await (await getRepository(context)).addCommit();
      const output = await runGitCommand(context, "update", { PI_OFFLINE: "" });
      const directory = await findGitInstall(context);
      if (!(await context.runCommand(["git", "-C", directory, "rev-parse", "HEAD"])).includes(expectedCommit))
        throw new ScenarioAssertionError("the update did not check out the new commit", output);
    }),

  /**
   * `pi list` prints a directory's source relative to the settings file, but `pi remove` resolves it from the working
   * directory. The absolute path on the next line works in any directory.
   */
  removeByListedPath: (directoryName: string): Step =>
    createAction("runs pi remove with the absolute path that pi list shows", async (context) => {
      const output = await context.runCommand(["pi", "list"]);
      const lines = output.split("\n").map((line) => line.trim());
      const path = lines.find((line) => isAbsolute(line) && basename(line) === directoryName);
      if (path === undefined) throw new ScenarioAssertionError("pi list shows no absolute path of the package", output);
      await context.runCommand(["pi", "remove", path]);
    }),
};
