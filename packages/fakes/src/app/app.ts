import { randomBytes } from "node:crypto";
import { type Lease, LeaseTable, serializeLease } from "./leases.ts";
import {
  createSamplePets,
  isBuiltInPetId,
  isPetVisible,
  type Pet,
  type PetSettings,
  resolveDefaultPet,
  serializePetList,
} from "./pets.ts";
import { appVersions, getProfile, type Profile } from "./profile.ts";
import { RemoteService, type Status } from "./remote.ts";
import { createErrorReply, parseRequest, type Reply, type Request } from "./request.ts";
import type { DisplayContent, ScreenState } from "./screen.ts";
import { type WindowEvent, WindowTable } from "./windows.ts";

export type { Pet };
export { appVersions };

export interface ShownEvent extends DisplayContent {
  /** The id of the pet that displayed the content. */
  pet: string;
  at: number;
}

interface DisplayResult {
  shown: boolean;
  reason?: "paused" | "dismissed" | "disabled";
}

const generateToken = (): string => randomBytes(24).toString("hex");

/** In-memory model of the OpenPets desktop app, without I/O or timers. Assign its fields to simulate user settings. */
export class FakeApp implements PetSettings {
  #version: string = appVersions.v5;
  token = generateToken();
  pets: Pet[] = createSamplePets(this.profile);
  defaultPetId = this.profile.builtInPetId;
  pool: string[] = [];
  /** Applies to the default pet only. */
  paused = false;
  /** Ignored before 5.0. */
  speechBubblesEnabled = true;
  /** All content that any pet has displayed. A restart does not clear it. */
  readonly shown: ShownEvent[] = [];
  readonly remote: RemoteService;

