import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/** Counts subsequent `node:fs` and `node:fs/promises` calls whose first argument is a path under `directory`. */
export function trackFileAccesses(directory: string): { count: number } {
  const counter = { count: 0 };
  for (const module of [fs, fs.promises]) {
    for (const [name, original] of Object.entries(module)) {
      if (typeof original !== "function" || !/^[a-z]/.test(name)) continue;
      const countingProxy = new Proxy(original, {
        apply(target, self, args) {
          if (typeof args[0] === "string" && args[0].startsWith(directory)) counter.count++;
          return Reflect.apply(target, self, args);
        },
      });
      Object.defineProperty(module, name, { value: countingProxy });
    }
  }
  syncBuiltinESMExports();
  return counter;
}
