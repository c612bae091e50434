// Replaces the operating system for code that runs in a simulated process. All of the extension's own code is real,
// except the lookup of Pi's installed version.
import { afterAll, afterEach, beforeAll, beforeEach, vi } from "vitest";
import { disk, fileFunctions, watch } from "./os/disk.ts";
import { networkFunctions } from "./os/network.ts";
import { installGlobals } from "./os/process.ts";
import { interceptCalls } from "./os/scheduler.ts";
import { resetSimulation, simulation } from "./simulation.ts";

function mockBuiltin(name, simulated) {
  const real = process.getBuiltinModule(name);
  vi.doMock(name, () => ({ ...real, ...interceptCalls(real, simulated) }));
}

const { hash } = process.getBuiltinModule("node:crypto");
vi.doMock("node:path", () => process.getBuiltinModule("node:path/posix"));
mockBuiltin("node:net", networkFunctions);
mockBuiltin("node:fs/promises", fileFunctions);
mockBuiltin("node:fs", { watch });
mockBuiltin("node:os", { homedir: (owner) => owner.env.HOME });
mockBuiltin("node:crypto", {
  randomBytes: (_owner, size) => hash("sha512", String(simulation.randomCallCount++), "buffer").subarray(0, size),
});
vi.doMock("../../src/pi/version.ts", async (importOriginal) => ({
  ...(await importOriginal()),
  getPiVersion: async () => simulation.piVersion,
}));

// A module's first import takes real time.
beforeAll(async () => {
  await import("../../src/session/session.ts");
  await import("../../src/commands/commands.ts");
  await import("../../src/settings/edit.ts");
  await import("../../src/shell/shell.ts");
  await import("../../src/desktop/client.ts");
  installGlobals();
}, 60_000);

beforeEach(resetSimulation);
afterEach(() => void vi.restoreAllMocks());
afterAll(disk.dispose);
