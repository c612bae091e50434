// The report is meant for public bug reports, so it must contain no path, token or user text.
import { arch, release } from "node:os";
import { fileURLToPath } from "node:url";
import { callOtherDesktops } from "../coordinator/other-desktops.ts";
import type { SessionSummary } from "../coordinator/protocol.ts";
import { getPackageVersion, getPiVersion, parseVersion } from "../pi/version.ts";
import { settingDefinitions } from "../settings/definitions.ts";
import { isDebugEnabled } from "../settings/resolve.ts";
import { diskTimeoutMs } from "../system/files.ts";
import { withTimeout } from "../system/timers.ts";
import type { CommandContext } from "./context.ts";
import { type PetResolution, probeLogState, resolveSessionPet } from "./diagnostics.ts";
import { logStateLabels } from "./messages.ts";
import { type CommandResult, createInfo, type OptionalLine } from "./result.ts";
import { formatInvalidEntry, formatSettingsError, sourceLabels } from "./settings-messages.ts";
import { listUnmatchableKeys } from "./settings-problems.ts";

const unmatchableKeyLabels = {
  relative: "is not a full path",
  glob: "is a pattern",
  missing: "does not exist",
} as const;
const rankLabels = { waiting: "waiting for you", busy: "busy", sub_agent: "a busy sub-agent", quiet: "busy" } as const;

const formatVersion = (version: unknown): string => parseVersion(version) ?? "unknown";

async function formatSettingLines(context: CommandContext, pet: PetResolution): Promise<OptionalLine[]> {
  const current = context.getSettings();
  if (!current) return ["  not read yet: the disk does not answer"];
  const petSetting = current.values.pet;
  // The `pet` value is user text, so it is printed only as the id of an installed pet. A label is never printed.
  const values = {
    ...current.values,
    pet: ["default", "pool"].includes(petSetting) ? petSetting : (pet.selectedPet?.id ?? "a name"),
    label: current.values.label === undefined ? "none" : "set",
  };
  return [
    ...settingDefinitions.map(
      ({ name }) => `  ${name}: ${values[name]} (from ${sourceLabels[current.sourceLayers[name].source]})`,
    ),
    current.error && `  the settings file is not used: ${formatSettingsError(current.error)}`,
    ...current.invalidEntries.map((entry) => `  the settings file has an invalid entry: ${formatInvalidEntry(entry)}`),
    ...current.invalidValues.map(({ name, source }) => `  ${name} has an unknown value in ${sourceLabels[source]}`),
    current.unknownKeys.length > 0 && "  the settings file has an unknown key",
    ...new Set(
      (await listUnmatchableKeys(context)).map(
        ({ reason }) => `  the settings file has a project whose directory ${unmatchableKeyLabels[reason]}`,
      ),
    ),
  ];
}

function formatSessionRow(
  { pid, state, isUnresponsive, isFollowed }: SessionSummary,
  role: string,
  location?: string | false,
): string {
  const { mode, reactions, reactionsSource, status } = state;
  const activity = isUnresponsive
    ? "not answering"
    : status
      ? rankLabels[status.rank]
      : reactions === "all" && "at rest";
  const level = `reactions ${reactions} (from ${sourceLabels[reactionsSource]})`;
  return `  ${[`process ${pid}${role}`, mode, level, activity, location, isFollowed && "followed"].filter(Boolean).join(", ")}`;
}

async function formatSessionLines(context: CommandContext, { selectedPet }: PetResolution): Promise<OptionalLine[]> {
  const sessions = await context.listSessions();
  const otherDesktops = await callOtherDesktops(context.getCoordinatorDirectory(), { name: "listSessions" });
  const isOwn = ({ state }: SessionSummary): boolean => state.id === context.sessionId;
  const isOpenPeer = (session: SessionSummary): boolean => session.state.isOpen && !isOwn(session);
  // A non-interactive command holds no lease, so it is compared by the pet that it would lease.
  const isOnOtherPet = ({ petId, state }: SessionSummary): boolean =>
    petId !== (selectedPet?.id ?? "") && state.reactions !== "off";
  const role = context.getSettings()?.isSubAgent ? " (this session, a sub-agent)" : " (this session)";
  const soloReason = context.getSoloReason();
  return [
    ...sessions.filter(isOwn).map((session) => formatSessionRow(session, role)),
    ...sessions
      .filter(isOpenPeer)
      .map((session) => formatSessionRow(session, "", isOnOtherPet(session) && "on another pet")),
    ...otherDesktops
      .flatMap((result) => result.sessions ?? [])
      .filter(isOpenPeer)
      .map((session) => formatSessionRow(session, "", "on another desktop")),
    soloReason && `  this session acts alone (${soloReason})`,
  ];
}

export async function runDoctor(context: CommandContext): Promise<CommandResult> {
  // Read first, to exclude this command's own requests.
  const recentEvents = context.log.getRecentLines();
  const reply = await context.query("status");
  await context.reloadSettings();
  const app = reply.failure ? undefined : reply.result;
  const pet = app ? await resolveSessionPet(context, app.appVersion) : {};
  const extensionVersion = await withTimeout(
    getPackageVersion("@open-pets/pi", fileURLToPath(import.meta.url)),
    diskTimeoutMs,
  );
  const { program } = context.host;
  const { bun, node } = process.versions;
  const appWarnings = [
    app?.paused === true && "paused",
    app?.defaultPetVisible === false && "default pet hidden",
    app?.speechBubblesEnabled === false && "speech bubbles off",
  ].filter(Boolean);
  return createInfo(
    "OpenPets for Pi: doctor",
    `Extension: ${formatVersion(extensionVersion)}`,
    `${program.name}: ${formatVersion(await withTimeout(getPiVersion(program.packageName), diskTimeoutMs))}`,
    `Runtime: ${bun ? `Bun ${bun}` : `Node ${node}`}`,
    `OS: ${process.platform} ${release()} ${arch()}`,
    context.remote &&
      `Desktop: remote${context.remote.invalidEnvVar ? `, but ${context.remote.invalidEnvVar} is invalid` : ""}`,
    `App: ${app ? [formatVersion(app.appVersion), ...appWarnings].join(", ") : `not reachable (${reply.failure})`}`,
    app && `Pet: ${pet.selectedPet?.id ?? "default"}${pet.fallback ? ` (fallback: ${pet.fallback})` : ""}`,
    `Log: ${logStateLabels[await probeLogState(context)]}`,
    isDebugEnabled(process.env) && "Debug: OPENPETS_PI_DEBUG is set",
    "Settings:",
    ...(await formatSettingLines(context, pet)),
    "Sessions:",
    ...(await formatSessionLines(context, pet)),
    "Last events:",
    ...recentEvents.map((line) => `  ${line}`),
  );
}
