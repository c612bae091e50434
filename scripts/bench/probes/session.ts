import { createFakePi, type FakePi } from "@open-pets/fakes/pi";
import type { TimelineEvent } from "../inputs.ts";

/** Loads the extension at the URL `moduleUrl` into a fake Pi in terminal UI mode, and starts the session. */
export async function startSession(moduleUrl: string): Promise<FakePi> {
  const { default: factory } = await import(moduleUrl);
  const pi = createFakePi({ factories: [factory], cwd: process.cwd(), guardPayloads: false });
  pi.startSession();
  return pi;
}

export function emitEvent(pi: FakePi, event: TimelineEvent): void {
  if (event.type === "agent_start") pi.startAttempt();
  else if (event.type === "agent_end") pi.endAttempt(event.stopReason);
  else if (event.type === "tool_execution_start")
    pi.emitEvent(event.type, { ...event, args: { command: event.command } });
  else pi.emitEvent(event.type, event as object);
}
