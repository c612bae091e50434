// The files through which a user's sessions find their leader. For one desktop, whose key is `<key>`:
//   <key>.term.<n>       holds the socket address of term n's leader; the highest term is the current one
//   <key>.busy.pet-<id>  exists while that pet may show a status, so that this outlives a killed leader
//   <key>.cleared.<ms>   tells the leader that an exiting process sent `idle` itself, at that wall-clock time
//   <key>.carry-over     holds the last leader's request and bubble times, if any are recent
import { watch } from "node:fs";
import { chmod, lstat, mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { createFileError, getErrorCode, isNotFoundError, readTextFile, writeFileAtomically } from "../system/files.ts";
import { createMutex } from "../system/mutex.ts";
import { distantPast } from "../system/time.ts";
import { createTimer } from "../system/timers.ts";
import { decodeMessage, encodeMessage } from "./protocol.ts";
import { type CarryOver, carryOverSchema } from "./schema.ts";

export interface Term {
  number: number;
  /** Empty while the file is being written. */
  address: string;
}

export interface CoordinatorDirectory {
  readonly path: string;
  /** Creates the directory, accessible only to this user. Rejects if it belongs to another. */
  create(): Promise<void>;
  /** Returns the highest term, if there is one. */
  readTerm(): Promise<Term | undefined>;
  /** Returns false if the term's file exists already. */
  createTerm(term: Term): Promise<boolean>;
  readTermsBelow(number: number): Promise<Term[]>;
  /** Never rejects. */
  removeTerm(number: number): Promise<void>;
  /** Removes the expired files of other boots and desktops. */
  removeExpiredFiles(): Promise<void>;
  readBusyPetIds(): Promise<string[]>;
  /** Never rejects. Calls take effect in order. */
  setBusyMarker(petId: string, isBusy: boolean): Promise<void>;
  /** Never rejects. */
  writeClearMarker(): Promise<void>;
  /**
   * Removes the markers that the last `readTerm` listed, if their request has been sent.
   * Returns the monotonic time by which the last one was, if there is one.
   */
  takeClearMarkers(): Promise<number | undefined>;
  /** Neither rejects. */
  readCarryOver(): Promise<CarryOver | undefined>;
  writeCarryOver(carryOver: CarryOver): Promise<void>;
  /** Returns the directories of this machine's other desktops. */
  listOtherDesktops(): Promise<CoordinatorDirectory[]>;
  /** Calls `onChange` when a term's file changes. Returns a function that stops watching. */
  watchTerms(onChange: () => void): () => void;
}

/** Files of another boot or desktop are removed at this age. A live leader recreates its own. */
const expiryMs = 7 * 24 * 3_600_000;
/** Exceeds the time from a clear marker to its request, which is sent within the shutdown timeout. */
const clearRequestWindowMs = 500;
/** Lets a deletion of the directory finish before the next election recreates it. */
const watchDebounceMs = 50;

/** It is under the home directory, because a user's processes can differ in their temporary and runtime directories. */
export function openCoordinatorDirectory(machineId: string, desktopId: string): CoordinatorDirectory {
  const path = join(homedir(), ".cache", "openpets-pi");
  const key = `${machineId}-${desktopId}`;
  const [termPrefix, busyPrefix, clearPrefix] = [`${key}.term.`, `${key}.busy.`, `${key}.cleared.`];
  const carryOverPath = join(path, `${key}.carry-over`);
  const runExclusive = createMutex();
  let clearSuffixes: string[] = [];

  const listNames = (): Promise<string[]> =>
    readdir(path).catch((error) => (isNotFoundError(error) ? [] : Promise.reject(error)));
  const getSuffixes = (names: string[], prefix: string): string[] =>
    names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  const getTermNumbers = (names: string[]): number[] =>
    getSuffixes(names, termPrefix).flatMap((suffix) => (/^[1-9]\d{0,14}$/.test(suffix) ? Number(suffix) : []));
  const readAddress = (number: number): Promise<string> =>
    readTextFile(join(path, termPrefix + number), 1024).catch(() => "");
  const removeFile = (name: string): Promise<void> => rm(join(path, name), { force: true }).catch(() => {});

  return {
    path,
    async create() {
      await mkdir(path, { recursive: true, mode: 0o700 });
      if (process.platform === "win32") return;
      const { uid, mode } = await stat(path);
      if (uid !== process.getuid?.()) throw createFileError("EACCES");
      if (mode & 0o077) await chmod(path, 0o700);
    },
    async readTerm() {
      const names = await listNames();
      clearSuffixes = getSuffixes(names, clearPrefix);
      const number = Math.max(0, ...getTermNumbers(names));
      return number > 0 ? { number, address: await readAddress(number) } : undefined;
    },
    createTerm: ({ number, address }) =>
      writeFile(join(path, termPrefix + number), address, { flag: "wx", mode: 0o600 }).then(
        () => true,
        (error) => (getErrorCode(error) === "EEXIST" ? false : Promise.reject(error)),
      ),
    async readTermsBelow(number) {
      const terms: Term[] = [];
      for (const lower of getTermNumbers(await listNames()).filter((other) => other < number)) {
        terms.push({ number: lower, address: await readAddress(lower) });
      }
      return terms;
    },
    removeTerm: (number) => removeFile(termPrefix + number),
    async removeExpiredFiles() {
      for (const name of (await listNames()).filter((other) => !other.startsWith(key))) {
        const stats = await lstat(join(path, name)).catch(() => undefined);
        if (stats && Date.now() - stats.mtimeMs > expiryMs) await removeFile(name);
      }
    },
    readBusyPetIds: async () => getSuffixes(await listNames(), busyPrefix).flatMap(parseBusySuffix),
    setBusyMarker(petId, isBusy) {
      // Windows drops a trailing dot, so the default pet's empty id needs the prefix.
      const name = `${busyPrefix}pet-${petId}`;
      return runExclusive(() => (isBusy ? writeFile(join(path, name), "", { mode: 0o600 }) : removeFile(name))).catch(
        () => {},
      );
    },
    writeClearMarker: () => writeFile(join(path, clearPrefix + Date.now()), "", { mode: 0o600 }).catch(() => {}),
    async takeClearMarkers() {
      let clearedAt: number | undefined;
      for (const suffix of clearSuffixes.splice(0)) {
        const elapsedMs = Date.now() - Number(suffix) - clearRequestWindowMs;
        // Below this range, the wall clock was set back.
        if (elapsedMs >= -clearRequestWindowMs && elapsedMs < 0) continue;
        clearedAt = Math.max(clearedAt ?? distantPast, performance.now() - Math.max(0, elapsedMs || 0));
        await removeFile(clearPrefix + suffix);
      }
      return clearedAt;
    },
    async readCarryOver() {
      const [writtenAtWallClock, line = ""] = (await readTextFile(carryOverPath, 16_384).catch(() => "")).split("\n");
      const ageMs = Math.max(0, Date.now() - Number(writtenAtWallClock));
      return line ? decodeMessage(carryOverSchema, line, performance.now() - ageMs) : undefined;
    },
    async writeCarryOver({ requestLog, bubbles }) {
      if (requestLog.length + bubbles.length === 0) return;
      // No connection links this process to the next, so only the wall clock can tell the file's age.
      const text = `${Date.now()}\n${encodeMessage({ requestLog, bubbles }, performance.now())}`;
      await writeFileAtomically(carryOverPath, text, { mode: 0o600 }).catch(() => {});
    },
    async listOtherDesktops() {
      const desktopIds = getSuffixes(await listNames(), `${machineId}-`).map((suffix) => suffix.replace(/\..*/s, ""));
      const otherIds = [...new Set(desktopIds)].filter((id) => id !== desktopId);
      return otherIds.map((id) => openCoordinatorDirectory(machineId, id));
    },
    watchTerms(onChange) {
      const debounceTimer = createTimer();
      try {
        const watcher = watch(path, { persistent: false }, (_event, name) => {
          if (!name?.startsWith(busyPrefix)) debounceTimer.schedule(watchDebounceMs, onChange);
        });
        watcher.on("error", () => watcher.close());
        return () => {
          debounceTimer.clear();
          watcher.close();
        };
      } catch {
        // A process also reads the term while it has work.
        return () => {};
      }
    },
  };
}

function parseBusySuffix(suffix: string): string[] {
  return /^pet-([\w-]{0,128})$/.exec(suffix)?.slice(1) ?? [];
}
