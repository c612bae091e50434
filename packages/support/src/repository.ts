import { spawnSync } from "node:child_process";

/**
 * Converts `remote` to a public clone URL, or returns undefined if it has none. The result contains no credentials and
 * no shell metacharacters.
 */
export function toPublicUrl(remote: string): string | undefined {
  const trimmedRemote = remote.trim();
  const scpMatch = /^(?:[^/]+@)?([^/:@]+):(?!\/\/|\d+\/)\/?(.+)$/.exec(trimmedRemote);
  const withScheme = scpMatch
    ? `ssh://${scpMatch[1]}/${scpMatch[2]}`
    : trimmedRemote.includes("://")
      ? trimmedRemote
      : `https://${trimmedRemote}`;
  const url = URL.parse(withScheme.replace(/^git\+/, ""));
  if (url === null || /^[./\\~]/.test(trimmedRemote)) return undefined;

  // Visitors have no SSH key for the remote, but git hosts serve the same path over HTTPS.
  const origin = url.protocol === "ssh:" ? `https://${url.hostname}` : `${url.protocol}//${url.host}`;
  const publicUrl = origin.toLowerCase() + url.pathname.replace(/(\.git)?\/*$/, "");
  // A hostname without a dot is an SSH config alias or a drive letter. Pi requires an `owner/name` path.
  return /^(https?|git):\/\/(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?(\/[\w.~+-]+){2,}$/.test(publicUrl)
    ? publicUrl
    : undefined;
}

/** Returns the URL of each git remote of `checkoutRoot`, with that of `origin` first. */
function readRemoteUrls(checkoutRoot: string): string[] {
  const args = ["config", "--local", "--get-regexp", String.raw`^remote\..*\.url$`];
  const lines = (spawnSync("git", args, { cwd: checkoutRoot, encoding: "utf8" }).stdout ?? "").split("\n");
  const isOrigin = (line: string): number => Number(line.startsWith("remote.origin.url "));
  return lines.sort((a, b) => isOrigin(b) - isOrigin(a)).map((line) => line.slice(line.indexOf(" ") + 1));
}

export interface RepositoryIdentity {
  /** The repository's public URLs, the most likely first. A clone of a fork has several. Empty if none is known. */
  urls: string[];
  /** True if `urls` has the host's own spelling. A git remote works in any letter case. */
  isCaseSensitive: boolean;
}

/** Identifies the repository from the GitHub Actions variables in `env`, or else from the remotes of `checkoutRoot`. */
export function findRepositoryIdentity(checkoutRoot: string, env: NodeJS.ProcessEnv = process.env): RepositoryIdentity {
  const { GITHUB_SERVER_URL: serverUrl, GITHUB_REPOSITORY: repositoryName } = env;
  const isGitHubActions = Boolean(serverUrl && repositoryName);
  const remotes = isGitHubActions ? [`${serverUrl}/${repositoryName}`] : readRemoteUrls(checkoutRoot);
  return { urls: remotes.flatMap((remote) => toPublicUrl(remote) ?? []), isCaseSensitive: isGitHubActions };
}
