import { existsSync, mkdirSync } from "node:fs";
import { cp, glob, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { packageName } from "@open-pets/support";
import type { Fixtures } from "../fixtures/prepare.ts";
import type { NodeRuntime } from "../pi/node-runtime.ts";
import { createPiEnv } from "../pi/obtain.ts";
import { createOhMyPiEnv, type OhMyPi, ohMyPiDirectories, writeOhMyPiConfig } from "../pi/oh-my-pi.ts";

export interface SandboxOptions {
  root: string;
  /** The home directory, relative to `root`. */
  homeName: string;
  fixtures: Fixtures;
  registryUrl: string;
  modelUrl: string;
  node: NodeRuntime | undefined;
  ohMyPi: OhMyPi | undefined;
  /** Merged into the isolated environment. */
  env: Record<string, string>;
  /** The first line of `notes.txt` in each project. */
  notesText: string;
  retryDelayMs: number;
  piSettings: Record<string, unknown>;
}

/** The targets of `pi install`: Pi's agent directory, npm's global prefix for Pi 0.74, and oh-my-pi's plugins. */
const installDirectories = ["agent", "npm-prefix", ohMyPiDirectories.plugins];

/** Atomic, because another Pi process may be reading `file`. */
async function writeJsonAtomically(file: string, content: object): Promise<void> {
  await writeFile(`${file}.new`, JSON.stringify(content));
  await rename(`${file}.new`, file);
}

/** A home directory and environment for Pi, without the maintainer's settings, keys or packages. */
export class Sandbox {
  readonly root: string;
  readonly home: string;
  readonly agentDirectory: string;
  readonly env: Record<string, string>;
  /** Installed third-party packages. They load before the timing probes, so that their handlers are not measured. */
  readonly untimedPackages: string[] = [];
  readonly #options: SandboxOptions;
  /** Package directories that Pi loads from another sandbox. */
  #externalPackages: string[] = [];

  constructor(options: SandboxOptions) {
    this.#options = options;
    this.root = options.root;
    this.home = join(options.root, options.homeName);
    mkdirSync(this.home, { recursive: true });
    this.agentDirectory = options.ohMyPi ? join(this.home, ohMyPiDirectories.agent) : join(options.root, "agent");
    const baseEnv = createPiEnv(options.root, options.registryUrl, options.node);
    this.env = {
      ...baseEnv,
      PATH: [options.fixtures.programsDirectory, baseEnv.PATH].join(delimiter),
      HOME: this.home,
      USERPROFILE: this.home,
      PI_CODING_AGENT_DIR: this.agentDirectory,
      ...(options.ohMyPi && createOhMyPiEnv(options.modelUrl)),
      ...options.env,
    };
  }

  /** Loads the package by its path under `sourceRoot`. Unlike a copy, that path hits Node's compile cache. */
  async useInstallFrom(sourceRoot: string): Promise<void> {
    const patterns = installDirectories.map((directory) => `${directory}/{,*/}node_modules/${packageName}`);
    this.#externalPackages = await Array.fromAsync(glob(patterns, { cwd: sourceRoot }), (path) =>
      join(sourceRoot, path),
    );
  }

  /** Copies the output of `pi install` from the sandbox at `sourceRoot`. */
  async copyInstallFrom(sourceRoot: string): Promise<void> {
    for (const directory of installDirectories.filter((name) => existsSync(join(sourceRoot, name)))) {
      await cp(join(sourceRoot, directory), join(this.root, directory), { recursive: true, verbatimSymlinks: true });
    }
  }

  /** Creates the project directory `name`, resets its `notes.txt`, and returns its path. */
  async prepareProject(name: string): Promise<string> {
    const directory = join(this.root, name);
    await mkdir(directory, { recursive: true });
    await writeFile(join(directory, "notes.txt"), `${this.#options.notesText}\ndraft\n`);
    return directory;
  }

  /** Writes the `trust.json` that Pi's trust dialog would. */
  async trustProject(projectDirectory: string): Promise<void> {
    await mkdir(this.agentDirectory, { recursive: true });
    await writeFile(join(this.agentDirectory, "trust.json"), JSON.stringify({ [projectDirectory]: true }));
  }

  /** Selects the scripted model, and lists the timing probes before and after the installed packages. */
  async writePiConfig(): Promise<void> {
    const { fixtures, modelUrl, retryDelayMs, piSettings, ohMyPi } = this.#options;
    const settingsFile = join(this.agentDirectory, "settings.json");
    const previousSettings = existsSync(settingsFile) ? JSON.parse(await readFile(settingsFile, "utf8")) : {};
    const harnessPackages = [...Object.values(fixtures), ...this.untimedPackages, ...this.#externalPackages];
    const installedPackages = (previousSettings.packages ?? []).filter(
      (source: string) => !harnessPackages.includes(source),
    );
    const settings = {
      defaultProvider: "scripted",
      defaultModel: "scripted",
      quietStartup: true,
      // Otherwise Pi 1.9.1 opens a full-screen advertisement, which captures keyboard input.
      radiusIntroShown: true,
      retry: { maxRetries: 2, baseDelayMs: retryDelayMs, provider: { maxRetries: 0 } },
      // Makes even a short conversation compactable.
      compaction: { keepRecentTokens: 1 },
      packages: [
        ...this.untimedPackages,
        fixtures.companionExtension,
        fixtures.socketProbe,
        fixtures.firstProbe,
        ...this.#externalPackages,
        ...installedPackages,
        fixtures.lastProbe,
      ],
      ...piSettings,
    };
    const provider = {
      api: "openai-completions",
      baseUrl: `${modelUrl}/v1`,
      apiKey: "none",
      models: [{ id: "scripted" }],
    };
    const models = { providers: { scripted: provider } };
    if (ohMyPi)
      return writeOhMyPiConfig(this.agentDirectory, ohMyPi, { extensions: settings.packages, models, retryDelayMs });
    await mkdir(this.agentDirectory, { recursive: true });
    await writeJsonAtomically(settingsFile, settings);
    await writeJsonAtomically(join(this.agentDirectory, "models.json"), models);
  }
}
