import type { Coordinator } from "./coordinator/coordinator.ts";
import type { RemoteConfig } from "./desktop/remote-transport.ts";
import type { Log } from "./log.ts";
import type { ExitHooks } from "./pi/exit-hooks.ts";
import type { SettingsReader } from "./settings/read.ts";

/** What a session exposes to the other sessions of its process. */
export interface SessionHandle {
  /** Whether a session created now is a sub-agent of this one. */
  isSpawningSubAgents(): boolean;
  /** Returns the `reactions` and `pet` settings, separated by a space. */
  getSettings(): string;
  isDisposed(): boolean;
  /** Delivers the session's last reaction before `deadline` (monotonic time). */
  close(deadline: number, isQuitting: boolean): Promise<void>;
}

/** One instance per process, so that a stalled file blocks one I/O thread regardless of the session count. */
export interface Services {
  log: Log;
  coordinator: Coordinator;
  settingsReader: SettingsReader;
  exitHooks: ExitHooks;
  remoteConfig: RemoteConfig | undefined;
  pidNamespace: Promise<string>;
}

/**
 * Objects with methods, shared by the sessions of this process that have the same `sharedObjectsVersion`.
 * After an update and `/reload`, the previous version's coordinator acts like another process's, until it times out.
 */
export interface SharedObjects {
  readonly sessions: Set<SessionHandle>;
  /** Sets what child processes inherit. */
  exportToEnv(values: { settings: string; pidNamespace: string }): void;
  services?: Services;
  /** Withdraws the state that keeps a closed session's lease for the next session. */
  removePlaceholder?: () => void;
}

/** Plain data, shared by every copy and version of the extension in this process. Never rename or retype a field. */
export interface ProcessState {
  /** The Pi process that spawned this one, and its settings at that time. */
  readonly parent: { pid: number; settings: string | undefined; pidNamespace?: string } | undefined;
  /** The last `/openpets on` or `off`. */
  switchedOn?: boolean;
  /** Module URL of the first copy that loaded. */
  firstCopy?: string;
  /** Random. Unlike the process id, it is unique among containers. */
  instanceId?: string;
}

/** Hash of the `SharedObjects` type and every type that it references. `test/reload.test.ts` fails when it is stale. */
export const sharedObjectsVersion = "f888c86339bd";

// Module state would be lost, because Pi evaluates TypeScript source again on each reload.
const stateKey = Symbol.for("@open-pets/pi/process");
const objectsKey = Symbol.for(`@open-pets/pi/objects/${sharedObjectsVersion}`);

/** Pi sets no variable that identifies a sub-agent, so each process exports these for its children. */
const parentEnvVars = {
  pid: "OPENPETS_PI_STARTER",
  pidNamespace: "OPENPETS_PI_PARENT_NAMESPACE",
  settings: "OPENPETS_PI_PARENT_SETTINGS",
} as const;

export function getProcessState(): ProcessState {
  const holder = globalThis as { [stateKey]?: ProcessState };
  if (!holder[stateKey]) {
    const { env } = process;
    const pid = Number(env[parentEnvVars.pid]);
    const parent = { pid, settings: env[parentEnvVars.settings], pidNamespace: env[parentEnvVars.pidNamespace] };
    holder[stateKey] = { parent: pid > 0 ? parent : undefined };
    env[parentEnvVars.pid] = String(process.pid);
  }
  return holder[stateKey];
}

export function getSharedObjects(): SharedObjects {
  const holder = getProcessState() as { [objectsKey]?: SharedObjects };
  holder[objectsKey] ??= {
    sessions: new Set(),
    exportToEnv(values) {
      for (const key of ["settings", "pidNamespace"] as const) {
        if (process.env[parentEnvVars[key]] !== values[key]) process.env[parentEnvVars[key]] = values[key];
      }
    },
  };
  return holder[objectsKey];
}
