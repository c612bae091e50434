import { spawn } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createSettingsReader } from "../src/settings/read.ts";
import { resolveSettings } from "../src/settings/resolve.ts";
import { createTempDirectory } from "./temp-directory.ts";

export const defaultSettings = {
  reactions: "all",
  pet: "default",
  errorSpeech: "off",
  label: undefined,
  minRunSeconds: 0,
};

/**
 * Creates a home directory that is also Pi's agent directory. A string or Buffer `content` is written as is, anything
 * else as JSON.
 */
export async function createHome(content) {
  const home = await createTempDirectory();
  for (const name of ["HOME", "USERPROFILE", "PI_CODING_AGENT_DIR"]) vi.stubEnv(name, home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const file = join(home, "openpets.json");
  const save = (newContent) =>
    writeFile(
      file,
      typeof newContent === "string" || Buffer.isBuffer(newContent) ? newContent : JSON.stringify(newContent),
    );
  if (content !== undefined) await save(content);
  return { home, file, save };
}

/** Reads and resolves the settings as a session in `directory` would. */
export async function loadResolvedSettings(directory) {
  const fileSettings = await createSettingsReader().read(directory);
  return { ...resolveSettings({ env: {}, fileLayers: fileSettings.layers }), error: fileSettings.error };
}

export const loadSettingValues = async (directory) => (await loadResolvedSettings(directory)).values;

/** Runs `script` in a new process, with `saveSetting` and `withFileLock` imported. */
export function spawnWriter(script) {
  const quoteUrl = (path) => JSON.stringify(new URL(path, import.meta.url).href);
  const imports = `
    import { saveSetting } from ${quoteUrl("../src/settings/save.ts")};
    import { withFileLock } from ${quoteUrl("../src/system/file-lock.ts")};`;
  const args = ["--input-type=module", "-e", imports + script];
  const writer = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void writer.kill("SIGKILL"));
  return writer;
}
