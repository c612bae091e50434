import { findRepositoryIdentity, toPublicUrl } from "@open-pets/support";

export const repositoryUrlEnvVar = "OPENPETS_REPOSITORY_URL";

/**
 * Returns the clone URL from `OPENPETS_REPOSITORY_URL`, else from the GitHub Actions variables, else from the git
 * remote of `checkoutRoot`. The package manifest's `repository` is not used: it is the desktop app's repository, which
 * Pi cannot install.
 */
export function findRepositoryUrl(checkoutRoot: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const configuredUrl = env[repositoryUrlEnvVar]?.trim();
  if (configuredUrl) {
    const publicUrl = toPublicUrl(configuredUrl);
    if (publicUrl) return publicUrl;
    // The message omits the value, which may contain a token.
    throw new Error(
      `${repositoryUrlEnvVar} is not a valid git URL. Expected a URL such as https://github.com/owner/name.`,
    );
  }
  return findRepositoryIdentity(checkoutRoot, env).urls[0];
}

/**
 * Throws if `site` is public and `repositoryUrl` is undefined, because the guide would then show a local path as the
 * install source.
 */
export function verifyRepositoryUrl(repositoryUrl: string | undefined, site: string | undefined): void {
  if (repositoryUrl !== undefined || site === undefined) return;
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(site).hostname)) return;
  throw new Error(
    `A build for ${site} requires a repository URL, but this checkout has no public git remote. Set ${repositoryUrlEnvVar} to the clone URL.`,
  );
}
