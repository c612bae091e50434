import { type FSWatcher, readdirSync, readFileSync, watch } from "node:fs";
import { basename, join, relative } from "node:path";

/** Returns the result of `operation`, or `undefined` if its path was removed or a scenario made it unreadable. */
function tryFileOperation<Value>(operation: () => Value): Value | undefined {
  try {
    return operation();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EACCES", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) return;
    throw error;
  }
}

/** Captures every path and content under `~/.cache/openpets-pi` as it changes, because sessions delete their files. */
export class SharedFileWatcher implements Disposable {
  /** Maps "<relative path> <content>" to the wall-clock time of its first observation. */
  readonly observations = new Map<string, number>();
  readonly #home: string;
  readonly #watchers = new Map<string, FSWatcher>();

  constructor(home: string) {
    this.#home = home;
    this.scanFiles();
  }

  scanFiles(): void {
    const cacheDirectory = join(this.#home, ".cache");
    const sharedDirectory = join(cacheDirectory, "openpets-pi");
    // The extension must create the directory itself, so its ancestors are watched for that.
    this.#watchDirectory(this.#home, ".cache");
    this.#watchDirectory(cacheDirectory, "openpets-pi");
    this.#scanDirectory(sharedDirectory, sharedDirectory);
  }

  #scanDirectory(directory: string, root: string): void {
    this.#watchDirectory(directory);
    for (const entry of tryFileOperation(() => readdirSync(directory, { withFileTypes: true })) ?? []) {
      const path = join(directory, entry.name);
      const content = entry.isFile() ? tryFileOperation(() => readFileSync(path, "utf8")) : undefined;
      this.observations.getOrInsert(`${relative(root, path)} ${content ?? ""}`.trim(), Date.now());
      if (entry.isDirectory()) this.#scanDirectory(path, root);
    }
  }

  #watchDirectory(directory: string, nameFilter?: string): void {
    if (this.#watchers.has(directory)) return;
    const watcher = tryFileOperation(() =>
      watch(directory, (_event, name) => {
        // The watcher of a removed directory reports that directory's name, and nothing of one that replaces it.
        const isRemoved = name === basename(directory);
        if (isRemoved) this.#stopWatching(directory);
        if (isRemoved || !nameFilter || name === nameFilter) this.scanFiles();
      }),
    );
    if (watcher === undefined) return;
    // Windows reports the removal of `directory` as an error.
    watcher.on("error", () => this.#stopWatching(directory));
    this.#watchers.set(directory, watcher);
  }

  #stopWatching(directory: string): void {
    this.#watchers.get(directory)?.close();
    this.#watchers.delete(directory);
  }

  [Symbol.dispose](): void {
    for (const watcher of this.#watchers.values()) watcher.close();
  }
}
