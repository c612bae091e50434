import { piCommands } from "@open-pets/support";
import { expect } from "vitest";
import { getNormalizedText } from "./site-fixture.ts";

export const guidePath = "/integrations/pi/";
export const evidencePath = `${guidePath}evidence/`;

export const getStatusText = (site) =>
  getNormalizedText(site.parsePage(guidePath).querySelector(".sl-markdown-content > :first-child"));

export function getMatrixRow(site, version) {
  const rows = [...site.parsePage(evidencePath).querySelectorAll(".matrix tr")];
  return [...rows.find((row) => getNormalizedText(row.firstElementChild) === version).querySelectorAll("td")].map(
    getNormalizedText,
  );
}

/** Asserts that the guide, home page, card and badge all show `status` and the same commands. */
export function expectStatus(site, status) {
  const active = status === "supported";
  const guide = site.parsePage(guidePath);
  const homeCard = site.parsePage("/").querySelector("[data-active]");
  expect(site.readCard()).toMatchObject({ status, active });
  expect(getStatusText(site).toLowerCase()).toMatch(new RegExp(`^${status}`));
  expect(site.readText("/integrations/pi-badge.svg")).toContain(`>${status}<`);
  expect(homeCard.getAttribute("data-active")).toBe(String(active));
  expect(getNormalizedText(homeCard.querySelector(".title")).toLowerCase()).toMatch(new RegExp(`^pi ?${status}$`));
  const { commands } = site.readCard();
  const sourceInstall = status === "withdrawn" ? null : "pi install git:git.example/team/pets";
  expect(commands.install).toBe(active ? piCommands.install : sourceInstall);
  expect([...homeCard.querySelectorAll("pre")].map(getNormalizedText)).toEqual([commands.install].filter(Boolean));
  expect(getNormalizedText(guide.body).includes("omp install")).toBe(active);
  const displayedCommands = [...guide.querySelectorAll("[data-command]")].map((block) => [
    block.dataset.command,
    getNormalizedText(block.querySelector("pre")),
  ]);
  expect({ install: null, projectInstall: null, update: null, ...Object.fromEntries(displayedCommands) }).toEqual(
    commands,
  );
  expect(site.findBrokenLinks()).toEqual([]);
}
