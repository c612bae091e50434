import { withCallSignature } from "../suite/fingerprint.ts";
import { app as appVerbs } from "./app.ts";
import { burst as burstVerbs } from "./burst.ts";
import { compaction as compactionVerbs } from "./compaction.ts";
import { coordinator as coordinatorVerbs } from "./coordinator.ts";
import { desktop as desktopVerbs } from "./desktop.ts";
import { install as installVerbs } from "./install.ts";
import { model as modelVerbs } from "./model.ts";
import { pet as petVerbs } from "./pet.ts";
import { petWindow as petWindowVerbs } from "./pet-window.ts";
import { pi as piVerbs } from "./pi.ts";
import { programStatus as programStatusVerbs } from "./program-status.ts";
import { remote as remoteVerbs } from "./remote.ts";
import { settings as settingsVerbs } from "./settings.ts";
import { terminal as terminalVerbs } from "./terminal.ts";
import { user as userVerbs } from "./user.ts";

export { withPi } from "../step.ts";
export { tools } from "./tools.ts";
export { minPiVersion, selectByPiVersion } from "./versions.ts";

// Each step is tagged with its verb and arguments, from which the scenario's fingerprint is computed.
export const app = withCallSignature("app", appVerbs);
export const burst = withCallSignature("burst", burstVerbs);
export const compaction = withCallSignature("compaction", compactionVerbs);
export const coordinator = withCallSignature("coordinator", coordinatorVerbs);
export const desktop = withCallSignature("desktop", desktopVerbs);
export const install = withCallSignature("install", installVerbs);
export const model = withCallSignature("model", modelVerbs);
export const pet = withCallSignature("pet", petVerbs);
export const petWindow = withCallSignature("petWindow", petWindowVerbs);
export const pi = withCallSignature("pi", piVerbs);
export const programStatus = withCallSignature("programStatus", programStatusVerbs);
export const remote = withCallSignature("remote", remoteVerbs);
export const settings = withCallSignature("settings", settingsVerbs);
export const terminal = withCallSignature("terminal", terminalVerbs);
export const user = withCallSignature("user", userVerbs);
