import { createPiCommands, packageName } from "@open-pets/support";
import { quote } from "shlex";

/** The inputs from which the displayed commands are derived. */
export interface InstallContext {
  isReleased: boolean;
  /** Whether the code that the install commands would fetch is that of a withdrawn release. */
  isWithdrawn: boolean;
  /** The clone URL, if known. */
  repositoryUrl: string | undefined;
  /** The absolute path of the checkout that the site is built from. */
  checkoutRoot: string;
}

/** A command that fetches code is `null` if that code is withdrawn. */
export type InstallCommands = Record<"install" | "projectInstall" | "update", string | null> &
  Record<"remove" | "projectRemove", string>;

export function getSourceKind({ isReleased, repositoryUrl }: InstallContext): "npm" | "git" | "local" {
  if (isReleased) return "npm";
  return repositoryUrl === undefined ? "local" : "git";
}

/**
 * No command depends on the working directory: `pi install .` in the wrong directory prevents Pi from starting in any
 * project.
 */
export function getInstallCommands(context: InstallContext): InstallCommands {
  const source = {
    npm: `npm:${packageName}`,
    git: `git:${context.repositoryUrl?.replace(/^https:\/\//, "")}`,
    local: quote(context.checkoutRoot),
  }[getSourceKind(context)];
  const commands = createPiCommands(source);
  return context.isWithdrawn ? { ...commands, install: null, projectInstall: null, update: null } : commands;
}

/**
 * Returns a command that runs `scripts/<script>` from any directory. `$HOME` expands in POSIX shells and in PowerShell.
 */
export function formatScriptCommand(
  { repositoryUrl, checkoutRoot }: InstallContext,
  script: string,
  args = "",
): string {
  if (repositoryUrl === undefined) return `node ${quote(`${checkoutRoot}/scripts/${script}`)} ${args}`.trim();
  const cloneDirectory = "$HOME/openpets-for-pi";
  return `git clone ${repositoryUrl} "${cloneDirectory}"\nnode "${cloneDirectory}/scripts/${script}" ${args}`.trim();
}
