import type { SoloReason } from "../coordinator/candidate.ts";
import type { FailureCode } from "../desktop/protocol.ts";
import type { RemoteEnvVar } from "../desktop/remote-transport.ts";
import { reactions } from "../reactions.ts";
import type { Settings } from "../settings/definitions.ts";
import type { SettingSource } from "../settings/resolve.ts";
import { maxSpeechLength, type SpeechRule } from "../speech/rules.ts";
import { subcommands } from "./subcommands.ts";

// User-facing text of `/openpets`. No message echoes the command's input, which could contain a secret.

const failureMessages: Record<Exclude<FailureCode, "invalid_remote_config">, string> = {
  not_running:
    "OpenPets is not reachable: the desktop app is not running. Start it, then run /openpets test. If it is open, check OPENPETS_DISCOVERY_FILE.",
  stale_discovery:
    "OpenPets is not reachable: its discovery file is left-over from an app that has stopped. Start the desktop app again.",
  malformed:
    "OpenPets is not reachable: its discovery file is malformed, unreadable or from another system. Restart the desktop app to write it anew, and check OPENPETS_DISCOVERY_FILE if you set it.",
  discovery_timeout:
    "OpenPets is not reachable: its discovery file takes too long to read. Try again, and check the disk that OPENPETS_DISCOVERY_FILE is on.",
  token_refused:
    "OpenPets is not reachable: the app refused the token in its discovery file. Restart the desktop app to write a new one.",
  no_response: "OpenPets is not reachable: no answer came from the app. Try again, and restart it if this goes on.",
  invalid_response: "OpenPets is not reachable: the app gave no answer that could be read. Restart it, or update it.",
  connect_failed:
    "OpenPets is not reachable: the connection to the app failed. Check that no sandbox or firewall blocks it, then restart the app.",
  unauthorized:
    "OpenPets refused the remote token. Pair a new client in the app's Control Center, and set OPENPETS_REMOTE_TOKEN and OPENPETS_REMOTE_CLIENT_ID to its values.",
  forbidden:
    "OpenPets did not allow the request, because the remote client lacks its scope. Pair a client with the scopes status, react and say in the app's Control Center.",
  rate_limited: "OpenPets takes no more remote requests in this minute. Try again in a minute.",
  refused: "OpenPets refused the request. Update the desktop app and this extension, then try again.",
  old_app: "OpenPets does not know the request. Update the desktop app, then try again.",
  lease_lost: "OpenPets no longer keeps the chosen pet for this session. Try again.",
  no_client:
    "OpenPets is not reachable: the package @open-pets/client did not load. Install this extension again, and restart Pi.",
};

const remoteVariableMessages: Record<RemoteEnvVar, string> = {
  OPENPETS_REMOTE_ENDPOINT:
    "Nothing is sent, because OPENPETS_REMOTE_ENDPOINT is missing or invalid. Set it to tcp://<IPv4>:<port> with a loopback, private, link-local or 100.64.0.0/10 address, not a host name, and restart Pi.",
  OPENPETS_REMOTE_TOKEN:
    "Nothing is sent, because OPENPETS_REMOTE_TOKEN is missing or invalid. Set it to the whole token that the app showed when you paired the client, and restart Pi.",
  OPENPETS_REMOTE_CLIENT_ID:
    "Nothing is sent, because OPENPETS_REMOTE_CLIENT_ID is invalid. Unset it, or set it to the paired client's id, and restart Pi.",
};

const remoteMessages = {
  reachable: (pet: string): string => `OpenPets is reachable on a remote desktop: pet ${pet || "unknown"}.`,
  unreachable:
    "OpenPets is not reachable: nothing answers at OPENPETS_REMOTE_ENDPOINT. Start the app, enable its remote service in the Control Center, and check the address and any tunnel.",
  missingScopes: (scopes: string): string => `The remote client lacks a scope. Pair a client that has: ${scopes}.`,
};

const soloMessages: Record<SoloReason, string> = {
  no_socket:
    "This session cannot coordinate with others, so it acts alone. Let it write to ~/.cache/openpets-pi and use local sockets.",
  incompatible:
    "Another Pi runs a different version of this extension, so this session acts alone. Restart your other Pi windows.",
};

