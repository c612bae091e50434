import { stripVTControlCharacters } from "node:util";
import { packageName } from "@open-pets/support";
import { PreconditionError } from "@open-pets/tooling/program";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import { Command } from "commander";
import semver from "semver";
import { isDistTag, stagingDistTag } from "./dist-tag.ts";
import { normalizeRegistryUrl } from "./npm-config.ts";

export interface PackageVersion {
  name: string;
  version: string;
  /** `name@version`, which is also its git tag. */
  id: string;
}

export interface ReleaseOptions {
  confirm: PackageVersion | undefined;
  withdraw: PackageVersion | undefined;
  /** From `--reason`: why the version is withdrawn, as one line for users. */
  reason: string | undefined;
  publish: boolean;
  skipConfirmation: boolean;
  registry: string | undefined;
  distTag: string | undefined;
  otp: string | undefined;
  /** From `--wait`: how long to poll until a registry write is visible. */
  timeoutSeconds: number;
}

interface RawFlags {
  confirm?: string;
  withdraw?: string;
  reason?: string;
  publish?: true;
  yes?: true;
  registry?: string;
  tag?: string;
  otp?: string;
  wait: string;
}

const maxTimeoutSeconds = 10_800;
const maxReasonLength = 300;

const helpFooter = `
Without --publish, a release or a withdrawal is rehearsed against a temporary registry, and nothing changes.

Exit codes:
  0  done
  1  refused by the gate, or failed
  2  could not run
  3  sent to the registry, not yet visible

After a failure or an interruption, run the same command again. See docs/releasing.md.`;

function parseFlags(args: string[]): RawFlags {
  return new Command("zx scripts/release-npm.mjs")
    .description("Stages the packages that pass the gate, proves them in Pi, and then promotes them.")
    .option("--publish", "write to the registry, after showing the plan and prompting for confirmation")
    .option("--withdraw <version>", "deprecate a released version, move latest back and mark its receipt")
    .option("--reason <text>", "with --withdraw: the reason, which npm and the site show to users")
    .option("--confirm <version>", "check and prove a version that another tool published, and write its receipt")
    .option("--yes", "with --publish: skip the confirmation prompt")
    .option("--registry <url>", "with --publish or --confirm: the registry (default: npm's registry setting)")
    .option("--otp <code>", "with --publish: a one-time password (on a terminal, npm prompts for it)")
    .option("--tag <dist-tag>", "the dist-tag (default: latest; for a prerelease its identifier, such as beta)")
    .option("--wait <seconds>", "the timeout for uploads, and then for dist-tags, to become visible", "1800")
    .addHelpText("after", helpFooter)
    .showHelpAfterError()
    .configureOutput({
      // Strips the value of an unknown option (a mistyped `--otp=`) and positional arguments, which may be secrets.
      outputError: (text, write) =>
        write(sanitizeForTerminal(text.replace(/=.*'/, "'").replace(/(but got \d+).*/, "$1."))),
    })
    .exitOverride()
    .parse(args, { from: "user" })
    .opts<RawFlags>();
}

function parsePackageVersion(flag: string, spec: string): PackageVersion {
  const [, name = packageName, versionText = ""] = /^(?:((?:@\w[\w.-]*\/)?\w[\w.-]*)@)?(.*)$/s.exec(spec.trim()) ?? [];
  const version = semver.clean(versionText.replace(/^V/, ""));
  if (version === null) {
    throw new PreconditionError(
      `${flag} takes one exact version of ${packageName}, such as 0.1.1, or <name>@<version>.`,
    );
  }
  return { name: name.toLowerCase(), version, id: `${name.toLowerCase()}@${version}` };
}

function parseReason(text: string): string {
  const reason = stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (reason !== "" && reason.length <= maxReasonLength) return reason;
  throw new PreconditionError(
    `--reason takes a text of 1 to ${maxReasonLength} characters, received ${reason.length}.`,
  );
}

function verifyFlagCombination(flags: RawFlags): void {
  const findFlag = (...names: (keyof RawFlags)[]): string | undefined =>
    names.find((name) => flags[name] !== undefined);
  if (flags.reason !== undefined && flags.withdraw === undefined) {
    throw new PreconditionError("--reason requires --withdraw.");
  }
  if (flags.confirm !== undefined) {
    const writeFlag = findFlag("withdraw", "tag", "otp");
    if (writeFlag === undefined) return;
    throw new PreconditionError(
      `--${writeFlag} cannot be combined with --confirm, which writes nothing to the registry.`,
    );
  }
  const publishOnlyFlag = findFlag("yes", "registry", "otp");
  if (!flags.publish && publishOnlyFlag) {
    throw new PreconditionError(
      `--${publishOnlyFlag} requires --publish. A rehearsal does not prompt, and uses only its own registry.`,
    );
  }
  if (flags.withdraw !== undefined && flags.tag !== undefined) {
    throw new PreconditionError("--tag cannot be combined with --withdraw, which moves every dist-tag of the version.");
  }
}

/** Validates option values here, because Commander would echo an invalid value, possibly a secret, in its error. */
export function parseOptions(args: string[]): ReleaseOptions {
  const flags = parseFlags(args);
  verifyFlagCombination(flags);
  const confirm = flags.confirm === undefined ? undefined : parsePackageVersion("--confirm", flags.confirm);
  const withdraw = flags.withdraw === undefined ? undefined : parsePackageVersion("--withdraw", flags.withdraw);
  const registry = flags.registry === undefined ? undefined : normalizeRegistryUrl(flags.registry);
  if (flags.registry !== undefined && registry === undefined) {
    throw new PreconditionError(
      "--registry takes an http or https URL without credentials. Put credentials in ~/.npmrc.",
    );
  }
  const distTag = flags.tag?.trim().toLowerCase();
  if (distTag !== undefined && !isDistTag(distTag)) {
    throw new PreconditionError(
      `--tag takes a name such as latest, next or beta. It cannot be a version, a range or ${stagingDistTag}.`,
    );
  }
  // Authenticator apps display the code with a space in it.
  const otp = flags.otp?.replace(/\s/g, "");
  if (otp !== undefined && !/^[a-z0-9]{6,}$/i.test(otp)) {
    throw new PreconditionError("--otp takes the code from your authenticator: six digits, or a recovery code.");
  }
  const timeoutSeconds = Number(flags.wait);
  if (!/^\d+$/.test(flags.wait.trim()) || timeoutSeconds > maxTimeoutSeconds) {
    throw new PreconditionError(`--wait takes an integer number of seconds from 0 to ${maxTimeoutSeconds}.`);
  }
  return {
    confirm,
    withdraw,
    reason: flags.reason === undefined ? undefined : parseReason(flags.reason),
    publish: flags.publish === true && confirm === undefined,
    skipConfirmation: flags.yes ?? false,
    registry,
    distTag,
    otp,
    timeoutSeconds,
  };
}
