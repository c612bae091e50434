import { isTestTask } from "../names.ts";
import {
  classifyAsFile,
  classifyAsTaskOrProgram,
  classifyTestTarget,
  delegateTo,
  dispatchOnSubcommand,
  matchRunner,
  matchRunnerArgument,
  matchTaskOperands,
  matchTaskOptions,
  type Rule,
  type Rules,
  skipOptions,
  unwrapCommand,
} from "../rules.ts";

/** An environment named after an interpreter runs tests, unless its name also includes lint, docs or similar. */
const isTestEnvironment = (name: string): boolean =>
  isTestTask(name) || (/^(?:py(?:py)?(?:\d|$|-)|\d|\$|ALL$)/.test(name) && !/lint|mypy|docs|typ|flake/.test(name));

export function createPythonRules(): Rules {
  const fileOrModule = skipOptions(classifyAsFile, { optionsWithValue: "-W -X", noRunOptions: "-c" });
  const inlineScript = matchRunnerArgument(/\b(?:pytest|unittest)\.main\(/);
  const classifyInterpreter: Rule = ([first = "-", ...rest], classifier) =>
    first === "-c"
      ? inlineScript(rest, classifier)
      : fileOrModule([first.replace(/^-m(?=.)/, ""), ...rest], classifier);
  const environments = matchTaskOptions("-e -m -f", isTestEnvironment, true, "-l -a -av -lv --notest");
  return {
    "pytest py.test unittest doctest nose nosetests trial twisted.trial behave robot ptw pytest-watch":
      matchRunner("-V"),
    "python pythonw py pypy": classifyInterpreter,
    coverage: dispatchOnSubcommand({ run: fileOrModule }),
    "django django-admin flask": classifyTestTarget,
    tox: (args, classifier) =>
      /^(?:l|list|c|config|d|devenv|exec|quickstart)$/.test(args[0] ?? "") ? "other" : environments(args, classifier),
    nox: matchTaskOptions(
      "-s -e -t --session --sessions",
      isTestEnvironment,
      true,
      "-l --list-sessions --install-only",
    ),
    "uv poetry pipenv pdm pipx rye hatch": dispatchOnSubcommand(
      {
        run: skipOptions(classifyAsTaskOrProgram, { optionsWithValue: "-p -w -e" }),
        test: matchRunner(),
        "tool env": delegateTo("uv"),
      },
      "-C -e",
    ),
    uvx: unwrapCommand("-p -w"),
    "poe invoke inv spin": matchTaskOperands(),
  };
}