/** By the reason for which the default pet replaces the configured one. */
const fallbackMessages = {
  not_installed:
    "The chosen pet is not installed, so the default pet is used. Install it in the OpenPets app, or choose one of /openpets pets.",
  broken:
    "The chosen pet is broken, so the default pet is used. Install it again in the OpenPets app, or choose one of /openpets pets.",
  closed: "You closed the chosen pet, so the default pet is used. To bring it back, run /openpets test.",
  built_in:
    "The app shows its built-in pet only as the default pet, so the current default pet is used. Make it the default in the OpenPets app, or choose another of /openpets pets.",
  remote:
    "A remote desktop shows only its default pet, so the pet setting has no effect. Choose the default pet in the OpenPets app.",
  pool_full:
    "The pool is full, so the default pet is used. Close another window, or add a pet to the pool in the app's Control Center, under Settings, Pets on desktop (General before app 5).",
  pool_empty:
    "The pool is empty or other programs hold its pets, so the default pet is used. Add a pet to the pool in the app's Control Center, under Settings, Pets on desktop (General before app 5).",
  old_app: "The app is too old for the pet setting, so the default pet is used. Update the desktop app.",
  no_response: "The app did not answer when asked for a pet, so the default pet is used. A later run asks again.",
  not_yet: "This session has no pet from the pool yet. It takes one when its reactions start.",
} as const;

/** By the source that set `reactions` to `off`. */
const reactionsOffMessages: Record<Exclude<SettingSource, "default">, string> = {
  command: "Automatic reactions are off, because of /openpets off. Run /openpets on to resume them.",
  variable: "Automatic reactions are off, because OPENPETS_PI=off is set. Run /openpets on to start them.",
  parent:
    "Automatic reactions are off, because they are off in the Pi that started this one. Run /openpets on to start them.",
  project:
    "Automatic reactions are off, because this project's settings say so. Run /openpets set reactions all --project to start them.",
  user: "Automatic reactions are off, because your settings say so. Run /openpets set reactions all to start them.",
  invalid_file: "Automatic reactions are off until the settings file is fixed. Run /openpets on to start them anyway.",
};

/** By the reason for which a key in `projects` matches no directory. */
const projectKeyMessages = {
  relative: (keys: string, file: string): string =>
    `A project's directory is not a full path, so its settings are ignored. Fix ${keys} in ${file}.`,
  glob: (keys: string, file: string): string =>
    `A project's directory is a pattern, so its settings are ignored. Fix ${keys} in ${file}: name one directory, and its settings also hold below it.`,
  missing: (keys: string, file: string): string =>
    `A project's directory does not exist, so its settings are ignored. Fix or remove ${keys} in ${file}.`,
};

const generalMessages = {
  on: "Automatic reactions are on. Run /openpets off to stop them.",
  quiet:
    "Automatic reactions are quiet: only questions and outcomes are shown. Run /openpets set to see where that is set.",
  otherSessionWaiting: "Another session is waiting for you. Run /openpets sessions to see which.",
  otherSessionOff: "Another open Pi has its reactions off. Run /openpets doctor to see which, and why.",
  settingsTimeout:
    "The settings file takes too long to read, so nothing is shown yet. Check the disk that Pi's agent directory is on.",
  settingsInvalid: (file: string, reason: string): string =>
    `The settings file is broken, so none of it is used. Fix ${file}: ${reason}.`,
  settingsStale: (file: string, reason: string): string =>
    `The settings file is broken, so this session keeps the values that it last read. Fix ${file}: ${reason}.`,
  entryInvalid: (key: string, file: string, reason: string): string =>
    `The settings file has an invalid entry, but the others are used. Fix ${key} in ${file}: ${reason}.`,
  valueIgnored: (name: string, location: string, requirement: string): string =>
    `A setting has an unknown value, which is ignored. Fix ${name} in ${location}: use ${requirement}.`,
  keyIgnored: (keys: string, file: string, names: string): string =>
    `The settings file has an unknown key, which is ignored. Check ${keys} in ${file}: the settings are ${names}.`,
  paused: "The pet is paused, so it shows nothing. Resume it in the OpenPets app.",
  hidden: "The pet is hidden. Show it from the tray.",
  broken: "The pet's files are broken. Choose another pet in the OpenPets app.",
  speechDisabled: "Speech bubbles are switched off. Switch them on in the OpenPets app to see messages.",
  logUnwritable: "The log cannot be written. Set OPENPETS_PI_LOG to a regular file that you can write, and restart Pi.",
  reachable: (version: string, pet: string): string =>
    `OpenPets is reachable: app version ${version || "unknown"}, pet ${pet || "unknown"}.`,
};

