import { type OsName, osLabels, type RecordedStep, type SupportRecord } from "@open-pets/support";

// Uses UTC, so that the output does not depend on the build machine's time zone.
const dateFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
const listFormat = new Intl.ListFormat("en-GB");

export const formatDate = (timestamp: string): string => dateFormat.format(new Date(timestamp));
export const formatList = (items: readonly string[]): string => listFormat.format(items);
export const formatCount = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const formatSystemList = (osNames: readonly OsName[]): string =>
  formatList(osNames.map((name) => osLabels[name]));
export const formatSystem = ({ os }: SupportRecord): string => `${osLabels[os.name]} ${os.arch}`;

export function formatVersionRange(descendingVersions: readonly string[]): string {
  return [...new Set([descendingVersions.at(-1), descendingVersions[0]])].join(" to ");
}

/** Converts an id such as `snow-owl` to `Snow Owl`. */
const formatPetName = (id: string): string =>
  id === "default" ? "the pet" : id.replaceAll("-", " ").replace(/\b[a-z]/g, (initial) => initial.toUpperCase());

/** Describes each pet after `step`. `step.pets` lists both the pets that the step changed and those that it did not. */
export function formatPetStates({ pets = {}, reactions }: RecordedStep): string {
  return formatList(
    Object.entries(pets).flatMap(([id, reaction]) => {
      if (!reactions.includes(reaction)) return `${formatPetName(id)} still shows ${reaction}`;
      // The step's list of reactions already describes the default pet.
      if (id === "default") return [];
      return `${formatPetName(id)} ${reaction === "waving" ? "waves" : `shows ${reaction}`}`;
    }),
  );
}
