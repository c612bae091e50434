import {
  classifyAsFile,
  classifyAsTask,
  classifyAsTaskOrProgram,
  dispatchOnSubcommand,
  matchRunner,
  matchRunnerArgument,
  matchTaskOperands,
  matchTestSubcommand,
  type Rules,
  skipOptions,
  unwrapCommand,
} from "../rules.ts";

/** Ruby, PHP, the BEAM languages, and other interpreted ones. */
export function createScriptingRules(): Rules {
  const rakeTasks = matchTaskOperands({ optionsWithValue: "-f -C", noRunOptions: "-T -n -P -D" });
  return {
    "rspec cucumber parallel_rspec minitest": matchRunner("-v --init"),
    "ruby jruby": skipOptions(classifyAsFile, { optionsWithValue: "-I -r", noRunOptions: "-e -c" }),
    "bundle bundler": dispatchOnSubcommand({ exec: unwrapCommand() }),
    "appraisal spring": (args, classifier) =>
      classifier.classifyWords(args.slice(classifier.isKnownProgram(args[0] ?? "") ? 0 : 1)),
    // By convention the default task runs the tests.
    "rake bake": (args, classifier) => (args.length === 0 ? "tests" : rakeTasks(args, classifier)),
    rails: dispatchOnSubcommand({ t: matchRunner(), "*": classifyAsTask }),

    "phpunit simple-phpunit pest paratest behat phpspec infection": matchRunner(
      "--init --generate-configuration --migrate-configuration",
    ),
    codecept: dispatchOnSubcommand({ run: matchRunner() }),
    "php phpdbg": skipOptions(classifyAsFile, { optionsWithValue: "-d -c", noRunOptions: "-r -l -S" }),
    composer: dispatchOnSubcommand(
      { "run run-script": skipOptions(classifyAsTask), exec: unwrapCommand(), "*": classifyAsTask },
      "-d",
    ),
    artisan: dispatchOnSubcommand({ "test dusk": matchRunner() }),
    "sail symfony lando": skipOptions(classifyAsTaskOrProgram),

    mix: dispatchOnSubcommand({
      "espec coveralls coveralls.html coveralls.json coveralls.github": matchRunner(),
      "test.coverage": () => "other",
      do: matchTaskOperands(),
      cmd: unwrapCommand(),
      "*": classifyAsTask,
    }),
    rebar: matchRunnerArgument(/^(?:eunit|ct|proper),?$/),
    gleam: matchTestSubcommand(),

    "bats shellspec shunit prove busted sus": matchRunner("--count"),
    "perl lua luajit elixir": skipOptions(classifyAsFile, { optionsWithValue: "-I", noRunOptions: "-e -c -pe -ne" }),
    "r rscript julia": matchRunnerArgument(/\b(?:Pkg\.test|devtools::test|testthat::test_\w+)\(|runtests\.jl$|^check$/),
  };
}
