import type { LeaseObserver } from "./leases.ts";
import { isPetVisible, type Pet, type PetSettings, resolveDefaultPet } from "./pets.ts";
import { Screen } from "./screen.ts";

export interface WindowEvent {
  pet: string;
  open: boolean;
  at: number;
}

/** Tracks which pets are on the desktop, and each pet's screen. */
export class WindowTable implements LeaseObserver {
  /** The leased pets, except those that the user dismissed. */
  readonly leasedPetIds = new Set<string>();
  readonly events: WindowEvent[] = [];
  readonly #screens = new Map<string, Screen>();
  readonly #settings: PetSettings;

  constructor(settings: PetSettings) {
    this.#settings = settings;
  }

  isOpen(pet: Pet): boolean {
    return this.leasedPetIds.has(pet.id) || isPetVisible(pet, this.#settings);
  }

  getScreen(pet: Pet): Screen {
    const screen = this.#screens.get(pet.id) ?? new Screen();
    this.#screens.set(pet.id, screen);
    return screen;
  }

  handleFirstLease(pet: Pet, now: number): void {
    this.#recordChange(pet, now, () => this.leasedPetIds.add(pet.id));
  }

  handleLastLeaseEnd(pet: Pet, now: number): void {
    this.#recordChange(pet, now, () => this.leasedPetIds.delete(pet.id));
    if (this.#settings.profile.hasCompanions) this.getScreen(pet).undoContent(now);
    else if (pet !== resolveDefaultPet(this.#settings)) this.#screens.delete(pet.id);
  }

  dismissPet(pet: Pet, now: number): void {
    this.#recordChange(pet, now, () => {
      this.leasedPetIds.delete(pet.id);
      if (pet.visible) pet.visible = false;
    });
  }

  clearScreens(): void {
    this.#screens.clear();
  }

  getExpiryTimes(): number[] {
    return [...this.#screens.values()].flatMap((screen) => screen.getExpiryTimes());
  }

  /** Runs `mutate`, and appends to `events` if that opens or closes the window of `pet`. */
  #recordChange(pet: Pet, at: number, mutate: () => unknown): void {
    const wasOpen = this.isOpen(pet);
    mutate();
    if (this.isOpen(pet) !== wasOpen) this.events.push({ pet: pet.id, open: !wasOpen, at });
  }
}
