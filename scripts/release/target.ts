import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { publicRegistryUrl, type Receipt } from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { createIsolatedEnv } from "@open-pets/tooling/isolated-env";
import { PreconditionError } from "@open-pets/tooling/program";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import type { Candidate } from "./candidates.ts";
import { createNpmClient, type NpmClient, type NpmClientOptions } from "./npm-client.ts";
import { type NpmConfig, normalizeRegistryUrl, readNpmConfig, readSecrets } from "./npm-config.ts";
import type { ReleaseOptions } from "./options.ts";
import { startRehearsalRegistry } from "./rehearsal-registry.ts";
import type { Ui } from "./ui.ts";

/** The registry to write to, and its client: the main difference between a rehearsal and a release. */
export interface RegistryTarget extends AsyncDisposable {
  registry: string;
  /** The registry that receipts name: `registry`, or in a rehearsal the public one that it simulates. */
  receiptRegistry: string;
  /** Whether npm can prompt for a passkey or a one-time password. */
  isInteractive: boolean;
  npmConfig: NpmConfig;
  npm: NpmClient;
  /** The proxy and certificate environment variables needed to reach `registry`. */
  networkEnv: Record<string, string>;
}

/** `requestedRegistry` defaults to npm's `registry` setting. */
async function configureNpm(
  requestedRegistry: string | undefined,
  runOptions: Omit<NpmClientOptions, "secrets">,
): Promise<Pick<RegistryTarget, "registry" | "npmConfig" | "npm">> {
  const npmConfig = await readNpmConfig(runOptions);
  const registry = requestedRegistry ?? normalizeRegistryUrl(npmConfig.registry);
  if (registry === undefined) {
    throw new PreconditionError(
      "npm's `registry` setting is not an http or https URL, or contains a credential. Pass --registry.",
    );
  }
  const secrets = await readSecrets(npmConfig, runOptions);
  return { registry, npmConfig, npm: createNpmClient(registry, { ...runOptions, secrets }) };
}

export async function createPublishTarget(
  { registry, otp }: ReleaseOptions,
  ui: Ui,
  signal: AbortSignal,
): Promise<RegistryTarget> {
  await using stack = new AsyncDisposableStack();
  const downloadDirectory = stack.use(await createTempDirectory("openpets-download-")).path;
  const overrides: Record<string, string> = {
    // npm falls back to its cache when a request fails, so the cache starts empty. It also holds npm's logs.
    npm_config_cache: stack.use(await createTempDirectory("openpets-npm-cache-")).path,
    npm_config_update_notifier: "false",
    ...(otp === undefined ? {} : { npm_config_otp: otp }),
  };
  // npm reads these variable names case-insensitively.
  const inheritedEntries = Object.entries(process.env).filter(
    ([name]) => !Object.hasOwn(overrides, name.toLowerCase()),
  );
  const env = { ...(Object.fromEntries(inheritedEntries) as Record<string, string>), ...overrides };
  const isInteractive = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const releaseTerminal = isInteractive ? ui.clearProgress : undefined;
  const npmSetup = await configureNpm(registry, { cwd: checkoutRoot, env, signal, downloadDirectory, releaseTerminal });
  const networkEnv = Object.fromEntries(
    Object.entries(env).filter(([name]) => /^(https?_proxy|no_proxy|node_extra_ca_certs)$/i.test(name)),
  );
  const resources = stack.move();
  return {
    ...npmSetup,
    receiptRegistry: npmSetup.registry,
    isInteractive,
    networkEnv,
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}

export async function createRehearsalTarget(
  receipts: readonly Receipt[],
  candidates: Candidate[],
  signal: AbortSignal,
): Promise<RegistryTarget> {
  await using stack = new AsyncDisposableStack();
  const registry = stack.use(await startRehearsalRegistry(receipts, candidates, signal));
  const home = stack.use(await createTempDirectory("openpets-publisher-")).path;
  // npm refuses to publish without a token. This registry accepts any value.
  await writeFile(join(home, ".npmrc"), `${registry.url.replace("http:", "")}:_authToken=rehearsal\n`);
  const downloadDirectory = stack.use(await createTempDirectory("openpets-download-")).path;
  const env = createIsolatedEnv(home, registry.url);
  const npmSetup = await configureNpm(registry.url, { cwd: home, env, signal, downloadDirectory });
  const resources = stack.move();
  return {
    ...npmSetup,
    receiptRegistry: publicRegistryUrl,
    isInteractive: false,
    networkEnv: {},
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
