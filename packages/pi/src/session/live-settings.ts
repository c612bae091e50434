import type { FileSettings } from "../settings/read.ts";
import { type ResolvedSettings, resolveSettings } from "../settings/resolve.ts";
import { diskTimeoutMs } from "../system/files.ts";
import { withIoTimeout } from "../system/timers.ts";
import type { SessionContext } from "./context.ts";
import { createParentLink } from "./parent.ts";

export interface SessionSettings extends ResolvedSettings, Pick<FileSettings, "path" | "error"> {
  isSubAgent: boolean;
  /** Whether the values come from an earlier read, because the file now has an `error`. */
  usesLastValidFile: boolean;
}

/** One session's effective settings, as of the last read of the settings file. */
export interface LiveSettings {
  /** Returns `undefined` until the first read has completed. */
  getCurrent(): SessionSettings | undefined;
  /** Reads the file again. If that exceeds `diskTimeoutMs`, resolves early and calls `onLateRead` on completion. */
  reload(onLateRead: () => void): Promise<void>;
  /** Returns what a sub-agent inherits: the `reactions` setting and `pet`, separated by a space. */
  formatForSubAgents(pet?: string): string;
  /** Sets what child processes inherit. */
  exportToEnv(pet: string): void;
}

export function createLiveSettings(context: SessionContext): LiveSettings {
  const { processState, objects, services, host } = context;
  const parentLink = createParentLink(context);
  let saved: FileSettings | undefined;
  let lastValidFile: FileSettings | undefined;
  let current: SessionSettings | undefined;
  let pidNamespace = "";

  function resolveCurrent(): void {
    if (!saved) return;
    const parentSettings = parentLink.getSettings();
    const reactionsOverride = processState.switchedOn;
    if (!saved.error) lastValidFile = saved;
    const { layers: fileLayers } = lastValidFile ?? saved;
    const usesLastValidFile = Boolean(saved.error && lastValidFile);
    const resolved = resolveSettings({ env: process.env, fileLayers, reactionsOverride, parentSettings });
    current = {
      ...resolved,
      path: saved.path,
      error: saved.error,
      usesLastValidFile,
      isSubAgent: parentSettings !== undefined,
    };
  }

  const formatForSubAgents = (pet = current?.values.pet ?? "default"): string =>
    `${current?.values.reactions ?? "all"} ${pet}`;

  return {
    formatForSubAgents,
    getCurrent() {
      // A session stops being a sub-agent when its parent exits, but keeps the inherited pet until its next run.
      if (current?.isSubAgent && parentLink.getSettings() === undefined) current = { ...current, isSubAgent: false };
      return current;
    },
    async reload(onLateRead) {
      const pendingRead = Promise.all([
        services.settingsReader.read(host.cwd, host.program.getAgentDirectory()),
        services.pidNamespace,
        parentLink.load(),
      ]).then((results) => {
        [saved, pidNamespace] = results;
        resolveCurrent();
        return true;
      });
      if (await withIoTimeout(pendingRead, diskTimeoutMs)) return;
      resolveCurrent();
      void pendingRead.then(onLateRead);
    },
    exportToEnv: (pet) => objects.exportToEnv({ settings: formatForSubAgents(pet), pidNamespace }),
  };
}
