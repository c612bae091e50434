import { verifyPublishedInstall } from "@open-pets/harness";
import { packageName } from "@open-pets/support";
import { PreconditionError } from "@open-pets/tooling/program";
import { createFailure, createSuccess } from "../results.ts";
import type { Step } from "./step.ts";

/** Installs the extension from the registry into the pinned Pi. Other packages are installed as its dependencies. */
export const verifyInstallInPi: Step = async ({ name, id, version }, context) => {
  if (name !== packageName) return createSuccess();
  const { registry, networkEnv, signal, showProgress, gateInput } = context;
  showProgress(`Installing ${id} into Pi`);
  try {
    const { piVersion, reactions } = await verifyPublishedInstall({ registry, networkEnv, version, signal });
    return createSuccess(`installed into Pi ${piVersion}, and the pet reacted: ${reactions.join(", ")}`);
  } catch (error) {
    signal.throwIfAborted();
    const message = `${id} is on ${registry}, but its install check in Pi failed: ${(error as Error).message}`;
    if (error instanceof PreconditionError) throw new PreconditionError(`${message}\nFix that, then run this again.`);
    const fix = gateInput.isRehearsal
      ? "diagnose it with `zx scripts/pi-smoke.mjs`"
      : `run this again; if the package is defective, run this with \`--withdraw ${version}\` and release a fix`;
    return createFailure(message, fix);
  }
};
