import { isTestTask } from "../names.ts";
import {
  classifyAsCommand,
  classifyAsFile,
  classifyAsScript,
  classifyAsTask,
  classifyAsTaskOrProgram,
  delegateTo,
  dispatchOnOption,
  dispatchOnSubcommand,
  matchRunner,
  matchRunnerExcept,
  matchTaskOperands,
  matchTaskOptions,
  matchTestSubcommand,
  type Rules,
  skipOptions,
  unwrapCommand,
} from "../rules.ts";

export function createJavaScriptRules(): Rules {
  const exec = skipOptions(
    (args, classifier) => (args.length === 1 ? classifyAsScript : classifyAsCommand)(args, classifier),
    {
      optionsWithValue: "-p -w --workspace",
    },
  );
  const run = skipOptions(classifyAsTaskOrProgram, { optionsWithValue: "-w -F -C --workspace" });
  const node = skipOptions(classifyAsFile, { optionsWithValue: "-r", noRunOptions: "-e --eval -p --print -c --check" });
  return {
    "jest mocha _mocha ava tap tape uvu jasmine qunit borp testem nodeunit": matchRunner("--init"),
    "testcafe nightwatch cucumber-js wtr web-test-runner test-storybook vscode-test start-server-and-test":
      matchRunner(),
    vitest: matchRunnerExcept("list init bench", "-v"),
    wdio: matchRunnerExcept("config install"),
    "playwright @playwright/test react-scripts craco detox hardhat truffle ember rush vp": matchTestSubcommand(),
    "cypress codeceptjs newman stryker": dispatchOnSubcommand({ run: matchRunner() }),
    karma: dispatchOnSubcommand({ "start run": matchRunner() }),
    "c8 nyc corepack cross-env": unwrapCommand("-r -x -o"),

    "node nodejs tsx ts-node babel-node zx": dispatchOnOption(
      /^--test$/,
      matchRunner(),
      dispatchOnOption(/^--run$/, classifyAsTask, node),
    ),
    deno: dispatchOnSubcommand({
      test: matchRunner(),
      task: skipOptions(classifyAsTask),
      run: skipOptions(classifyAsFile),
    }),
    "npx pnpx bunx": exec,
    npm: dispatchOnSubcommand(
      { "test t tst it cit install-test": matchRunner(), "run run-script": run, "exec x": exec },
      "-w -C --workspace",
    ),
    "pnpm yarn bun": dispatchOnSubcommand(
      {
        "test t": matchRunner(),
        "run run-script": run,
        "exec dlx x": exec,
        workspace: delegateTo("yarn", 1),
        "workspaces foreach recursive": delegateTo("yarn"),
        "*": classifyAsTaskOrProgram,
      },
      "-F -C",
    ),

    "ng vue-cli-service": skipOptions(classifyAsTask),
    "turbo run-s run-p npm-run-all gulp grunt hereby": matchTaskOperands({ optionsWithValue: "-F" }),
    lerna: dispatchOnSubcommand({ run: skipOptions(classifyAsTask), exec }),
    "nx moon": dispatchOnSubcommand({
      "run-many affected": matchTaskOptions("-t --target --targets", isTestTask),
      run: matchTaskOperands({}, (name) => isTestTask(name.slice(name.indexOf(":") + 1))),
      "*": classifyAsTask,
    }),
  };
}
