// Matches a working directory against the keys of `projects` in the settings file.
import { realpath, stat } from "node:fs/promises";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { isNotFoundError } from "../system/files.ts";
import { findWorktrees } from "../system/git-worktrees.ts";
import { expandPath } from "./values.ts";

/** Appends a separator, so that `shop` is not a prefix of `shop-two`. */
const normalizeForComparison = (path: string): string =>
  join(process.platform === "linux" ? path : path.toLowerCase(), sep).normalize("NFC");

export const resolveRealPath = (path: string): Promise<string> => realpath(path).catch(() => path);

const isAbsoluteProjectKey = (key: string): boolean => isAbsolute(expandPath(key));

interface ProjectMatch {
  key: string;
  /** The key's real path, normalized for comparison. */
  path: string;
  isExactMatch: boolean;
}

/** Returns the `keys` that are `directory` or one of its ancestors, nearest first. */
export async function findEnclosingProjects(keys: string[], directory: string): Promise<ProjectMatch[]> {
  if (keys.length === 0) return [];
  const realDirectory = normalizeForComparison(await resolveRealPath(directory));
  // A shell's `PWD` is the logical path, with symlinks unresolved.
  const logicalPaths = [directory, process.env.PWD ?? directory].map(normalizeForComparison);
  const matches: { key: string; path: string }[] = [];
  for (const key of keys.filter(isAbsoluteProjectKey)) {
    const keyPath = expandPath(key);
    const normalizedKey = normalizeForComparison(keyPath);
    // Resolves symlinks only for plausible keys, because `realpath` can block on an unavailable mount.
    const mayBeSymlinkToDirectory =
      logicalPaths.some((logicalPath) => logicalPath.startsWith(normalizedKey)) ||
      realDirectory.includes(normalizeForComparison(sep + basename(keyPath)));
    const path =
      mayBeSymlinkToDirectory && !realDirectory.startsWith(normalizedKey)
        ? normalizeForComparison(await resolveRealPath(keyPath))
        : normalizedKey;
    if (realDirectory.startsWith(path)) matches.push({ key, path });
  }
  return matches
    .sort((a, b) => b.path.length - a.path.length)
    .map(({ key, path }) => ({ key, path, isExactMatch: path === realDirectory }));
}

/**
 * Returns the `keys` that apply to `directory`, in descending precedence: those within its own git worktree, those for
 * the same relative path in the main worktree, and those above its own worktree. A worktree that has no key of its
 * own also takes those of the linked worktrees, after the main one's.
 */
export async function findApplicableProjects(keys: string[], directory: string): Promise<string[]> {
  if (keys.length === 0) return [];
  const matches = await findEnclosingProjects(keys, directory);
  const realDirectory = await resolveRealPath(directory);
  const worktrees = await findWorktrees(realDirectory);
  if (!worktrees) return matches.map(({ key }) => key);

  const { current, main, linked } = worktrees;
  const filterWithin = (root: string, candidates: ProjectMatch[]): ProjectMatch[] =>
    candidates.filter(({ path }) => path.startsWith(normalizeForComparison(root)));
  const worktreeMatches = filterWithin(current, matches);
  for (const root of [main, ...(worktreeMatches.length === 0 ? linked : [])]) {
    if (root === undefined || root === current) continue;
    const counterpart = join(root, relative(current, realDirectory));
    worktreeMatches.push(...filterWithin(root, await findEnclosingProjects(keys, counterpart)));
  }
  return [...new Set([...worktreeMatches, ...matches].map(({ key }) => key))];
}

export interface UnmatchableKey {
  key: string;
  reason: "relative" | "glob" | "missing";
}

/** Returns the `keys` that name no directory. It checks one at a time, because `stat` can block on an unavailable mount. */
export async function findUnmatchableKeys(keys: string[]): Promise<UnmatchableKey[]> {
  const unmatchableKeys: UnmatchableKey[] = [];
  for (const key of keys) {
    const isMissing = (path: string): Promise<boolean> =>
      stat(path).then((stats) => !stats.isDirectory(), isNotFoundError);
    if (!isAbsoluteProjectKey(key)) unmatchableKeys.push({ key, reason: "relative" });
    else if (await isMissing(expandPath(key)))
      unmatchableKeys.push({ key, reason: /[*?]|\{.*,.*\}/.test(key) ? "glob" : "missing" });
  }
  return unmatchableKeys;
}
