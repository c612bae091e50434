// Entry point of the commands chunk, which is loaded lazily on the first use of `/openpets`, or for a warning.
export { getArgumentCompletions } from "./autocomplete.ts";
export { runCommand } from "./dispatch.ts";
export { formatSettingsWarning } from "./settings-problems.ts";
