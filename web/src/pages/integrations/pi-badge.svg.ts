import type { APIRoute } from "astro";
import { makeBadge } from "badge-maker";
import { getCurrentSupport } from "../../support/current.ts";
import { type StatusTone, statusLabels } from "../../support/labels.ts";

const colorByTone: Record<StatusTone, string> = {
  success: "#17753f",
  info: "#1f62c4",
  warning: "#8f5b00",
  danger: "#bd2741",
  neutral: "#6b6880",
};

export const GET: APIRoute = async () => {
  const { status } = await getCurrentSupport();
  const badge = makeBadge({
    label: "OpenPets for Pi",
    labelColor: "#2b2140",
    message: status,
    color: colorByTone[statusLabels[status].tone],
  });
  return new Response(badge, { headers: { "Content-Type": "image/svg+xml" } });
};
