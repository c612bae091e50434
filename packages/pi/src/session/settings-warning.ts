import type { Host } from "../pi/host.ts";
import type { SessionSettings } from "./live-settings.ts";

/** Returns a function that warns of the problems in `settings`, unless they are those of its previous call. */
export function createSettingsWarner(host: Host): (settings: SessionSettings | undefined) => Promise<void> {
  let previousWarning = "";
  return async (settings) => {
    if (!host.hasUI || !settings) return;
    const { error, invalidEntries, invalidValues, unknownKeys } = settings;
    const hasProblem =
      error !== undefined || [invalidEntries, invalidValues, unknownKeys].some(({ length }) => length > 0);
    const warning = hasProblem ? (await import("../commands/commands.ts")).formatSettingsWarning(settings) : "";
    if (warning !== "" && warning !== previousWarning) host.showWarning(warning);
    previousWarning = warning;
  };
}
