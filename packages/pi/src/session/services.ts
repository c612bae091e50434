import { createCoordinator } from "../coordinator/coordinator.ts";
import { createLocalTransport } from "../desktop/local-transport.ts";
import { createRemoteTransport, parseRemoteConfig } from "../desktop/remote-transport.ts";
import { createLog } from "../log.ts";
import { createExitHooks } from "../pi/exit-hooks.ts";
import type { ShutdownRunner } from "../pi/shutdown.ts";
import type { ProcessState, Services } from "../process-state.ts";
import { createSettingsReader } from "../settings/read.ts";
import { getEnvPath, isDebugEnabled } from "../settings/resolve.ts";
import { setErrorReporter } from "../system/errors.ts";
import { createRandomId } from "../system/ids.ts";
import { getPidNamespace } from "../system/processes.ts";

export function createServices(processState: ProcessState, runWithShutdownTimeout: ShutdownRunner): Services {
  processState.instanceId ??= createRandomId();
  const log = createLog(getEnvPath(process.env, "OPENPETS_PI_LOG"), isDebugEnabled(process.env));
  setErrorReporter(() => log.write("internal_error", "callback"));
  const remoteConfig = parseRemoteConfig(process.env);
  const transport = remoteConfig ? createRemoteTransport(remoteConfig) : createLocalTransport();
  const coordinator = createCoordinator({ processId: createRandomId(), transport, log });
  return {
    log,
    remoteConfig,
    coordinator,
    settingsReader: createSettingsReader(),
    exitHooks: createExitHooks(runWithShutdownTimeout, coordinator.disconnect),
    pidNamespace: getPidNamespace(),
  };
}
