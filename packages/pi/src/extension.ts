// Pi's start-up loads only this module and its static imports. The rest is imported on first use, outside any handler.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { isCommandRegistered, registerCommand } from "./pi/command.ts";
import { subscribeToEvents } from "./pi/events.ts";
import { detectHostProfile } from "./pi/host-profiles.ts";
import { getProcessState } from "./process-state.ts";
import { createLazySession } from "./session/lazy-session.ts";

/** Makes the OpenPets desktop pet show what Pi is doing, and adds the `/openpets` command. */
export default function openPets(pi: ExtensionAPI): void {
  const processState = getProcessState();
  const profile = detectHostProfile(pi);
  const session = createLazySession(profile);
  /** Of several installed copies, only the one that owns the command sends reactions. */
  let ownsCommand: boolean | undefined;

  function claimCommand(): true {
    registerCommand(pi, session);
    return true;
  }

  // Pi renames a command that two extensions register, so only the first copy registers it at load.
  // If Pi loads that copy and then discards it, another copy registers the command on its first event.
  processState.firstCopy ??= import.meta.url;
  if (processState.firstCopy === import.meta.url) ownsCommand = claimCommand();

  subscribeToEvents(pi, profile, {
    onEvent(event, ctx) {
      ownsCommand ??= !isCommandRegistered(pi) && claimCommand();
      if (ownsCommand) session.enqueueEvent(event, ctx);
    },
    onShutdown: session.close,
  });
}
