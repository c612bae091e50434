import type { NpmFailure } from "./npm-process.ts";
import type { Problem, StepFailure } from "./results.ts";

/** Formats `command` to run on the project's toolchain, for a user who has only Node on PATH. */
export function formatToolCommand(command: string): string {
  return `\`node scripts/with-tools.mjs ${command}\``;
}

export const newVersionFix: string = `${formatToolCommand("changeset add")}, then ${formatToolCommand("changeset version")}, and commit`;

export function createLookupProblem(name: string, failure: NpmFailure, registry: string): Problem {
  return {
    message: `Registry lookup of ${name} failed, so its published versions are unknown: ${failure.message}`,
    fix: `run this again once \`npm view ${name} --registry ${registry}\` succeeds`,
  };
}

export function createLookupFailure(name: string, failure: NpmFailure, registry: string): StepFailure {
  return { kind: "failed", problem: createLookupProblem(name, failure, registry) };
}

type WriteCommand = "publish" | "dist-tag" | "deprecate";

/** Returns the fix for a `command` that npm rejected while it used trusted publishing, where nobody can log in. */
function getTrustedPublisherFix(command: WriteCommand, code: string | undefined): string {
  if (command === "deprecate") return "a trusted publisher cannot deprecate; run this on a terminal, after `npm login`";
  if (command === "dist-tag") {
    return "allow the trusted publisher to manage dist-tags, in the package's settings on npm, and use npm 11.21, 12.2 or later; then run this again";
  }
  return code === "E403"
    ? "the trusted publisher may only stage (`npm stage publish`): add `npm publish` to its allowed actions, in the package's settings on npm, then run this again"
    : "no trusted publisher matches this workflow, or it expired because it published nothing in its first 2 days: create it in the package's settings on npm, then run this again";
}

/** Returns the fix for a `command` that `registry` rejected. */
export function getWriteFix(command: WriteCommand, { code, message }: NpmFailure, registry: string): string {
  if (code === "EOTP") {
    return "run this again on a terminal, with no pipe, and answer npm's prompt; or pass a new `--otp <code>`";
  }
  // A registry may respond with 404 to a user who has no access to the scope.
  if (!["ENEEDAUTH", "E401", "E403", "E404"].includes(code ?? "")) return "run this again; completed steps are skipped";
  const usesTrustedPublishing =
    Boolean(process.env.ACTIONS_ID_TOKEN_REQUEST_URL || process.env.NPM_ID_TOKEN) ||
    /OIDC|trusted publish/i.test(message);
  if (usesTrustedPublishing) return getTrustedPublisherFix(command, code);
  return `\`npm login --registry ${registry}\` as a user with write access to this package, then run this again`;
}
