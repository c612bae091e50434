// The file system of simulated processes. It is a real temporary directory, accessed synchronously at simulated times.
import { EventEmitter } from "node:events";
import { basename, dirname, join, sep } from "node:path";
import type { SimulatedProcess } from "./process.ts";
import { createSystemError, scheduler } from "./scheduler.ts";

const fs = process.getBuiltinModule("node:fs");
const rootDirectory = fs.realpathSync.native(
  fs.mkdtempSync(join(process.getBuiltinModule("node:os").tmpdir(), "openpets-")),
);
const toRealPath = (path: string) => join(rootDirectory, path);
const toSimulatedPath = (path: string) => path.replace(rootDirectory, "").replaceAll(sep, "/");
/** Windows has no permissions for group and others, and reports the owner's for them. */
const modeMask = process.platform === "win32" ? ~0o077 : ~0;

class Disk {
  /** The latency of each operation on a path that contains the key. */
  readonly latenciesMs = new Map<string, number>();
  watchLatencyMs = 0;
  operations: { path: string; pid: number; isPending: boolean }[] = [];
  readonly watchers = new Set<{ path: string; notify(name: string): void }>();

  reset() {
    this.dispose();
    fs.mkdirSync(toRealPath("/tmp"), { recursive: true });
    this.latenciesMs.clear();
    this.watchers.clear();
    this.watchLatencyMs = 0;
    this.operations = [];
  }

  dispose = () => fs.rmSync(rootDirectory, { recursive: true, force: true });
  exists = (path: string) => fs.existsSync(toRealPath(path));
  readFile = (path: string) => fs.readFileSync(toRealPath(path), "utf8");
  listNames = (path: string) => (this.exists(path) ? fs.readdirSync(toRealPath(path)) : []);
  listOperations = (pathPart: string) => this.operations.filter(({ path }) => path.includes(pathPart));
  createSymlink = (target: string, path: string) => fs.symlinkSync(toRealPath(target), toRealPath(path));

  writeFile(path: string, text: string) {
    fs.mkdirSync(toRealPath(dirname(path)), { recursive: true });
    this.createFile(path, text);
  }

  createFile(path: string, text: string) {
    fs.writeFileSync(toRealPath(path), text);
    this.notifyWatchers(path);
  }

  remove(path: string) {
    fs.rmSync(toRealPath(path), { recursive: true, force: true });
    this.notifyWatchers(path);
  }

  notifyWatchers(path: string) {
    for (const watcher of this.watchers) {
      if (watcher.path === path || watcher.path === dirname(path)) watcher.notify(basename(path));
    }
  }
}

export const disk = new Disk();

/** Runs `operation` after `latencyMs`. Like a thread pool, it lets other tasks run between the effect and the result. */
function runOperation(owner: SimulatedProcess, latencyMs: number, operation: () => unknown) {
  return new Promise((resolve) => scheduler.schedule(owner, latencyMs + owner.latencyMs, resolve))
    .then(operation)
    .finally(() => new Promise((resolve) => scheduler.schedule(owner, 0, resolve)));
}

function runPathOperation(owner: SimulatedProcess, path: string, operation: (realPath: string) => unknown) {
  const record = { path, pid: owner.pid, isPending: true };
  disk.operations.push(record);
  const latencyMs = [...disk.latenciesMs].find(([pathPart]) => path.includes(pathPart))?.[1] ?? 0;
  return runOperation(owner, latencyMs, () => {
    record.isPending = false;
    return operation(toRealPath(path));
  });
}

const createReader =
  (read) =>
  (owner, path, ...args) =>
    runPathOperation(owner, path, (realPath) => read(realPath, ...args));

const createWriter =
  (write) =>
  (owner, path, ...args) =>
    runPathOperation(owner, path, (realPath) => {
      if (owner.options.isReadOnly) throw createSystemError("EROFS", path);
      const result = write(realPath, ...args);
      disk.notifyWatchers(path);
      return result;
    });

/** It reopens the path for each call, so that a killed process leaks no descriptor. */
function openFile(owner: SimulatedProcess, realPath: string, flags: number, mode: number) {
  fs.closeSync(fs.openSync(realPath, flags, mode));
  const stats = fs.statSync(realPath);
  const content = stats.isFile() ? fs.readFileSync(realPath) : undefined;
  return {
    stat: async () => stats,
    readFile: () => runOperation(owner, 0, () => content),
    appendFile: (text) => runOperation(owner, 0, () => fs.appendFileSync(realPath, text)),
    close: async () => {},
  };
}

export const fileFunctions = {
  access: createReader(fs.accessSync),
  lstat: createReader(fs.lstatSync),
  stat: createReader((realPath) => {
    const stats = fs.statSync(realPath);
    return Object.assign(stats, { mode: stats.mode & modeMask });
  }),
  readdir: createReader(fs.readdirSync),
  readFile: createReader(fs.readFileSync),
  realpath: createReader((realPath) => toSimulatedPath(fs.realpathSync.native(realPath)) || "/"),
  readlink: (owner, path) =>
    runPathOperation(owner, path, (realPath) =>
      path === "/proc/self/ns/pid"
        ? (owner.options.pidNamespace ?? "pid:[1]")
        : toSimulatedPath(fs.readlinkSync(realPath)),
    ),
  open: (owner, path, ...args) => runPathOperation(owner, path, (realPath) => openFile(owner, realPath, ...args)),
  chmod: createWriter(fs.chmodSync),
  mkdir: createWriter(fs.mkdirSync),
  mkdtemp: createWriter((realPrefix) => toSimulatedPath(fs.mkdtempSync(realPrefix))),
  rename: createWriter((realPath, newPath) => fs.renameSync(realPath, toRealPath(newPath))),
  rm: createWriter(fs.rmSync),
  rmdir: createWriter(fs.rmdirSync),
  /** Creating and writing are separate steps, between which a reader sees an empty file. */
  async writeFile(owner, path, text, options) {
    await createWriter(fs.writeFileSync)(owner, path, "", { ...options, flush: false });
    if (text && disk.exists(path)) disk.createFile(path, text);
  },
};

export function watch(owner: SimulatedProcess, path: string, _options, listener) {
  if (!disk.exists(path)) throw createSystemError("ENOENT", path);
  const watcher = Object.assign(new EventEmitter(), {
    path,
    notify: (name) =>
      scheduler.schedule(owner, disk.watchLatencyMs, () => disk.watchers.has(watcher) && listener("rename", name)),
    closeOnExit: () => disk.watchers.delete(watcher),
    close: () => watcher.closeOnExit() && owner.handles.delete(watcher),
  });
  disk.watchers.add(watcher);
  owner.handles.add(watcher);
  return watcher;
}
