// Session queries that several subcommands share.
import type { SessionSummary } from "../coordinator/protocol.ts";
import {
  findPet,
  getLeaseRejectionReason,
  hashPetName,
  type InstalledPet,
  type PetList,
  parsePetList,
} from "../desktop/pets.ts";
import type { FailureCode } from "../desktop/protocol.ts";
import { isVersionAtLeast } from "../pi/version.ts";
import { diskTimeoutMs } from "../system/files.ts";
import { withTimeout } from "../system/timers.ts";
import type { CommandContext } from "./context.ts";
import { formatReactionState, type StatusLine, statusMessages } from "./messages.ts";
import { sanitizeForTerminal } from "./result.ts";

export async function listPets(context: CommandContext): Promise<PetList> {
  return context.remote ? { failure: "old_app" } : parsePetList(await context.query("pets.list"));
}

export const isSelectable = (pet: InstalledPet): boolean =>
  (getLeaseRejectionReason(pet) ?? "is_default") === "is_default";

export const getPetName = ({ id, name }: InstalledPet): string => sanitizeForTerminal(name) || id;

export function describeFailure({ remote }: CommandContext, failure: FailureCode): StatusLine {
  if (failure === "invalid_remote_config")
    return statusMessages.remoteVariables[remote?.invalidEnvVar ?? "OPENPETS_REMOTE_ENDPOINT"];
  return remote && failure === "connect_failed" ? statusMessages.remote.unreachable : statusMessages.failures[failure];
}

/** Returns the other open sessions on this desktop. */
export async function listPeerSessions(context: CommandContext): Promise<SessionSummary[]> {
  return (await context.listSessions()).filter(({ state }) => state.isOpen && state.id !== context.sessionId);
}

export async function probeLogState({ log }: CommandContext): Promise<"off" | "written" | "failed"> {
  log.write("status");
  return (await withTimeout(log.flush(), diskTimeoutMs)) ?? "failed";
}

export interface PetResolution {
  /** Undefined for the default pet. */
  selectedPet?: { id: string; name: string };
  fallback?: keyof typeof statusMessages.fallbacks;
}

/** The app does not report why no pool pet is free, so the reason is inferred. */
async function inferPoolFallback(context: CommandContext, appVersion: unknown): Promise<PetResolution> {
  if (!isVersionAtLeast(sanitizeForTerminal(appVersion), "3.1")) return { fallback: "old_app" };
  const isPoolInUse = (await listPeerSessions(context)).some(
    ({ state, petId }) => petId && state.pet?.selector === "pool",
  );
  return { fallback: isPoolInUse ? "pool_full" : "pool_empty" };
}

/** Returns the pet that the session uses, or will use from its first run. `knownList` saves a request. */
export async function resolveSessionPet(
  context: CommandContext,
  appVersion: unknown,
  knownList?: PetList,
): Promise<PetResolution> {
  const petSetting = context.getSettings()?.values.pet ?? "default";
  const { lease, fallback } = context.getSlot() ?? {};
  if (petSetting === "default" || fallback === "is_default") return {};
  if (context.remote) return { fallback: "remote" };
  if (fallback) return fallback === "no_free_pet" ? inferPoolFallback(context, appVersion) : { fallback };
  if (!lease && petSetting === "pool") return { fallback: "not_yet" };

  // The name comes from the list, because a lease still has the old name of a renamed pet.
  const list = knownList ?? (await listPets(context));
  const pet = list.failure ? undefined : findPet(list.pets, hashPetName(lease?.petId ?? petSetting));
  if (lease) return { selectedPet: { id: lease.petId, name: pet ? getPetName(pet) : lease.petId } };
  if (list.failure) return { fallback: list.failure === "old_app" ? "old_app" : "no_response" };
  const rejectionReason = getLeaseRejectionReason(pet);
  if (rejectionReason === "is_default") return {};
  return pet && !rejectionReason
    ? { selectedPet: { id: pet.id, name: getPetName(pet) } }
    : { fallback: rejectionReason };
}

export function describeReactionState(context: CommandContext): StatusLine {
  const current = context.getSettings();
  return current
    ? formatReactionState(current.values.reactions, current.sourceLayers.reactions.source)
    : statusMessages.general.settingsTimeout;
}
