import type { FakeApp } from "@open-pets/fakes/app";
import { PreconditionError } from "@open-pets/tooling/program";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";

/** Converts `name` to a pet id as the app does: "Snow Owl" becomes `snow-owl`. */
const toPetId = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9_]+/g)
    ?.join("-") ?? "";

const parseNames = (list: string[]): string[] =>
  list.flatMap((text) => text.split(",").map((name) => sanitizeForTerminal(name).trim())).filter(Boolean);

export const listUsablePets = (app: FakeApp) => app.pets.filter(({ builtIn, broken }) => !builtIn && !broken);

/** Replaces the sample pets with `pets`, and sets the pool to `pool`, or to every usable pet if `pool` is true. */
export function installPets(app: FakeApp, { pets, pool }: { pets?: string[]; pool?: string[] | true }): void {
  if (pets) {
    app.pets = [app.defaultPet];
    for (const displayName of parseNames(pets)) {
      const id = toPetId(displayName);
      if (id === "" || id.length > 64 || app.pets.some((pet) => pet.id === id)) {
        throw new PreconditionError(
          `Invalid --pets name "${displayName}": expected a unique name of 1 to 64 Latin letters.`,
        );
      }
      app.pets.push({ id, displayName, builtIn: false, broken: false });
    }
  }
  const ids = listUsablePets(app).map(({ id }) => id);
  app.pool = pool === true ? ids : parseNames(pool ?? []).map(toPetId);
  const unknownId = app.pool.find((id) => !ids.includes(id));
  if (unknownId !== undefined) {
    throw new PreconditionError(
      `Unknown --pool pet "${unknownId}": expected one of ${ids.join(", ")}. Add other pets with --pets.`,
    );
  }
}
