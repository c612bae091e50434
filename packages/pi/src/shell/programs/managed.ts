import { isTestTask } from "../names.ts";
import { getOperands, toWordSet } from "../options.ts";
import {
  classifyAsScript,
  classifyTestTarget,
  delegateTo,
  dispatchOnSubcommand,
  matchRunner,
  matchRunnerArgument,
  matchRunnerIf,
  matchTaskOperands,
  matchTaskOptions,
  matchTestSubcommand,
  type Rules,
  skipOptions,
  unwrapCommand,
} from "../rules.ts";

/** Only explicit test phases and tasks match. `package` and `build` do not, although they may run tests. */
export function createJvmRules(): Rules {
  const mavenOptions = toWordSet("-pl -f -P -s -rf");
  const hasMavenTestGoal = (args: string[]): boolean =>
    getOperands(args, mavenOptions).some((goal) => /(?:^|:)(?:test|verify|integration-test)$/.test(goal)) &&
    !args.some((arg) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(arg));

  const gradleOptions = toWordSet("-x -p -b -c -I --task");
  const hasGradleTestTask = (args: string[]): boolean =>
    getOperands(args, gradleOptions).some((path) => {
      const name = path.slice(path.lastIndexOf(":") + 1);
      return /^(?:connected\w*)?check$/i.test(name) ? !args.join(" ").includes("-x test") : isTestTask(name);
    });

  return {
    "mvn mvnw mvnd": matchRunnerIf(hasMavenTestGoal),
    "gradle gradlew": matchRunnerIf(hasGradleTestTask, "-m"),
    "sbt sbtn mill ant": matchTaskOperands({}, (name) =>
      /(?:^|[ ;./:+~])(?:test|testOnly|testQuick|scripted|junit)(?:$|[ ;])/.test(name),
    ),
    "lein clojure clj bb": matchRunnerArgument(/^(?:-[MXA](?::[\w-]+)*:)?(?:test|kaocha|midje)(?:$|:)/),
    java: matchRunnerArgument(/junit-platform-console|^org\.(?:junit\.(?:runner|platform)|testng)\./),
    "scala-cli": matchTestSubcommand(),
  };
}

/** .NET and PowerShell. */
export const createDotnetRules = (): Rules => ({
  dotnet: dispatchOnSubcommand({
    "test vstest xunit": matchRunner("-t"),
    run: matchTaskOptions("--project", (project) => /tests?(?:\.\w\wproj)?$/i.test(project)),
    "watch exec": delegateTo("dotnet"),
    tool: dispatchOnSubcommand({ run: unwrapCommand() }),
    "cake nuke msbuild": classifyTestTarget,
    "*": matchRunnerIf(([assembly = ""]) => /tests?\.dll$/i.test(assembly)),
  }),
  "dotnet-coverage": dispatchOnSubcommand({ collect: skipOptions(classifyAsScript, { optionsWithValue: "-f -o -s" }) }),
  "vstest.console nunit3-console xunit.console invoke-pester": matchRunner(),
  "msbuild nuke invoke-build invoke-psake": classifyTestTarget,
});
