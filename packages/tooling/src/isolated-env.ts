import { join } from "node:path";

/** Variables needed to locate executables and, on Windows, to start a process. None holds a setting or credential. */
const inheritedEnvVars = [
  "PATH",
  "PATHEXT",
  "SystemRoot",
  "SystemDrive",
  "ComSpec",
  "ProgramFiles",
  "ProgramFiles(x86)",
];

/** Returns a minimal environment that confines npm and pnpm to `home` and `registry`. `home` must exist. */
export function createIsolatedEnv(home: string, registry: string): Record<string, string> {
  const inherited = inheritedEnvVars.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  return {
    ...Object.fromEntries(inherited),
    HOME: home,
    USERPROFILE: home,
    APPDATA: home,
    LOCALAPPDATA: home,
    TMPDIR: home,
    TEMP: home,
    TMP: home,
    GIT_CONFIG_NOSYSTEM: "1",
    npm_config_registry: registry,
    pnpm_config_registry: registry,
    npm_config_userconfig: join(home, ".npmrc"),
    npm_config_cache: join(home, "npm-cache"),
    // Pi 0.74 installs with `npm -g`.
    npm_config_prefix: join(home, "npm-prefix"),
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
  };
}
