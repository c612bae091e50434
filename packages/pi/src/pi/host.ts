import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { HostProgram } from "./host-profiles.ts";

type Mode = ExtensionContext["mode"];

/** The environment of one Pi session. */
export interface Host {
  program: HostProgram;
  mode: Mode;
  cwd: string;
  /** Whether the session is interactive. */
  hasUI: boolean;
  /** Returns the name that the user or Pi gave the session. */
  getName(): string | undefined;
  /** Whether an embedding program has disposed of the session, which emits no event. */
  isDisposed(): boolean;
  showWarning(text: string): void;
}

export function isContextDisposed(ctx: ExtensionContext): boolean {
  try {
    void ctx.hasUI;
    return false;
  } catch {
    return true;
  }
}

/** For Pi before 0.78.1, which has no `ctx.mode`. */
function inferMode(hasUI: boolean): Mode {
  if (!hasUI) return "print";
  return process.stdin.isTTY && process.stdout.isTTY ? "tui" : "rpc";
}

function getSessionName(ctx: ExtensionContext): string | undefined {
  try {
    return ctx.sessionManager.getSessionName()?.slice(0, 200);
  } catch {
    return undefined;
  }
}

export function getHost(ctx: ExtensionContext, program: HostProgram): Host {
  const { hasUI, cwd } = ctx;
  return {
    program,
    mode: ctx.mode ?? inferMode(hasUI),
    cwd,
    hasUI,
    isDisposed: () => isContextDisposed(ctx),
    showWarning(text) {
      if (!isContextDisposed(ctx)) ctx.ui.notify(text, "warning");
    },
    getName: () => getSessionName(ctx),
  };
}
