import type { CommandContext } from "./context.ts";
import { describeFailure, getPetName, listPets, resolveSessionPet } from "./diagnostics.ts";
import { messages } from "./messages.ts";
import { type CommandResult, createInfo, createWarning } from "./result.ts";

export async function runPets(context: CommandContext): Promise<CommandResult> {
  if (context.remote) return createWarning(messages.noRemotePets);
  await context.reloadSettings();
  const list = await listPets(context);
  if (list.failure) return createWarning(describeFailure(context, list.failure));
  const { selectedPet } = await resolveSessionPet(context, undefined, list);
  const rows = list.pets.map((pet) => {
    const isInUse = selectedPet ? selectedPet.id === pet.id : pet.isDefault;
    const isOnlyAsDefault = pet.isBuiltIn && !pet.isDefault;
    const labels = [
      pet.isDefault && "default",
      pet.broken && "broken",
      isOnlyAsDefault && "only as the app's default pet",
      isInUse && "in use",
    ]
      .filter(Boolean)
      .join(", ");
    return `${isInUse ? "*" : " "} ${getPetName(pet)} (${pet.id})${labels && `: ${labels}`}`;
  });
  return createInfo(messages.installedPets, ...rows, messages.choosePet);
}
