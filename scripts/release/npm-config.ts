import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { ExecOptions } from "@open-pets/tooling/run-command";
import { runOrThrow } from "@open-pets/tooling/run-or-throw";

/** npm's effective configuration, from all its files and the environment. npm omits the credential keys. */
export type NpmConfig = Readonly<Record<string, unknown>>;

export async function readNpmConfig(options: ExecOptions): Promise<NpmConfig> {
  return JSON.parse(await runOrThrow("read npm's configuration", ["npm", "config", "list", "--json"], options));
}

/** Returns `value` with a trailing slash, or `undefined` if it is not an HTTP(S) URL or may contain a credential. */
export function normalizeRegistryUrl(value: unknown): string | undefined {
  const url = URL.parse(String(value).trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) return undefined;
  return `${url.origin}${url.pathname.replace(/\/*$/, "/")}`;
}

/** Returns the `@scope:registry` key for a scoped package `name`. That key takes precedence over `--registry`. */
export function getScopeRegistryKey(name: string): string | undefined {
  return name.startsWith("@") ? `${name.split("/")[0]}:registry` : undefined;
}

/** Returns the credentials that npm can send, longest first. A registry may echo one, so errors are redacted. */
export async function readSecrets(config: NpmConfig, { cwd, env = {} }: ExecOptions): Promise<string[]> {
  const npmrcPaths = [config.userconfig, config.globalconfig, join(cwd, ".npmrc")];
  const contents = await Promise.all(npmrcPaths.map((path) => readFile(String(path), "utf8").catch(() => "")));
  const expandedText = contents.join("\n").replace(/\$\{(\w+)\??\}/g, (_reference, name: string) => env[name] ?? "");
  const fileMatches = expandedText.matchAll(/_(?:authToken|auth|password)[ \t]*=[ \t]*["']?([^"'\s]+)/gi);
  const envEntries = Object.entries(env).filter(([name]) => /token|password|secret|_auth$|otp/i.test(name));
  return [...fileMatches.map(([, value]) => value), ...envEntries.map(([, value]) => value)]
    .filter((value): value is string => value !== undefined && value.length >= 6)
    .sort((a, b) => b.length - a.length);
}
