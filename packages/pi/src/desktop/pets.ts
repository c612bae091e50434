import { computeShortHash } from "../system/hash.ts";
import { normalizeName } from "../system/text.ts";
import type { DesktopResponse, FailureCode } from "./protocol.ts";

export interface InstalledPet {
  id: string;
  /** Unsanitized display name from the app. */
  name: string;
  broken: boolean;
  isDefault: boolean;
  isBuiltIn: boolean;
  /** Whether it is on the desktop now, or is a Motion pet, whose pose survives hiding. Only app 5 and later have either. */
  keepsPose: boolean;
}

export type PetList = { pets: InstalledPet[]; failure?: never } | { failure: FailureCode };

export const isPetId = (id: unknown): id is string => typeof id === "string" && /^[a-z\d_-]{1,128}$/.test(id);

/** Parses the response to `pets.list`. */
export function parsePetList(response: DesktopResponse): PetList {
  if (response.failure) return response;
  const { pets, defaultPetId } = response.result;
  if (!Array.isArray(pets)) return { failure: "invalid_response" };
  return {
    pets: pets
      .filter((pet) => isPetId(pet?.id))
      .map(({ id, displayName, broken, builtIn, visible, format }) => ({
        id,
        name: typeof displayName === "string" ? displayName : id,
        broken: broken === true,
        isDefault: id === defaultPetId,
        isBuiltIn: builtIn === true,
        keepsPose: visible === true || format === "motion",
      })),
  };
}

/** Returns the selector of a pet's id or name. It is a hash, because the setting is user text and goes to the leader. */
export function hashPetName(text: string): string {
  return `${computeShortHash(text.toLowerCase())}.${computeShortHash(normalizeName(text))}`;
}

/** Finds the pet whose id is exactly the text of `selector`, or else whose id or name matches it when normalized. */
export function findPet(pets: readonly InstalledPet[], selector: string): InstalledPet | undefined {
  const [exactHash, normalizedHash] = selector.split(".");
  const isMatch = (text: string): boolean => computeShortHash(normalizeName(text)) === normalizedHash;
  return (
    pets.find(({ id }) => computeShortHash(id) === exactHash) ??
    pets.find(({ id, name }) => isMatch(id) || isMatch(name)) ??
    // The built-in pet's id up to app 4, which later versions keep as an alias.
    pets.find(({ isBuiltIn }) => isBuiltIn && isMatch("builtin"))
  );
}

/** Returns why `pet` gets no lease, or `undefined` if it can have one. */
export function getLeaseRejectionReason(
  pet: InstalledPet | undefined,
): "not_installed" | "broken" | "is_default" | "built_in" | undefined {
  if (!pet) return "not_installed";
  if (pet.broken) return "broken";
  if (pet.isDefault) return "is_default";
  // The app answers a request for its built-in pet with the default pet.
  return pet.isBuiltIn ? "built_in" : undefined;
}
