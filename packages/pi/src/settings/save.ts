import { access, constants, mkdir, readdir, readlink, realpath, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type Commit, withFileLock } from "../system/file-lock.ts";
import { createFileError } from "../system/files.ts";
import type { SettingName } from "./definitions.ts";
import type { SettingsError } from "./parse.ts";
import { findEnclosingProjects, resolveRealPath } from "./projects.ts";
import { loadSettings, maxSettingsBytes } from "./read.ts";

export interface SettingChange {
  name: SettingName;
  /** Undefined removes the setting. */
  value: string | number | undefined;
  /** The project directory. Undefined selects the user settings. */
  directory: string | undefined;
}

export type SaveResult = "saved" | "unchanged" | SettingsError;

/** Returns the final target of `path`, even if it does not exist. Renaming onto `path` would replace the symlink. */
async function resolveSymlinks(path: string, remainingHops = 16): Promise<string> {
  const link = await readlink(path).catch(() => undefined);
  if (link === undefined) return path;
  if (remainingHops === 0) throw createFileError("ELOOP");
  return resolveSymlinks(resolve(await realpath(dirname(path)), link), remainingHops - 1);
}

/** Returns those of `keys` that name `directory`, or else a new key for it. */
async function selectProjectKeys(keys: string[], directory: string): Promise<string[]> {
  const matches = (await findEnclosingProjects(keys, directory)).filter(({ isExactMatch }) => isExactMatch);
  return matches.length > 0 ? matches.map(({ key }) => key) : [await resolveRealPath(directory)];
}

/** Removes the `<file>.<pid>.tmp` files of killed saves by builds that wrote them outside the lock directory. */
async function removeOrphanedTempFiles(file: string): Promise<void> {
  const isTempFile = (name: string): boolean => /^(.+)\.\d+\.tmp$/.exec(name)?.[1] === basename(file);
  for (const name of (await readdir(dirname(file))).filter(isTempFile)) await rm(join(dirname(file), name));
}

async function writeSettingsFile(file: string, text: string, commit: Commit): Promise<void> {
  const originalStats = await stat(file).catch(() => undefined);
  // `rename` would replace even a read-only file.
  if (originalStats) await access(file, constants.W_OK);
  await commit(text, originalStats?.mode ?? 0o600);
}

/** Applies `change` and preserves all other text. Returns a `SettingsError`, without writing, for an invalid file. */
export async function saveSetting(path: string, { name, value, directory }: SettingChange): Promise<SaveResult> {
  const editor = await import("./edit.ts").catch(() => undefined);
  if (!editor) return { kind: "no_parser" };
  const file = await resolveSymlinks(path);
  await mkdir(dirname(file), { recursive: true });
  return withFileLock<SaveResult>(file, async (commit) => {
    await removeOrphanedTempFiles(file).catch(() => {});
    const loaded = await loadSettings(file);
    if (loaded.error) return loaded.error;
    const projectKeys =
      directory === undefined ? undefined : await selectProjectKeys(editor.listProjectKeys(loaded.text), directory);
    const text = editor.editSettings(loaded.text, { name, value, projectKeys });
    if (typeof text !== "string") return text;
    if (text === loaded.text) return "unchanged";
    if (Buffer.byteLength(text) > maxSettingsBytes) return { kind: "too_large" };
    await writeSettingsFile(file, text, commit);
    return "saved";
  });
}