  readonly #now: () => number;
  readonly #windowTable = new WindowTable(this);
  readonly #leaseTable = new LeaseTable(this.#windowTable);
  #openDefaultPetOnLaunch = true;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
    this.remote = new RemoteService({
      now,
      getProfile: () => this.profile,
      getStatus: () => this.#getStatus(),
      showContent: (content) => this.#showContent(content).shown,
    });
  }

  get version(): string {
    return this.#version;
  }

  /** Selects the profile, and with it the built-in pet's id. */
  set version(version: string) {
    const isBuiltInDefault = isBuiltInPetId(this.defaultPetId, this.profile);
    this.#version = version;
    for (const pet of this.pets) if (pet.builtIn) pet.id = this.profile.builtInPetId;
    if (isBuiltInDefault) this.defaultPetId = this.profile.builtInPetId;
  }

  get profile(): Profile {
    return getProfile(this.#version);
  }

  /** Whether the default pet is on the desktop. Assigning it simulates the tray's Show and Hide items. */
  get visible(): boolean {
    return isPetVisible(this.defaultPet, this);
  }

  set visible(visible: boolean) {
    this.defaultPet.visible = this.#openDefaultPetOnLaunch = visible;
  }

  get #areBubblesEnabled(): boolean {
    return this.speechBubblesEnabled || !this.profile.hasCompanions;
  }

  get #windows(): WindowTable {
    this.#leaseTable.clearExpired(this.#now());
    return this.#windowTable;
  }

  get #leases(): LeaseTable {
    this.#leaseTable.clearExpired(this.#now());
    return this.#leaseTable;
  }

  get defaultPet(): Pet {
    return resolveDefaultPet(this);
  }

  /** The unexpired leases. */
  get leases(): Lease[] {
    return this.#leases.listLeases().filter(({ expiresAt }) => this.#now() < expiresAt);
  }

  /** The ids of the leased pets that have an open window. */
  get windows(): string[] {
    return [...this.#windows.leasedPetIds];
  }

  /** The open and close events of leased pets' windows. A pet that was already on the desktop has none. */
  get windowEvents(): WindowEvent[] {
    return this.#windows.events;
  }

  /** Returns the installed pet `id`, or throws. */
  getPet(id: string): Pet {
    const pet = this.pets.find((pet) => (pet.builtIn ? isBuiltInPetId(id, this.profile) : pet.id === id));
    if (pet === undefined) throw new Error(`Pet ${id} is not installed in the fake app`);
    return pet;
  }

  /** Returns what the user sees of the pet `petId`, or `undefined` if it is not on the desktop. */
  getScreenState(petId: string = this.defaultPet.id): ScreenState | undefined {
    const pet = [this.defaultPet, ...this.pets].find(({ id }) => id === petId);
    if (pet === undefined || !this.#windows.isOpen(pet)) return undefined;
    const { hasCompanions } = this.profile;
    const state = this.#windows.getScreen(pet).getState(this.#now(), hasCompanions ? pet.format : "classic");
    const isPaused = this.paused && pet.id === this.defaultPet.id;
    return {
      pose: state.pose,
      ...(state.alert && hasCompanions && !isPaused && { alert: true }),
      ...(this.#areBubblesEnabled && (isPaused ? { bubble: {} } : { badge: state.badge, bubble: state.bubble })),
    };
  }

  /** Returns the next time at which a badge, pose, bubble or lease expires. */
  getNextExpiry(): number | undefined {
    const times = [...this.#leases.getExpiryTimes(), ...this.#windows.getExpiryTimes()];
    return times.filter((time) => time > this.#now()).sort((a, b) => a - b)[0];
  }

  /** Simulates the user closing the window of `petId`, which is not the default pet. */
  dismissPet(petId: string): void {
    this.#windows.dismissPet(this.getPet(petId), this.#now());
  }

  /** Simulates a click on the pet `petId`, which clears its alert. */
  clickPet(petId: string = this.defaultPet.id): void {
    this.#windows.getScreen(this.getPet(petId)).clearAlert();
  }

  /** Simulates a system sleep and wake, which ends every lease. */
  simulateSleep(): void {
    for (const lease of this.#leases.listLeases()) this.#leases.endLease(lease, this.#now());
  }

  /** Ends every lease and clears every screen, as when the app stops. */
  clearScreens(): void {
    this.simulateSleep();
    this.#windows.clearScreens();
  }

  restart(): void {
    this.clearScreens();
    this.token = generateToken();
    this.remote.resetRateLimit();
  }

  /** Returns the content of a discovery file for this app at `endpoint`. */
  serializeDiscovery(endpoint: string, platform: NodeJS.Platform = process.platform): string {
    const { token, version: appVersion } = this;
    const protocol = { protocol: "openpets-ipc", protocolVersion: 1 };
    return JSON.stringify({ ...protocol, endpoint, token, appVersion, pid: process.pid, platform });
  }

  handleRequest(line: string): Reply {
    const request = parseRequest(line, this.token, this.profile);
    if ("ok" in request) return request;
    const result = this.#executeRequest(request);
    return result ? { id: request.id, ok: true, result } : createErrorReply(request.id, "unknown_lease");
  }

  /** Returns `undefined` if the request requires a lease that is unknown or expired. */
  #executeRequest({ method, params }: Request): object | undefined {
    const now = this.#now();
    const leaseId = "leaseId" in params ? params.leaseId : undefined;
    const lease = leaseId === undefined ? undefined : this.#leases.findLease(leaseId, now);
    switch (method) {
      case "hello":
        return { ok: true, protocol: "openpets-ipc", protocolVersion: 1, appVersion: this.version };
      case "pets.list":
        return serializePetList(this);
      case "status":
        if (lease) return { ok: true, appRunning: true, ...serializeLease(lease) };
        if (leaseId) return { ok: false, appRunning: true, leaseId, leaseActive: false, staleReason: "unknown_lease" };
        return { ...this.#getStatus(), appVersion: this.version };
      case "lease.acquire":
        return serializeLease(this.#leases.acquireLease(params, this, now));
      case "lease.heartbeat":
        return lease && { leaseId, expiresAt: this.#leases.renewLease(lease, now).expiresAt };
      case "lease.release":
        if (lease) this.#leases.endLease(lease, now);
        return { released: lease !== undefined };
      default:
        if (leaseId && !lease) return undefined;
        return {
          ok: true,
          reaction: params.reaction,
          ...this.#showContent(params, lease?.explicit ? lease.pet : undefined),
          leaseId: lease?.explicit ? leaseId : undefined,
        };
    }
  }

  #getStatus(): Status {
    const { id, displayName, builtIn, broken } = this.defaultPet;
    return {
      ok: true,
      appRunning: true,
      protocolVersion: 1,
      defaultPet: { id, displayName, builtIn, broken },
      paused: this.paused,
      defaultPetVisible: this.visible,
      openDefaultPetOnLaunch: this.#openDefaultPetOnLaunch,
      speechBubblesEnabled: this.#areBubblesEnabled,
    };
  }

  /** Displays the content on `leasedPet`, or on the default pet if that is `undefined`. */
  #showContent({ reaction, message }: DisplayContent, leasedPet?: Pet): DisplayResult {
    if (leasedPet && !this.#windows.leasedPetIds.has(leasedPet.id)) return { shown: false, reason: "dismissed" };
    if (!leasedPet && this.paused) return { shown: false, reason: "paused" };
    if (message !== undefined && !this.#areBubblesEnabled) {
      if (reaction) this.#showContent({ reaction }, leasedPet);
      return { shown: false, reason: "disabled" };
    }
    const pet = leasedPet ?? this.defaultPet;
    if (!leasedPet && !this.profile.hasCompanions) pet.visible = true;
    // A hidden pet takes the content too, and displays it when the user shows the pet.
    const at = this.#now();
    this.#windows.getScreen(pet).showContent({ reaction, message }, at);
    const shown = this.#windows.isOpen(pet);
    if (shown) this.shown.push({ reaction, message, pet: pet.id, at });
    return { shown };
  }
}
