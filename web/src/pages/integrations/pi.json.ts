import type { APIRoute } from "astro";
import { getCurrentCard } from "../../support/current.ts";

export const GET: APIRoute = async () => Response.json(await getCurrentCard());
