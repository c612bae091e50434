import { stagingDistTag } from "../dist-tag.ts";
import { waitForDownload } from "../download.ts";
import { getCompletedSteps } from "../gate/input.ts";
import type { NpmFailure } from "../npm-process.ts";
import { getWriteFix, newVersionFix } from "../problems.ts";
import { createFailure, createSuccess } from "../results.ts";
import type { Step } from "./step.ts";

/** For a duplicate version, Verdaccio responds with 409, and the npm registry with 403 "cannot publish over". */
const isVersionConflict = ({ code, message }: NpmFailure): boolean =>
  code === "E409" || code === "EPUBLISHCONFLICT" || message.includes("cannot publish over");

export const waitForPackage: Step = async (candidate, context, poll) => {
  const download = await waitForDownload(candidate, candidate.tarball.integrity, context, poll);
  return download.kind === "downloaded" ? createSuccess("downloaded, with the same integrity") : download;
};

/** Uploads the tarball under `stagingDistTag`. Does not wait for it to be listed, unless the upload reports an error. */
export const uploadPackage: Step = async (candidate, context, poll) => {
  const { name, id, version } = candidate;
  const { npm, registry, gateInput, showProgress } = context;
  if (getCompletedSteps(gateInput, candidate).upload) return createSuccess("already on the registry");
  showProgress(`Uploading ${id}`);
  const failure = await npm.publishPackage(candidate, stagingDistTag);
  if (failure === undefined) return createSuccess(`uploaded under the dist-tag ${stagingDistTag}`);

  if (!isVersionConflict(failure)) {
    // A gateway can fail after the registry has stored the upload.
    const lookup = await npm.lookUpPackage(name, [version]);
    if (!("versions" in lookup && lookup.versions.has(version))) {
      return createFailure(`${id} was not published: ${failure.message}`, getWriteFix("publish", failure, registry));
    }
  }
  // The existing version may have other content, in which case its dependents must not be uploaded.
  const result = await waitForPackage(candidate, context, poll);
  if (result.kind !== "not-yet-visible")
    return result.kind === "done" ? createSuccess("already on the registry") : result;
  const fix = `${result.problem.fix}. If ${id} was unpublished, its number cannot be used again: ${newVersionFix}`;
  return { ...result, problem: { ...result.problem, fix } };
};