const statusTables = {
  failures: failureMessages,
  remoteVariables: remoteVariableMessages,
  remote: remoteMessages,
  solo: soloMessages,
  fallbacks: fallbackMessages,
  reactionsOff: reactionsOffMessages,
  projectKeys: projectKeyMessages,
  general: generalMessages,
};

declare const documented: unique symbol;
/** A line from `statusMessages`. `/openpets status` accepts no other string, so it cannot print an undocumented line. */
export type StatusLine = string & { readonly [documented]: true };

type StatusTable<Table> = {
  [Key in keyof Table]: Table[Key] extends (...args: infer Args) => string ? (...args: Args) => StatusLine : StatusLine;
};
type StatusMessages = { [Group in keyof typeof statusTables]: StatusTable<(typeof statusTables)[Group]> };

/** Every line that `/openpets status` can print. The guide must have one section per `<group>.<key>`. */
export const statusMessages = statusTables as StatusMessages;

export function formatReactionState(reactions: Settings["reactions"], source: SettingSource): StatusLine {
  if (reactions === "off" && source !== "default") return statusMessages.reactionsOff[source];
  return reactions === "quiet" ? statusMessages.general.quiet : statusMessages.general.on;
}

export const logStateLabels = { off: "off", written: "on", failed: "cannot be written" } as const;

export const completionDescriptions = {
  pet: "An installed pet.",
  reset: "Removes the setting.",
  project: "Only in this directory and below it.",
} as const;

const helpColumnWidth = 28;
const formatHelpRow = (usage: string, description: string): string =>
  (usage.length < helpColumnWidth ? usage.padEnd(helpColumnWidth) : `${usage}\n${" ".repeat(helpColumnWidth)}`) +
  description;

/** The messages of subcommands other than `status` and `set`. */
export const messages = {
  toggledTemporarily: (state: string, value: string): string =>
    `Automatic reactions are ${state} only until this command ends. To save that, run /openpets set reactions ${value}.`,
  noRemotePets:
    "A remote desktop does not list its pets, and shows only its default pet. Choose that in the OpenPets app.",
  openSessions: "Open sessions:",
  noOpenSessions: "No session is open.",
  unresponsiveSession: (pid: number): string => `not answering, perhaps suspended: process ${pid}`,
  unresponsiveLeader: "not answering, perhaps suspended: a Pi whose process id is unknown",
  installedPets: "Installed pets:",
  choosePet: "Choose one with /openpets set pet <pet>.",
  requestNotShown: "OpenPets took the request, but the pet did not show it. Run /openpets status to see why.",
  greetingShown: "The greeting was shown. Your pet is ready for your next prompt.",
  speechShown: "The message was shown.",
  reactionShown: (reaction: string): string => `The reaction ${reaction} was shown.`,
  unknownReaction: (): string =>
    `Name one reaction after /openpets react: ${reactions.map(({ name }) => name).join(", ")}.`,
  noSuchSubcommand: "Unknown subcommand.",
  suggestion: (commands: string[], isForProject: boolean): string => {
    const formatCommand = (command: string): string =>
      `/openpets ${command}${isForProject && command.startsWith("set ") ? " --project" : ""}`;
    return commands.length === 0 ? "" : `Did you mean: ${[...new Set(commands)].map(formatCommand).join(" or ")}`;
  },
  unknownSubcommand: "Unknown subcommand. Use one of these:",
  unexpectedArgument: (name: string): string => `/openpets ${name} takes nothing after it. Run it on its own.`,
  help: (): string =>
    subcommands
      .map(({ name, argument, description }) => formatHelpRow(`/openpets ${name} ${argument}`, description))
      .join("\n"),
  speechRejected: (rule: SpeechRule): string => `Message not sent: ${speechRuleMessages[rule]}`,
};

export const speechRuleMessages: Record<SpeechRule, string> = {
  empty: "it is empty. Type it after /openpets say.",
  length: `it is too long. Shorten it to ${maxSpeechLength} characters; an emoji counts as two or more.`,
  line: "it has a line break. Keep it to a single line.",
  control: "it has a control or direction-override character. Type it again as plain text.",
  secret: "it looks like a secret, or has secret, token or password in a word. Leave that part out.",
  url: "it has a URL. Leave that out.",
  path: "it has a file path, or two slashes in one word, as in a date. Reword it.",
  code: "it looks like code, as the lower-case words class, const, export, function, import, let and var do. Reword it.",
  output: "it looks like an error, stack or diff line. Say it in your own words.",
};
