import { SimulatedDesktop } from "./desktop.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { homeDirectory, processTable, wallClock } from "./os/process.ts";
import { scheduler } from "./os/scheduler.ts";

export const cacheDirectory = `${homeDirectory}/.cache/openpets-pi`;

/** The state outside the Pi processes. */
export const simulation = {
  desktop: undefined as SimulatedDesktop,
  piVersion: "",
  /** Seeds `randomBytes`, because ids break ties between sessions. */
  randomCallCount: 0,
};

export function resetSimulation() {
  for (const name of Object.keys(process.env)) if (name.startsWith("OPENPETS_")) delete process.env[name];
  for (const part of [scheduler, disk, network]) part.reset();
  processTable.clear();
  wallClock.offsetMs = 0;
  disk.writeFile("/proc/sys/kernel/random/boot_id", "boot");
  Object.assign(simulation, { desktop: new SimulatedDesktop(), piVersion: "1.11.0", randomCallCount: 0 });
}
