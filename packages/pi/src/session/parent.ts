// Decides whether a session is a sub-agent, and what it inherits.
import type { SessionSummary } from "../coordinator/protocol.ts";
import { reactionLevels } from "../settings/definitions.ts";
import { isProcessAlive } from "../system/processes.ts";
import { getOpenParent, type SessionContext } from "./context.ts";

export interface ParentLink {
  /** Loads what `getSettings` needs. Only the first call does any work. */
  load(): Promise<void>;
  /** Returns the parent's settings, or `undefined` unless the session is a sub-agent whose parent is open. */
  getSettings(): string | undefined;
}

/** Covers an election on an overloaded machine. The settings do not wait this long, and apply a late answer. */
const sessionListTimeoutMs = 30_000;

/** Returns the sessions that may have started this process: the busy ones if there are any, else all open ones. */
function selectPossibleParents(sessions: SessionSummary[]): SessionSummary[] {
  const openSessions = sessions.filter(({ pid, state }) => state.isOpen && pid > 0 && pid !== process.pid);
  const busySessions = openSessions.filter(({ state }) => state.activity && state.status?.rank !== "sub_agent");
  // The quietest comes first, so that the child never shows more than its real parent.
  const getVerbosity = ({ state }: SessionSummary): number => -reactionLevels.indexOf(state.reactions);
  return (busySessions.length > 0 ? busySessions : openSessions).toSorted((a, b) => getVerbosity(a) - getVerbosity(b));
}

export function createParentLink(context: SessionContext): ParentLink {
  const { processState, services, host } = context;
  /** Sub-agent packages set this variable in their children. */
  const isMarkedAsChild = process.env.PI_SUBAGENT_CHILD === "1";
  let pidNamespace = "";
  let possibleParents: SessionSummary[] = [];
  let pendingLoad: Promise<void> | undefined;

  async function loadParents(): Promise<void> {
    pidNamespace = await services.pidNamespace;
    // A window of a tmux server that is older than the parent inherits none of the parent's environment.
    if (!isMarkedAsChild || processState.parent) return;
    const result = await services.coordinator.callLeader({ name: "listSessions" }, sessionListTimeoutMs);
    possibleParents = selectPossibleParents(result?.sessions ?? []);
  }

  function getProcessParentSettings(): string | undefined {
    if (!processState.parent) {
      const session = possibleParents.find(({ pid }) => isProcessAlive(pid));
      return session && `${session.state.reactions} ${session.petId || "default"}`;
    }
    const { pid, settings = "all", pidNamespace: parentNamespace = pidNamespace } = processState.parent;
    // A process id from another namespace cannot be tested, and a sandbox seldom outlives the Pi that made it.
    const isParentOpen = parentNamespace !== pidNamespace || (pid !== process.pid && isProcessAlive(pid));
    return isParentOpen ? settings : undefined;
  }

  return {
    load: () => (pendingLoad ??= loadParents()),
    getSettings() {
      // The user's own Pi can inherit a parent's environment, from a terminal that a tool started.
      if (host.mode === "tui") return isMarkedAsChild ? getProcessParentSettings() : undefined;
      return getOpenParent(context)?.getSettings() ?? getProcessParentSettings();
    },
  };
}
