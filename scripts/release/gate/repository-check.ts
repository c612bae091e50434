import { toPublicUrl } from "@open-pets/support";
import type { Candidate } from "../candidates.ts";
import type { Problem } from "../results.ts";
import { type GateInput, getCompletedSteps } from "./input.ts";

/** Returns the public URL of the manifest's `repository`, which is an object, a URL or a shorthand for GitHub. */
function getManifestRepositoryUrl({ tarball: { manifest } }: Candidate): string | undefined {
  const { repository } = manifest as { repository?: string | { url?: string } };
  const text = typeof repository === "string" ? repository : (repository?.url ?? "");
  return toPublicUrl(text.replace(/^(?:github:)?(?=[\w-]+\/[\w.-]+$)/, "https://github.com/"));
}

/** npm refuses the provenance of a package whose `repository.url` is not the repository that the workflow runs in. */
export function* verifyRepository(input: GateInput): Generator<Problem> {
  const { urls, isCaseSensitive } = input.repositoryIdentity;
  const foldCase = (url: string): string => (isCaseSensitive ? url : url.toLowerCase());
  for (const candidate of input.candidates) {
    if (getCompletedSteps(input, candidate).upload) continue;
    const manifestUrl = getManifestRepositoryUrl(candidate);
    if (manifestUrl !== undefined && urls.map(foldCase).includes(foldCase(manifestUrl))) continue;
    yield {
      message: `repository.url of ${candidate.name} is ${manifestUrl ?? "missing or invalid"}, but this repository is ${urls.join(" or ")}, so npm would refuse its provenance.`,
      fix: `\`npm pkg set repository.url=git+${urls[0]}.git\` in the package's directory, and commit`,
    };
  }
}
