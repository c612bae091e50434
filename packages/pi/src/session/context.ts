import type { Host } from "../pi/host.ts";
import type { ProcessState, Services, SessionHandle, SharedObjects } from "../process-state.ts";

export interface SessionContext {
  processState: ProcessState;
  objects: SharedObjects;
  services: Services;
  host: Host;
  /** The session in this process that spawned this one. */
  parent: SessionHandle | undefined;
}

/** Returns the session in this process that spawned this one, while it is open. */
export const getOpenParent = ({ parent, objects }: SessionContext): SessionHandle | undefined =>
  parent && objects.sessions.has(parent) ? parent : undefined;
