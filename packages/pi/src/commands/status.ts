import type { CommandContext } from "./context.ts";
import {
  describeFailure,
  describeReactionState,
  getPetName,
  listPeerSessions,
  listPets,
  type PetResolution,
  probeLogState,
  resolveSessionPet,
} from "./diagnostics.ts";
import { type StatusLine, statusMessages } from "./messages.ts";
import { type CommandResult, createInfo, createWarning, type OptionalLine, sanitizeForTerminal } from "./result.ts";
import { listSettingsProblems } from "./settings-problems.ts";

function describeApp(
  context: CommandContext,
  app: Record<string, unknown>,
  { selectedPet, fallback }: PetResolution,
  listedDefaultName: string | undefined,
): OptionalLine<StatusLine>[] {
  const { general, remote, fallbacks } = statusMessages;
  const defaultPet = app.defaultPet as Record<string, unknown> | null | undefined;
  const petName =
    selectedPet?.name ??
    listedDefaultName ??
    (sanitizeForTerminal(defaultPet?.displayName) || sanitizeForTerminal(defaultPet?.id));
  const defaultPetLines = [
    app.paused === true && general.paused,
    app.defaultPetVisible === false && general.hidden,
    defaultPet?.broken === true && general.broken,
  ];
  return [
    context.remote ? remote.reachable(petName) : general.reachable(sanitizeForTerminal(app.appVersion), petName),
    fallback && fallbacks[fallback],
    ...(selectedPet ? [] : defaultPetLines),
    app.speechBubblesEnabled === false && general.speechDisabled,
  ];
}

export async function runStatus(context: CommandContext): Promise<CommandResult> {
  const { result, failure } = await context.query("status");
  await context.reloadSettings();
  const peerSessions = await listPeerSessions(context);
  const soloReason = context.getSoloReason();
  const missingScopes = context.getForbiddenMethods().map((method) => method.replace("pet.", ""));
  const sessionLines: OptionalLine<StatusLine>[] = [
    missingScopes.length > 0 && statusMessages.remote.missingScopes(missingScopes.join(", ")),
    describeReactionState(context),
    peerSessions.some(({ state }) => state.activity === "waiting") && statusMessages.general.otherSessionWaiting,
    // A non-interactive `status` is most likely about another, interactive session.
    !context.host.hasUI &&
      peerSessions.some(({ state }) => state.reactions === "off") &&
      statusMessages.general.otherSessionOff,
    soloReason && statusMessages.solo[soloReason],
    ...(await listSettingsProblems(context)),
    (await probeLogState(context)) === "failed" && statusMessages.general.logUnwritable,
  ];
  if (failure) return createWarning<StatusLine>(describeFailure(context, failure), ...sessionLines);
  // Only the list has the new name of a renamed pet.
  const list = await listPets(context);
  const defaultPet = list.failure ? undefined : list.pets.find(({ isDefault, broken }) => isDefault && !broken);
  const resolution = await resolveSessionPet(context, result.appVersion, list);
  return createInfo<StatusLine>(
    ...describeApp(context, result, resolution, defaultPet && getPetName(defaultPet)),
    ...sessionLines,
  );
}
