import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { getErrorCode, isNotFoundError, readTextFile } from "../system/files.ts";
import { createMutex } from "../system/mutex.ts";
import type { SettingsDocument, SettingsError } from "./parse.ts";
import { findApplicableProjects } from "./projects.ts";
import { getEnvPath, type SettingsLayer } from "./resolve.ts";

export const maxSettingsBytes: number = 256 * 1024;

export interface FileSettings {
  path: string;
  /** Project layers, nearest first, followed by the user layer. */
  layers: SettingsLayer[];
  error?: SettingsError;
}

export interface SettingsReader {
  /** Returns the layers that apply to `directory`. Never rejects. */
  read(directory: string, agentDirectory?: string): Promise<FileSettings>;
}

/** `agentDirectory` is the result of `HostProgram.getAgentDirectory`. */
export function getSettingsPath(agentDirectory: string | undefined): string {
  const directory = agentDirectory ?? getEnvPath(process.env, "PI_CODING_AGENT_DIR") ?? join(homedir(), ".pi", "agent");
  return resolve(directory, "openpets.json");
}

const errorKindsByCode: Record<string, SettingsError["kind"]> = {
  EFBIG: "too_large",
  EFTYPE: "not_a_file",
  EISDIR: "not_a_file",
  ERR_ENCODING_INVALID_ENCODED_DATA: "encoding",
};

type LoadResult = { text: string; document: SettingsDocument | undefined; error?: never } | { error: SettingsError };

/** Reads and parses the file. If it does not exist, `document` is undefined and the parser is not loaded. */
export async function loadSettings(path: string): Promise<LoadResult> {
  let text: string;
  try {
    text = await readTextFile(path, maxSettingsBytes);
  } catch (error) {
    if (isNotFoundError(error)) return { text: "", document: undefined };
    return { error: { kind: errorKindsByCode[getErrorCode(error) ?? ""] ?? "unreadable" } };
  }
  const parser = await import("./parse.ts").catch(() => undefined);
  if (!parser) return { error: { kind: "no_parser" } };
  try {
    const result = parser.parseSettings(text);
    return result.error ? result : { text, document: result.document };
  } catch {
    // The parser is recursive, so extreme nesting overflows the stack.
    return { error: { kind: "syntax" } };
  }
}

/** The file may say `off`, so an error must not switch reactions on. */
const createErrorSettings = (path: string, error: SettingsError): FileSettings => ({
  path,
  layers: [{ source: "invalid_file", values: { reactions: "off" } }],
  error,
});

async function readLayers(path: string, directory: string): Promise<FileSettings> {
  const loaded = await loadSettings(path);
  if (loaded.error) return createErrorSettings(path, loaded.error);
  if (!loaded.document) return { path, layers: [] };
  const { user, projects, invalidEntries } = loaded.document;
  const projectKeys = [...new Set(projects.map((project) => project.directory))];
  // Of duplicate keys, the last wins, as in `JSON.parse`.
  const projectLayers = (await findApplicableProjects(projectKeys, directory)).flatMap((key) =>
    projects.filter((project) => project.directory === key).reverse(),
  );
  return {
    path,
    layers: [
      ...projectLayers.map((project): SettingsLayer => ({ source: "project", ...project })),
      { source: "user", ...user, invalidEntries, projectKeys },
    ],
  };
}

export function createSettingsReader(): SettingsReader {
  const runExclusive = createMutex();
  return {
    read(directory, agentDirectory) {
      const path = getSettingsPath(agentDirectory);
      return runExclusive(() => readLayers(path, directory)).catch(() =>
        createErrorSettings(path, { kind: "unreadable" }),
      );
    },
  };
}
