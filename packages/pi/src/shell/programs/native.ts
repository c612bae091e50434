import { isTestTask } from "../names.ts";
import {
  classifyAsScript,
  classifyAsTask,
  classifyAsTaskOrProgram,
  delegateTo,
  dispatchOnOption,
  dispatchOnSubcommand,
  matchRunner,
  matchRunnerExcept,
  matchRunnerIf,
  matchTaskOperands,
  matchTaskOptions,
  matchTestSubcommand,
  type Rule,
  type Rules,
  skipOptions,
  unwrapCommand,
} from "../rules.ts";

/** In CMake, a target such as `parser_test` only builds a program. Only these targets run tests. */
const isCMakeTest = (name: string): boolean => /^(?:(?:run[-_])?tests?|check(?:-[\w-]+)?)$/i.test(name);

/** False if `-run` matches no test, which is the Go idiom for only compiling tests or running benchmarks. */
const matchesGoTests = (args: string[]): boolean =>
  args.some((arg) => arg.startsWith("-fuzz")) || !/-run[= ](?:\^\$|NONE|XXX)(?: |$)/i.test(args.join(" "));

const classifyCargoWatch: Rule = (args, classifier) => classifier.classifyScript(`cargo ${args.join("\ncargo ")}`);

/** Rust, Go, C and C++, Zig, Swift, Dart and other compiled languages. */
export const createNativeRules = (): Rules => ({
  "cargo cross cargo-nextest": dispatchOnSubcommand(
    {
      "test t tarpaulin mutants": matchRunner(),
      nextest: dispatchOnSubcommand({ "run r": matchRunner() }, "-P --profile"),
      "llvm-cov": matchRunnerExcept("report clean show-env run"),
      "miri hack insta careful pgrx minimal-versions": delegateTo("cargo"),
      "make xtask": skipOptions(classifyAsTask),
      watch: classifyCargoWatch,
    },
    "-Z -C -p --color --target --skip --exclude-features",
  ),

  "go gotip richgo tinygo": dispatchOnSubcommand(
    { test: matchRunnerIf(matchesGoTests, "-c -n"), "tool run": unwrapCommand() },
    "-C",
  ),
  "gotestsum gotest": matchRunnerExcept("tool"),
  ginkgo: matchRunnerExcept("build bootstrap generate labels outline version help unfocus"),

  ctest: matchRunner("-N --print-labels"),
  cmake: dispatchOnOption(
    /^-E$/,
    dispatchOnSubcommand({ "env time": unwrapCommand(), chdir: unwrapCommand("", 1) }),
    matchTaskOptions("-t --target", isCMakeTest),
  ),
  "lit llvm-lit": matchRunner(),
  ninja: matchTaskOperands({ optionsWithValue: "-C -f", noRunOptions: "-n -t" }, isCMakeTest),
  zig: dispatchOnSubcommand({ test: matchRunner("--test-no-exec"), build: matchTaskOperands() }),

  swift: dispatchOnSubcommand({ test: matchRunnerExcept("list", "-l") }),
  xcodebuild: matchTaskOperands({ optionsWithValue: "-scheme -target -configuration" }, (name) =>
    /^test(?:-without-building)?$/.test(name),
  ),
  fastlane: matchTaskOperands({}, (name) => name === "scan" || isTestTask(name)),
  "xcrun fvm": unwrapCommand("-sdk --sdk"),
  "dart flutter": dispatchOnSubcommand({
    "test drive": matchRunner(),
    "pub global": delegateTo("dart"),
    run: skipOptions(classifyAsTaskOrProgram),
  }),
  melos: dispatchOnSubcommand({
    exec: skipOptions(classifyAsScript),
    run: skipOptions(classifyAsTask),
    "*": classifyAsTask,
  }),

  "meson xmake wasm-pack tuist patrol very_good cabal dub nimble odin colcon pio": matchTestSubcommand(),
  stack: dispatchOnSubcommand({
    test: matchRunner("--no-run-tests"),
    build: dispatchOnOption(/^--test$/, matchRunner("--no-run-tests")),
  }),
  "dune crystal": dispatchOnSubcommand({ "test runtest spec": matchRunner() }),
});
