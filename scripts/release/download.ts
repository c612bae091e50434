import type { PackageVersion } from "./options.ts";
import type { Poll, RegistryContext } from "./registry-context.ts";
import { createFailure, createTimeout, type StepFailure } from "./results.ts";

export type DownloadResult = { kind: "downloaded"; file: string } | StepFailure;

/**
 * Waits until the registry lists `release` and serves its tarball, which on npm can be minutes later.
 * If `expectedIntegrity` is given, the listed integrity must equal it. npm checks the bytes against the listed one.
 */
export async function waitForDownload(
  release: PackageVersion,
  expectedIntegrity: string | undefined,
  { npm, timeoutSeconds, showProgress }: RegistryContext,
  poll: Poll,
): Promise<DownloadResult> {
  const { name, version, id } = release;
  const mismatchFix = `find out who published it, run this with \`--withdraw ${id}\`, and release a new version`;

  showProgress(`Waiting up to ${timeoutSeconds} s for the registry to list ${id}`);
  const lookup = await poll(
    () => npm.lookUpPackage(name, [version]),
    (result) => "versions" in result && result.versions.has(version),
  );
  const listedVersion = "versions" in lookup ? lookup.versions.get(version) : undefined;
  if (listedVersion === undefined) {
    const lookupSuffix = "failure" in lookup ? ` The last lookup failed: ${lookup.failure.message}` : "";
    return createTimeout(`The registry did not list ${id} within ${timeoutSeconds} s.${lookupSuffix}`);
  }
  if (expectedIntegrity !== undefined && listedVersion.integrity !== expectedIntegrity) {
    return createFailure(
      `The registry lists ${id} with the integrity ${listedVersion.integrity ?? "none"}, but the checked tarball has ${expectedIntegrity}.`,
      mismatchFix,
    );
  }

  showProgress(`Waiting up to ${timeoutSeconds} s for the tarball of ${id}`);
  const { file, failure } = await poll(
    () => npm.downloadTarball(release),
    (result) => result.failure === undefined || result.failure.code === "EINTEGRITY",
  );
  if (failure === undefined) return { kind: "downloaded", file };
  if (failure.code === "EINTEGRITY") {
    return createFailure(`The tarball of ${id} does not match its listed integrity: ${failure.message}`, mismatchFix);
  }
  return createTimeout(
    `The registry lists ${id}, but did not serve its tarball within ${timeoutSeconds} s: ${failure.message}`,
  );
}
