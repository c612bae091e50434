import { matrixPiVersions, pinnedPiVersion } from "@open-pets/support";
import { Command, InvalidArgumentError, Option } from "commander";
import semver from "semver";
import type { Scenario } from "../scenario.ts";
import { ohMyPiOnlyScenarios, sharedScenarioNames } from "../scenarios/oh-my-pi.ts";

export interface Options {
  scenarios: Scenario[];
  /** Those that run on oh-my-pi, in place of `scenarios`. */
  ohMyPiScenarios: Scenario[];
  /** Each is a version, `latest`, `standalone:<version>`, `oh-my-pi:<version>`, `all` or a path. */
  piSpecs: string[];
  /** The subset of `piSpecs` that this job runs. `number` starts at 1. */
  shard: { number: number; total: number };
  record: boolean;
  desktop: "stand-in" | "running";
  /** The Node executable that Pi runs on. Defaults to the harness's. */
  nodePath?: string;
  tarball?: string;
  missing?: boolean;
  /** A version, or `true` for the newest. */
  released?: string | true;
  updateSuite?: boolean;
  status?: boolean;
  /** A version, or `latest`. */
  pin?: string;
  json?: boolean;
  list?: boolean;
}

function parseChoice(choices: string[], input: string): string {
  const value = input.trim().toLowerCase();
  if (!choices.includes(value)) throw new InvalidArgumentError(`Use one of:\n  ${choices.join("\n  ")}`);
  return value;
}

function parseShard(input: string): Options["shard"] {
  const [, number = 0, total = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(input)?.map(Number) ?? [];
  if (number < 1 || number > total) {
    throw new InvalidArgumentError("Use a job's number and the number of jobs, as in 2/4.");
  }
  return { number, total };
}

function parseVersion(input: string): string {
  const version = semver.clean(input.replace(/^\s*V/, ""));
  if (version === null) throw new InvalidArgumentError("Use one exact version, such as 0.1.1, or none for the newest.");
  return version;
}

function parsePinSpec(input: string): string {
  const normalizedInput = input.trim().toLowerCase();
  const spec = normalizedInput === "latest" ? normalizedInput : semver.clean(normalizedInput);
  if (spec === null) throw new InvalidArgumentError(`Use "latest", or one exact version such as ${pinnedPiVersion}.`);
  return spec;
}

/** The options that run scenarios or select another action, by attribute name. */
const runOptionNames = "pi matrix node missing shard released only record tarball desktop list updateSuite".split(" ");

export function parseOptions(args: string[], scenarios: Scenario[], env: NodeJS.ProcessEnv): Options {
  const scenarioNames = [...scenarios, ...ohMyPiOnlyScenarios].map(({ name }) => name);
  const program = new Command("zx scripts/pi-smoke.mjs")
    .description("Tests the packed extension in the real Pi CLI, and records the result.")
    .option(
      "--pi <version|latest|all|path>",
      `the Pi to run; repeatable; standalone:<version> is its Bun build and oh-my-pi:<version> that fork, both never recorded (default: OPENPETS_PI_BIN, or ${pinnedPiVersion})`,
      (input, previous: string[] = []) => [...previous, input],
    )
    .option("--matrix", `run Pi ${matrixPiVersions.join(", ")}`)
    .addOption(
      // A record is keyed by Pi version and OS, so results on another Node must neither replace nor reuse it.
      new Option("--node <path>", "run Pi on this Node executable, and record nothing").conflicts([
        "missing",
        "released",
      ]),
    )
    .option("--missing", "run only the scenarios without a valid result: new, changed and failed ones")
    .option("--shard <n/of>", "run this job's share of the Pi versions, such as 2/4", parseShard)
    .addOption(
      new Option("--released [version]", "check the newest release, or this one, with its own suite and dependencies")
        .argParser(parseVersion)
        .conflicts("only"),
    )
    .option("--only <name>", "run one scenario, and record nothing; repeatable", (input, previous: string[] = []) => [
      ...previous,
      parseChoice(scenarioNames, input),
    ])
    .option("--no-record", "write no record")
    .option("--tarball <file>", "test this tarball instead of building one")
    .addOption(
      new Option("--desktop <stand-in|running>", "running: relay to the running OpenPets app")
        .default("stand-in")
        .argParser((input) => parseChoice(["stand-in", "running"], input)),
    )
    .option("--json", "print the results as JSON")
    .option("--list", "list the scenarios")
    .option("--update-suite", "write the current scenarios to packages/support/suite.json, and run nothing")
    .addOption(
      new Option(
        "--status",
        "report the newest Pi, the missing records, the site's status, the gate's result and the next command",
      ).conflicts(runOptionNames),
    )
    .addOption(
      new Option(
        "--pin <version|latest>",
        "pin this Pi in pnpm-workspace.yaml and the lockfile, then report as --status",
      )
        .argParser(parsePinSpec)
        .conflicts(runOptionNames),
    )
    .addHelpText(
      "after",
      "\nExit code: 0 passed; 1 the extension failed; 2 a Pi could not run, and nothing is recorded for it.",
    )
    .showHelpAfterError()
    .exitOverride();
  const flags = program.parse(args, { from: "user" }).opts();

  const piSpecs: string[] = [...(flags.matrix ? matrixPiVersions : []), ...(flags.pi ?? [])];
  const isSelected = ({ name }: Scenario): boolean => flags.only?.includes(name) ?? true;
  const sharedScenarios = scenarios.filter(({ name }) => sharedScenarioNames.includes(name));
  return {
    desktop: flags.desktop,
    nodePath: flags.node,
    tarball: flags.tarball,
    shard: flags.shard ?? { number: 1, total: 1 },
    missing: flags.missing,
    released: flags.released,
    updateSuite: flags.updateSuite,
    status: flags.status,
    pin: flags.pin,
    json: flags.json,
    list: flags.list,
    scenarios: scenarios.filter(isSelected),
    ohMyPiScenarios: [...sharedScenarios, ...ohMyPiOnlyScenarios].filter(isSelected),
    piSpecs: piSpecs.length > 0 ? [...new Set(piSpecs)] : [env.OPENPETS_PI_BIN?.trim() || pinnedPiVersion],
    record: flags.record && flags.only === undefined && flags.node === undefined,
  };
}
