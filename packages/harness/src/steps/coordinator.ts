import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ScenarioAssertionError } from "../assertion-error.ts";
import { createActionFactory, type Step } from "../step.ts";

/** The sockets and files through which sessions coordinate. */
export const coordinator = {
  /** The retries cover a leader that creates a file during the removal. */
  deleteCache: (): Step =>
    createActionFactory("user")("deletes the cache directory", ({ sandbox }) =>
      rm(join(sandbox.home, ".cache"), { recursive: true, maxRetries: 5 }),
    ),

  /** Complements the privacy audit, which a probe that records nothing would pass. */
  expectSocketTraffic: (): Step => ({
    needsExtension: true,
    run({ socketWrites }) {
      const silentSide = ["client", "server"].find((side) => !socketWrites.some((write) => write.side === side));
      if (silentSide) throw new ScenarioAssertionError(`the ${silentSide} of the coordinator's socket wrote nothing`);
    },
  }),

  /** Asserts that no socket that the sessions used remains, nor a directory that was created for it outside the home. */
  expectSocketsRemoved: (): Step => ({
    needsExtension: true,
    run({ socketWrites, sandbox }) {
      const paths = socketWrites.map(({ path }) => (path.startsWith(sandbox.home) ? path : dirname(path)));
      const remainingPath = paths.find(existsSync);
      if (remainingPath) throw new ScenarioAssertionError("a coordinator's socket was not removed", remainingPath);
    },
  }),
};
