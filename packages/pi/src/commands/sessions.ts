// `/openpets sessions`. Its output holds directories and session names, so it goes only to the user's own terminal.
import { homedir } from "node:os";
import { sep } from "node:path";
import { callOtherDesktops } from "../coordinator/other-desktops.ts";
import type { SessionDetails } from "../coordinator/schema.ts";
import type { CommandContext } from "./context.ts";
import { messages, statusMessages } from "./messages.ts";
import { type CommandResult, createInfo, sanitizeForTerminal, sanitizePath } from "./result.ts";

const outcomeLabels = { success: "finished", error: "failed", idle: "stopped" } as const;

export function formatDuration(durationMs: number): string {
  const seconds = Math.max(0, Math.floor(durationMs / 1000));
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  return minutes === 0 ? `${seconds} s` : hours === 0 ? `${minutes} min` : `${hours} h ${minutes % 60} min`;
}

function formatState({ reaction, lastOutcome, sinceAt }: SessionDetails, now: number): string {
  const duration = formatDuration(now - sinceAt);
  if (reaction === "waiting") return `waiting for you for ${duration}`;
  // A tool's `error` lasts only a moment of a run.
  if (reaction) return `busy (${reaction === "error" ? "working" : reaction}) for ${duration}`;
  return lastOutcome ? `${outcomeLabels[lastOutcome]} (${lastOutcome}) ${duration} ago` : `idle for ${duration}`;
}

function formatDirectory(directory: string): string {
  const home = homedir();
  return sanitizePath(
    `${directory}${sep}`.startsWith(`${home}${sep}`) ? `~${directory.slice(home.length)}` : directory,
  );
}

function formatRow(session: SessionDetails, ownId: string, now: number): string {
  const [name, tmuxPane] = [sanitizeForTerminal(session.name), sanitizeForTerminal(session.tmuxPane)];
  const fields = [
    formatDirectory(session.directory),
    name && `"${name}"`,
    tmuxPane && `tmux pane ${tmuxPane}`,
    session.isSubAgent && "a sub-agent",
    session.id === ownId && "this session",
  ];
  return `${formatState(session, now)}: ${fields.filter(Boolean).join(", ")}`;
}

/** Waiting sessions come first, the longest wait on top. Then come busy and idle ones, each with the newest on top. */
function compareSessions(a: SessionDetails, b: SessionDetails): number {
  const getGroup = ({ reaction }: SessionDetails): number => (reaction === "waiting" ? 0 : reaction ? 1 : 2);
  return getGroup(a) - getGroup(b) || (a.reaction === "waiting" ? a.sinceAt - b.sinceAt : b.sinceAt - a.sinceAt);
}

export async function runSessions(context: CommandContext): Promise<CommandResult> {
  await context.reloadSettings();
  const [ownDesktop, otherDesktops] = await Promise.all([
    context.describeSessions(),
    callOtherDesktops(context.getCoordinatorDirectory(), { name: "describeSessions" }),
  ]);
  const results = [ownDesktop, ...otherDesktops];
  const details = results.flatMap((result) => result.details ?? []).sort(compareSessions);
  const unanswered = results
    .flatMap((result) => result.sessions ?? [])
    .filter(({ state }) => state.isOpen && !details.some(({ id }) => id === state.id));
  const suspendedLeaderCount = results.reduce((sum, result) => sum + (result.suspendedLeaderCount ?? 0), 0);
  const now = performance.now();
  const rows = [
    ...details.map((session) => formatRow(session, context.sessionId, now)),
    ...unanswered.map(({ pid }) => messages.unresponsiveSession(pid)),
    ...Array.from({ length: suspendedLeaderCount }, () => messages.unresponsiveLeader),
  ];
  const soloReason = context.getSoloReason();
  return createInfo(
    rows.length > 0 ? messages.openSessions : messages.noOpenSessions,
    ...rows.map((row) => `  ${row}`),
    soloReason && statusMessages.solo[soloReason],
  );
}
