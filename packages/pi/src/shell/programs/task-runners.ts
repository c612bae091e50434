import { isTestTask } from "../names.ts";
import {
  classifyAsCommand,
  classifyAsTask,
  dispatchOnOption,
  dispatchOnSubcommand,
  matchRunner,
  matchTaskOperands,
  matchTestSubcommand,
  type Rules,
} from "../rules.ts";

/** `make check` runs tests by convention, and a target with a file extension builds that file. */
const isMakeTest = (name: string): boolean =>
  /^(?:dist|install)?check$/.test(name) || (!/\.\w{1,3}$/.test(name) && isTestTask(name));

/** Language-independent task runners. */
export const createTaskRunnerRules = (): Rules => ({
  "make gmake nmake mingw32-make": matchTaskOperands(
    { optionsWithValue: "-C -f -I -o", noRunOptions: "-n -q" },
    isMakeTest,
  ),
  "just task mage earthly": matchTaskOperands({
    optionsWithValue: "-f -d -t",
    noRunOptions: "-n -l --show --dry --summary",
  }),
  mise: dispatchOnSubcommand(
    { "exec x": dispatchOnOption(/^--$/, classifyAsCommand), "run r": matchTaskOperands(), "*": classifyAsTask },
    "-C -E",
  ),
  "bazel bazelisk bazelw buck pants plz": dispatchOnSubcommand({
    "test coverage": matchRunner("--nobuild"),
    run: matchTaskOperands({}, (label) => /[_:]test$/.test(label)),
  }),
  "helm terraform tofu opa molecule forge anchor maestro devenv": matchTestSubcommand(),
});
