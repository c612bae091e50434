// oh-my-pi, a fork of Pi that runs on Bun: its installation, and where the harness treats it differently.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packageName } from "@open-pets/support";
import { runNpmInstall } from "@open-pets/tooling/npm-install";
import { PreconditionError } from "@open-pets/tooling/program";
import { type Command, runCommand } from "@open-pets/tooling/run-command";
import { ensureToolDirectory } from "./install.ts";
import { ensureBunInstalled } from "./standalone.ts";

const ohMyPiPackageName = "@oh-my-pi/pi-coding-agent";
export const ohMyPiPrefix = /^\s*oh-my-pi:/i;
/** `pi` stands for the CLI under test, whose name is `omp`. */
export const ohMyPiInstallCommand: string = `pi install ${packageName}`;
/** Both are relative to the home directory. */
export const ohMyPiDirectories = { agent: ".omp/agent", plugins: ".omp/plugins" } as const;

export interface OhMyPi {
  /** The built-in model providers, which it probes at start-up unless they are disabled. */
  providerIds: string[];
}

const providersFileName = "providers.json";
const listProvidersScript = `import { PROVIDER_REGISTRY } from "@oh-my-pi/pi-ai/registry";
console.log(JSON.stringify(PROVIDER_REGISTRY.map(({ id }) => id)));`;

/** Installs `version` and Bun unless they are cached. */
export async function ensureOhMyPiInstalled(
  version: string,
  signal: AbortSignal,
  onInstall?: (version: string) => void,
): Promise<{ command: Command; ohMyPi: OhMyPi }> {
  const bun = await ensureBunInstalled(signal);
  const installDirectory = await ensureToolDirectory(`oh-my-pi/${version}`, async (cwd) => {
    onInstall?.(`oh-my-pi:${version}`);
    const errorMessage = `oh-my-pi ${version} could not be installed. \`npm view ${ohMyPiPackageName} versions\` lists the published versions.`;
    await runNpmInstall(cwd, { dependencies: { [ohMyPiPackageName]: version } }, signal, errorMessage);
    const { ok, stdout, output } = await runCommand([bun, "--no-install", "--eval", listProvidersScript], {
      cwd,
      signal,
      env: { HOME: cwd },
    });
    if (!ok) throw new PreconditionError(`oh-my-pi ${version} could not list its providers.\n${output}`);
    await writeFile(join(cwd, providersFileName), stdout);
  });
  const packageRoot = join(installDirectory, "node_modules", ohMyPiPackageName);
  const { bin } = JSON.parse(await readFile(join(packageRoot, "package.json"), "utf8"));
  const providerIds = JSON.parse(await readFile(join(installDirectory, providersFileName), "utf8"));
  return { command: [bun, join(packageRoot, bin.omp)], ohMyPi: { providerIds } };
}

/** Sends any request for another host to `proxyUrl`, and unsets the agent directory so that the default one is tested. */
export function createOhMyPiEnv(proxyUrl: string): Record<string, string> {
  return {
    HTTP_PROXY: proxyUrl,
    HTTPS_PROXY: proxyUrl,
    NO_PROXY: "127.0.0.1",
    PI_CODING_AGENT_DIR: "",
    PI_NO_TITLE: "1",
  };
}

interface ConfigOptions {
  extensions: string[];
  /** In the format of Pi's `models.json`. */
  models: object;
  retryDelayMs: number;
}

/** Selects the scripted model, and disables every feature that contacts another host. JSON is valid YAML. */
export async function writeOhMyPiConfig(
  agentDirectory: string,
  { providerIds }: OhMyPi,
  { extensions, models, retryDelayMs }: ConfigOptions,
): Promise<void> {
  const config = {
    extensions,
    modelRoles: { default: "scripted/scripted" },
    disabledProviders: providerIds,
    startup: { checkUpdate: false, setupWizard: false },
    marketplace: { autoUpdate: "off" },
    telemetry: { otlpExportEnabled: false },
    providers: { cacheWarming: "off" },
    dev: { autoqa: false },
    lsp: { enabled: false },
    browser: { enabled: false },
    // These would send the model requests that no step expects.
    task: { completionProbe: false, agentModelOverrides: { task: "scripted/scripted:off" } },
    async: { widgets: false },
    retry: { maxRetries: 2, baseDelayMs: retryDelayMs },
    compaction: { keepRecentTokens: 1, methodOrder: ["soft"] },
  };
  await mkdir(agentDirectory, { recursive: true });
  await writeFile(join(agentDirectory, "config.yml"), JSON.stringify(config));
  await writeFile(join(agentDirectory, "models.yml"), JSON.stringify(models));
}
