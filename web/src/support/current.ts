import { root } from "astro:config/server";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { getInstallCommands, type InstallContext } from "../install/commands.ts";
import { findRepositoryUrl } from "../install/repository.ts";
import { type Card, createCard } from "./card.ts";
import { readSupport, type SiteSupport } from "./read.ts";

const checkoutRoot = resolve(fileURLToPath(root), "..");
export const repositoryUrl: string | undefined = findRepositoryUrl(checkoutRoot);

let cachedSupport: Promise<SiteSupport> | undefined;

/** Cached during a build, so that all pages are consistent. The dev server rereads it on every request. */
export function getCurrentSupport(): Promise<SiteSupport> {
  if (cachedSupport === undefined || import.meta.env.DEV) {
    cachedSupport = readSupport(resolve(checkoutRoot, "packages"), process.env.OPENPETS_EVIDENCE_DIR);
  }
  return cachedSupport;
}

export async function getInstallContext(): Promise<InstallContext> {
  const { receipt, status } = await getCurrentSupport();
  return { isReleased: receipt !== undefined, isWithdrawn: status === "withdrawn", repositoryUrl, checkoutRoot };
}

export async function getCurrentCard(): Promise<Card> {
  return createCard(await getCurrentSupport(), getInstallCommands(await getInstallContext()));
}
