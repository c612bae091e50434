import { stagingDistTag } from "../dist-tag.ts";
import { needsPromotion } from "../gate/input.ts";
import { createLookupFailure, getWriteFix, newVersionFix } from "../problems.ts";
import { createFailure, createSuccess, createTimeout } from "../results.ts";
import { recordRelease } from "./receipt.ts";
import type { Step } from "./step.ts";

/** Moves the real dist-tag. Looks the package up again, because a release or a withdrawal may have followed the gate. */
export const promotePackage: Step = async (candidate, { npm, registry, gateInput, showProgress }) => {
  const { name, version, id, distTag } = candidate;
  showProgress(`Moving ${distTag} to ${id}`);
  const lookup = await npm.lookUpPackage(name, [version]);
  if ("failure" in lookup) return createLookupFailure(name, lookup.failure, registry);
  if (lookup.versions.get(version)?.deprecationMessage !== undefined) {
    return createFailure(`${id} was deprecated during this release, so ${distTag} was not moved.`, newVersionFix);
  }
  if (!needsPromotion(gateInput, candidate, lookup)) {
    return createSuccess(`${distTag} is already ${lookup.distTags.get(distTag) ?? "removed"}`);
  }
  const failure = await npm.setDistTag(name, distTag, version);
  if (failure === undefined) return createSuccess(`moved ${distTag} to ${version}`);
  return createFailure(
    `Could not move ${distTag} to ${id}: ${failure.message}`,
    getWriteFix("dist-tag", failure, registry),
  );
};

/** Waits until the promotion is visible, records the release, and removes the staging dist-tag. */
export const completeRelease: Step = async (candidate, context, poll) => {
  const { name, version, id, distTag } = candidate;
  const { npm, registry, gateInput, timeoutSeconds, showProgress } = context;
  showProgress(`Waiting up to ${timeoutSeconds} s for ${distTag} to point to ${id}`);
  const lookup = await poll(
    () => npm.lookUpPackage(name, [version]),
    (result) => "versions" in result && !needsPromotion(gateInput, candidate, result),
  );
  if ("failure" in lookup) return createLookupFailure(name, lookup.failure, registry);
  if (needsPromotion(gateInput, candidate, lookup)) {
    return createTimeout(`The registry did not show ${distTag} at ${id} within ${timeoutSeconds} s.`);
  }

  const result = await recordRelease(candidate, context, poll);
  if (result.kind !== "done" || lookup.distTags.get(stagingDistTag) !== version) return result;
  const failure = await npm.setDistTag(name, stagingDistTag, undefined);
  // Users already have the release, so a leftover dist-tag must not keep its receipt from being committed.
  const note = failure
    ? `Warning: could not remove the dist-tag ${stagingDistTag}: ${failure.message}\nFix: \`npm dist-tag rm ${name} ${stagingDistTag} --registry ${registry}\`, or run this again`
    : `removed the dist-tag ${stagingDistTag}`;
  return createSuccess(...result.notes, note);
};
