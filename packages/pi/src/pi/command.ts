import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { CommandResult } from "../commands/result.ts";
import type { LazySession } from "../session/lazy-session.ts";

const commandName = "openpets";
const loadFailureMessage =
  "A file of the OpenPets extension did not load. Install the extension again, and restart Pi.";

export function isCommandRegistered(pi: ExtensionAPI): boolean {
  return pi.getCommands().some(({ name }) => name === commandName);
}

/** Registers `/openpets`. Its implementation is imported on first use. */
export function registerCommand(pi: ExtensionAPI, lazySession: LazySession): void {
  let commands: typeof import("../commands/commands.ts") | undefined;

  async function loadCommands(): Promise<typeof commands> {
    commands ??= await import("../commands/commands.ts").catch(() => undefined);
    return commands;
  }

  async function runCommand(input: string, ctx: ExtensionContext): Promise<CommandResult | undefined> {
    const session = await lazySession.open(ctx);
    return session && (await loadCommands())?.runCommand(input, session.commandContext);
  }

  pi.registerCommand(commandName, {
    description: "Check, test or set up your OpenPets desktop pet",
    getArgumentCompletions: async (prefix) =>
      (await loadCommands())?.getArgumentCompletions(prefix, (await lazySession.getIfOpened())?.commandContext) ?? null,
    async handler(input, ctx) {
      if (lazySession.isClosed()) return;
      // No socket or other timer of the extension keeps `pi -p` alive until the command has its result.
      const keepAliveTimer = setInterval(() => {}, 60_000);
      const result = await runCommand(input, ctx).finally(() => clearInterval(keepAliveTimer));
      const { text, level } = result ?? { text: loadFailureMessage, level: "warning" };
      // Accessing `ctx` throws after the session has ended.
      if (lazySession.isClosed() || lazySession.isDisposed()) return;
      // Print and JSON modes discard `notify`, and reserve stdout for Pi.
      if (ctx.hasUI) ctx.ui.notify(text, level);
      else console.error(text);
    },
  });
}
