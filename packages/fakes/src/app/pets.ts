import { legacyBuiltInPetId, type Profile } from "./profile.ts";

export interface Pet {
  id: string;
  displayName: string;
  builtIn: boolean;
  broken: boolean;
  /** Defaults to `classic`. Before 5.0 every pet behaves as a Classic pet. */
  format?: "classic" | "motion";
  /** Whether the pet is on the desktop without a lease. Defaults to true for the default pet only. */
  visible?: boolean;
  /** The name that the user gave the pet. From 5.0, `pets.list` reports it; `status` and leases never do. */
  customName?: string;
}

/** The installed pets and the user's settings in the app. */
export interface PetSettings {
  readonly profile: Profile;
  pets: Pet[];
  defaultPetId: string;
  pool: string[];
}

export interface LeaseTarget {
  pet: Pet;
  /** True if the pet gets its own window. */
  explicit: boolean;
  fallbackReason?: "invalid_pet_id" | "pet_not_installed" | "pet_broken" | "default_broken_fallback_builtin";
}

const createBuiltInPet = ({ builtInPetId: id }: Profile): Pet => ({
  id,
  displayName: "Biscuit",
  builtIn: true,
  broken: false,
  format: "motion",
});

export const createSamplePets = (profile: Profile): Pet[] => [
  createBuiltInPet(profile),
  { id: "fox", displayName: "Fox", builtIn: false, broken: false },
  { id: "snow-owl", displayName: "Snow Owl", builtIn: false, broken: false },
  { id: "crab", displayName: "Crab", builtIn: false, broken: true },
  { id: "otter", displayName: "Otter", builtIn: false, broken: false, format: "motion" },
];

export const isBuiltInPetId = (id: string, { builtInPetId }: Profile): boolean =>
  id === builtInPetId || id === legacyBuiltInPetId;

/** Returns the pet with `defaultPetId`, or the built-in pet if that one is missing or broken. */
export function resolveDefaultPet({ pets, defaultPetId, profile }: PetSettings): Pet {
  return (
    pets.find(({ id, broken }) => id === defaultPetId && !broken) ??
    pets.find((pet) => pet.builtIn) ??
    createBuiltInPet(profile)
  );
}

/** Returns whether `pet` is on the desktop without a lease. */
export function isPetVisible(pet: Pet, settings: PetSettings): boolean {
  if (pet.id === resolveDefaultPet(settings).id) return pet.visible ?? true;
  return settings.profile.hasCompanions && pet.visible === true;
}

/** Selects the pet for a new lease. Pool assignment skips `leasedPetIds`. */
export function resolveLeaseTarget(
  requestedPetId: string | undefined,
  settings: PetSettings,
  leasedPetIds: string[],
): LeaseTarget {
  const { pets, pool, profile, defaultPetId } = settings;
  const defaultPet = resolveDefaultPet(settings);
  const findInstalledPet = (id: string): Pet | undefined => pets.find((pet) => pet.id === id);
  const createDefaultTarget = (fallbackReason?: LeaseTarget["fallbackReason"]): LeaseTarget => ({
    pet: defaultPet,
    explicit: false,
    fallbackReason,
  });

  if (requestedPetId === undefined) {
    const poolPet = (profile.supportsPool ? pool : [])
      .map(findInstalledPet)
      .find((pet) => pet && !pet.broken && !pet.builtIn && pet !== defaultPet && !leasedPetIds.includes(pet.id));
    if (poolPet) return { pet: poolPet, explicit: true };
    const isDefaultUsable = defaultPet.id === defaultPetId || isBuiltInPetId(defaultPetId, profile);
    return createDefaultTarget(isDefaultUsable ? undefined : "default_broken_fallback_builtin");
  }
  if (isBuiltInPetId(requestedPetId, profile) || requestedPetId === defaultPet.id) return createDefaultTarget();
  if (!/^[a-z0-9][a-z0-9_-]{0,63}$/.test(requestedPetId)) return createDefaultTarget("invalid_pet_id");
  const pet = findInstalledPet(requestedPetId);
  if (pet === undefined) return createDefaultTarget("pet_not_installed");
  return pet.broken ? createDefaultTarget("pet_broken") : { pet, explicit: true };
}

/** Returns an id with the length of the app's, because it decides at how many pets `pets.list` exceeds 16 KiB. */
const getCompanionId = ({ id }: Pet): string => `companion-${id}`.padEnd(36, "0");

/** Returns the result of `pets.list`. */
export function serializePetList(settings: PetSettings): object {
  const { hasCompanions } = settings.profile;
  const defaultPet = resolveDefaultPet(settings);
  const pets = settings.pets.map((pet) => {
    const { id, displayName, builtIn, broken } = pet;
    if (!hasCompanions) return { id, displayName, builtIn, broken };
    return {
      id,
      displayName: pet.customName ?? displayName,
      builtIn,
      broken,
      companionId: getCompanionId(pet),
      visible: isPetVisible(pet, settings),
      roamingEnabled: false,
      primary: pet === defaultPet,
      format: broken ? undefined : (pet.format ?? "classic"),
    };
  });
  const primaryCompanionId = hasCompanions ? getCompanionId(defaultPet) : undefined;
  return { ok: true, pets, defaultPetId: settings.defaultPetId, primaryCompanionId };
}
