// Other packages' events on `pi.events`. Of a payload, only `id` and `active` are read.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { HoldEvent } from "./event-types.ts";

interface Channel extends Pick<HoldEvent, "kind" | "source" | "failed"> {
  /** If absent, the payload's `active` field decides. */
  isActive?: boolean;
  /** The payload has no `id`, so starts and ends are counted. */
  isCounted?: true;
}

/** A start is matched with its end by `source` and the payload's `id`. */
const channels: Record<string, Channel> = {
  "openpets:busy": { source: "openpets", kind: "work" },
  "openpets:waiting": { source: "openpets", kind: "wait" },
  "herdr:blocked": { source: "herdr", kind: "wait", isCounted: true },
  "subagent:async-started": { source: "pi-subagents", kind: "work", isActive: true },
  "subagent:async-complete": { source: "pi-subagents", kind: "work", isActive: false },
  "subagents:started": { source: "@tintinweb/pi-subagents", kind: "work", isActive: true },
  "subagents:completed": { source: "@tintinweb/pi-subagents", kind: "work", isActive: false },
  "subagents:failed": { source: "@tintinweb/pi-subagents", kind: "work", isActive: false, failed: true },
};

const maxIdLength = 1024;

/** Returns `undefined` if a field that `channel` needs is missing or invalid. */
function parsePayload(channel: Channel, data: unknown): HoldEvent | undefined {
  const { source, kind, failed, isCounted } = channel;
  const payload = data as { id?: unknown; active?: unknown } | null | undefined;
  const isActive = channel.isActive ?? payload?.active;
  if (typeof isActive !== "boolean") return undefined;
  const event = { type: "hold", source, kind, failed, isActive } as const;
  if (isCounted) return event;
  const id = payload?.id;
  const isValidId = typeof id === "number" || (typeof id === "string" && id.length <= maxIdLength);
  return isValidId ? { ...event, id: String(id) } : undefined;
}

/** Returns an unsubscribe function, because older versions of Pi keep the bus and its handlers across a reload. */
export function subscribeToEventBus(pi: ExtensionAPI, onEvent: (event: HoldEvent) => void): () => void {
  const unsubscribers = Object.entries(channels).map(([name, channel]) =>
    pi.events?.on(name, (data) => {
      const event = parsePayload(channel, data);
      if (event) onEvent(event);
    }),
  );
  return () => {
    for (const unsubscribe of unsubscribers) unsubscribe?.();
  };
}
