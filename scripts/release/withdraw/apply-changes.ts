import type { Receipt } from "@open-pets/support";
import type { LookupResult, NpmClient } from "../npm-client.ts";
import type { PackageVersion } from "../options.ts";
import { createLookupFailure, getWriteFix } from "../problems.ts";
import { createPoll, type RegistryContext } from "../registry-context.ts";
import { createFailure, createSuccess, createTimeout, type StepResult } from "../results.ts";
import { describeChange, getPendingChanges, type RegistryChange, type Withdrawal } from "./plan.ts";

/** Looks up `name`, including `version` and every prerelease that has a receipt. */
export function lookUpReleases(
  npm: NpmClient,
  { name, version }: PackageVersion,
  receipts: readonly Receipt[],
): Promise<LookupResult> {
  const receiptVersions = receipts.filter((receipt) => receipt.name === name).map((receipt) => receipt.version);
  return npm.lookUpPackage(name, [version, ...receiptVersions]);
}

/** Applies `changes` sequentially, and waits after each until a lookup reflects it. */
export async function applyRegistryChanges(
  release: Withdrawal,
  changes: RegistryChange[],
  receipts: readonly Receipt[],
  context: RegistryContext,
): Promise<StepResult> {
  const { npm, registry, timeoutSeconds, showProgress } = context;
  const { name, version } = release;
  for (const change of changes) {
    const action = describeChange(change);
    showProgress(`Sending the request to ${action}`);
    const failure = await (change.kind === "deprecate"
      ? npm.deprecateVersion(name, version, change.message)
      : npm.setDistTag(name, change.distTag, change.targetVersion));
    if (failure)
      return createFailure(`Could not ${action}: ${failure.message}`, getWriteFix(change.kind, failure, registry));

    // `npm deprecate` reads the packument and writes it back whole, so a stale read would revert a dist-tag change.
    const isApplied = (lookup: LookupResult): boolean =>
      "versions" in lookup && !getPendingChanges(release, lookup, receipts).map(describeChange).includes(action);
    showProgress(`Waiting up to ${timeoutSeconds} s for the change to become visible`);
    const lookup = await createPoll(context)(() => lookUpReleases(npm, release, receipts), isApplied);
    if ("failure" in lookup) return createLookupFailure(name, lookup.failure, registry);
    if (!isApplied(lookup)) {
      return createTimeout(
        `The registry accepted the request to ${action}, but did not show the change within ${timeoutSeconds} s.`,
      );
    }
  }
  return createSuccess();
}
