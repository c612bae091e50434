import { z } from "zod";
import { checkoutRoot } from "./checkout.ts";
import { runCommand } from "./run-command.ts";

export type ViewResult =
  /** One object for each matching version, with the requested fields. */
  { entries: unknown[] } | { error: { code?: string | undefined; summary: string } };

interface ViewOptions {
  signal: AbortSignal;
  /** With it, npm does not retry a failed request. */
  timeoutMs?: number | undefined;
}

const errorOutputSchema = z.object({ error: z.object({ code: z.string().optional(), summary: z.string().min(1) }) });

/** Reads `fields` of each version that matches `spec` from the user's registry. Downloads no tarball. */
export async function viewPackage(
  spec: string,
  fields: string[],
  { signal, timeoutMs }: ViewOptions,
): Promise<ViewResult> {
  const retryFlags = [`--fetch-retries=${timeoutMs === undefined ? 1 : 0}`, "--fetch-retry-mintimeout=300"];
  // For a single field, npm prints its value instead of an object. `name` makes it at least two.
  const { ok, stdout, output } = await runCommand(
    ["npm", "view", "--json", ...retryFlags, "--", spec, "name", ...fields],
    {
      cwd: checkoutRoot,
      signal,
      timeoutMs,
    },
  );
  // For a single version, npm 11 prints an object instead of an array.
  if (ok) return { entries: [JSON.parse(stdout || "[]")].flat() };
  try {
    return errorOutputSchema.parse(JSON.parse(stdout));
  } catch {
    return { error: { summary: output } };
  }
}
