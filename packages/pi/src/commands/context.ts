import type { SoloReason } from "../coordinator/candidate.ts";
import type { CoordinatorDirectory } from "../coordinator/directory.ts";
import type { CallResult, SessionSummary } from "../coordinator/protocol.ts";
import type { Slot } from "../coordinator/schema.ts";
import type { DesktopResponse } from "../desktop/protocol.ts";
import type { RemoteConfig } from "../desktop/remote-transport.ts";
import type { Log } from "../log.ts";
import type { Host } from "../pi/host.ts";
import type { Reaction } from "../reactions.ts";
import type { SessionSettings } from "../session/live-settings.ts";
import type { Speech } from "../speech/phrases.ts";

/** All that a subcommand can read or change. */
export interface CommandContext {
  readonly sessionId: string;
  readonly host: Pick<Host, "hasUI" | "cwd" | "program">;
  readonly log: Log;
  /** Present if the desktop is remote. */
  readonly remote: Pick<RemoteConfig, "invalidEnvVar"> | undefined;
  /** Returns `undefined` if the settings file has never been read in time. */
  getSettings(): SessionSettings | undefined;
  /** Reads the settings again, and resolves when they have been applied. */
  reloadSettings(): Promise<void>;
  /** Sets the effect of `/openpets on` or `off`. `undefined` removes it. */
  setReactionsOverride(isOn: boolean | undefined): void;
  query(method: "status" | "pets.list"): Promise<DesktopResponse>;
  /** Shows a reaction, speech or both on this session's pet. */
  show(content: { reaction?: Reaction; speech?: Speech }): Promise<DesktopResponse>;
  /** Returns the state of this session's lease, if it has asked for one. */
  getSlot(): Slot | undefined;
  /** Brings this session's pet back, if the user closed it. */
  reopenPet(): Promise<void>;
  /** Returns the methods that the remote service has refused for lack of a scope. */
  getForbiddenMethods(): readonly string[];
  /** Returns the sessions on this desktop, including this one. */
  listSessions(): Promise<SessionSummary[]>;
  /** Also returns the details of those that answer. */
  describeSessions(): Promise<CallResult>;
  getSoloReason(): SoloReason | undefined;
  getCoordinatorDirectory(): Promise<CoordinatorDirectory>;
}
