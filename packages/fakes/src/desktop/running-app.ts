import type { OpenPetsClient } from "@open-pets/client";
import { PreconditionError } from "@open-pets/tooling/program";
import { z } from "zod";
import type { ShownEvent } from "../app/app.ts";
import { getProfile } from "../app/profile.ts";
import type { ErrorCode } from "../app/request.ts";

/** Forwards the content that one fake app displays to the real app. */
export interface Relay extends AsyncDisposable {
  /** Syncs the real app's leased windows to `windows`, then displays `shown`. Resolves to the error code, if any. */
  update(windows: string[], shown?: ShownEvent): Promise<ErrorCode | undefined>;
}

/** The real OpenPets app that is running on this machine. */
export interface RunningApp {
  version: string;
  openRelay(): Relay;
  /** Throws if the app quit or stopped displaying during the run, which is not a failure of the extension. */
  assertAvailable(): void;
}

const statusSchema = z.object({
  appVersion: z.string().min(1),
  paused: z.boolean(),
  defaultPetVisible: z.boolean().default(true),
  speechBubblesEnabled: z.boolean().default(true),
});
const shownResultSchema = z.object({ shown: z.literal(true) });

function openRelay(client: OpenPetsClient, onUnavailable: () => void): Relay {
  /** The real app's leases, keyed by the fake app's pet id. */
  const leases = new Map<string, { leaseId: string; actualTargetPetId: string }>();
  let queue: Promise<unknown> = Promise.resolve();

  function runExclusive(task: () => Promise<unknown>): Promise<ErrorCode | undefined> {
    const result = queue.then(task).then(
      () => undefined,
      (error): ErrorCode => {
        // Only `invalid_params` is attributable to the extension.
        if (error?.code === "invalid_params") return "invalid_params";
        onUnavailable();
        return "internal_error";
      },
    );
    queue = result;
    return result;
  }

  /** Prefers `requestedPetId`, which may not be installed, then any available pet, then the default pet. */
  async function selectRealPet(requestedPetId: string): Promise<string> {
    const { pets, defaultPetId } = await client.listPets();
    const unavailablePetIds = [defaultPetId, ...[...leases.values()].map((lease) => lease.actualTargetPetId)];
    const availablePets = pets.filter(
      ({ id, broken, builtIn }) => !broken && !builtIn && !unavailablePetIds.includes(id),
    );
    return (availablePets.find(({ id }) => id === requestedPetId) ?? availablePets[0])?.id ?? defaultPetId;
  }

  async function syncWindows(windows: string[]): Promise<void> {
    for (const [pet, { leaseId }] of leases) {
      if (windows.includes(pet)) continue;
      leases.delete(pet);
      await client.releaseLease(leaseId);
    }
    for (const pet of windows) {
      if (!leases.has(pet)) leases.set(pet, await client.acquireLease({ requestedPetId: await selectRealPet(pet) }));
    }
  }

  async function forwardEvent({ pet, message, reaction }: ShownEvent): Promise<void> {
    const leaseId = leases.get(pet)?.leaseId;
    shownResultSchema.parse(
      await (message === undefined
        ? client.react(reaction ?? "idle", { leaseId })
        : client.say(message, { reaction, leaseId })),
    );
  }

  const sendHeartbeats = () => Promise.all([...leases.values()].map(({ leaseId }) => client.heartbeatLease(leaseId)));
  const heartbeatTimer = setInterval(() => runExclusive(sendHeartbeats), 5000).unref();
  return {
    update: (windows, shown) => runExclusive(() => syncWindows(windows).then(() => shown && forwardEvent(shown))),
    async [Symbol.asyncDispose]() {
      clearInterval(heartbeatTimer);
      await runExclusive(() => syncWindows([]));
    },
  };
}

/** Describes the setting, if any, that makes the app answer `shown: false`, and how to change it. */
function describeBlockingSetting(status: z.infer<typeof statusSchema>): string | undefined {
  if (status.paused) return "The OpenPets app is paused. Resume it";
  // Before 5.0, a reaction shows a hidden pet, and bubbles cannot be disabled.
  if (!getProfile(status.appVersion).hasCompanions) return undefined;
  if (!status.defaultPetVisible) return "The OpenPets app's default pet is hidden. Show it from the tray";
  return status.speechBubblesEnabled ? undefined : "The OpenPets app's speech bubbles are off. Switch them on";
}

export async function findRunningApp(): Promise<RunningApp> {
  // Imported lazily: a workspace client is code under test, and the harness must load without it.
  const client = (await import("@open-pets/client")).createOpenPetsClient();
  const status = await client.status();
  const app = statusSchema.safeParse(status).data;
  if (app === undefined) {
    const cause = status.unavailableReason ?? "invalid status response";
    throw new PreconditionError(`The OpenPets app is not reachable (${cause}). Open it, or omit --desktop running.`);
  }
  const blockingSetting = describeBlockingSetting(app);
  if (blockingSetting) throw new PreconditionError(`${blockingSetting}, or omit --desktop running.`);

  let isUnavailable = false;
  return {
    version: app.appVersion,
    openRelay: () =>
      openRelay(client, () => {
        isUnavailable = true;
      }),
    assertAvailable() {
      if (isUnavailable)
        throw new PreconditionError(
          "The OpenPets app closed or was paused during the run, or a pet was hidden. Restore it, and run again.",
        );
    },
  };
}
