import { closeSync, type FSWatcher, openSync, readFileSync, watch } from "node:fs";
import type { HandlerTiming } from "../fixtures/timing-probe.ts";

/** Reads the reports of one Pi process's timing probes. They use a file, which is still writable while Pi exits. */
export class HandlerTimings implements Disposable {
  readonly file: string;
  readonly #descriptor: number;
  readonly #watcher: FSWatcher;
  readonly #entries: HandlerTiming[] = [];
  #partialLine = "";

  constructor(file: string, onChange: () => void) {
    this.file = file;
    this.#descriptor = openSync(file, "w+");
    this.#watcher = watch(file, onChange);
  }

  get entries(): readonly HandlerTiming[] {
    // Reading a descriptor continues at its current offset.
    const lines = (this.#partialLine + readFileSync(this.#descriptor, "utf8")).split("\n");
    this.#partialLine = lines.pop() ?? "";
    this.#entries.push(...lines.map((line) => JSON.parse(line)));
    return this.#entries;
  }

  countEvents(event: string): number {
    return this.entries.filter((timing) => timing.event === event).length;
  }

  [Symbol.dispose](): void {
    this.#watcher.close();
    closeSync(this.#descriptor);
  }
}
