// Tool usage patterns of real models: searches without matches, scripts, bursts, and MCP tools.
import type { Scenario } from "../scenario.ts";
import { burst, minPiVersion, model, pet, pi, tools, user } from "../steps/index.ts";
import { finishRun, finishRunInError, readFile, startPiWithGreeting, startRun } from "./common-steps.ts";

const codeModeOptions = { needsPi: minPiVersion.codeMode, piSettings: { defaultTools: ["+codemode"] } };

const emptySearch = tools.runShell("searches for TODO, and finds none", "grep -r TODO .");
const failureBeforeSearch = tools.runShell(
  "runs a command that fails before its search",
  "task hold <pi>/command && task fail && grep -r TODO .",
);

const catchingScript = tools.runScript(
  "runs a script that catches a failed read, and runs the tests",
  `await tools.read({ path: "missing.txt" }).catch(() => text("the read was " + "caught"));
  text(await tools.bash({ command: "pytest <pi>/tests" }));`,
);
const failingScript = tools.runScript(
  "runs a script that runs a command, and then fails",
  `await tools.bash({ command: "task hold <pi>/command" });
  await tools.read({ path: "missing.txt" });`,
);
const burstScript = tools.runScript(
  "runs a script that reads, runs and writes 25 times",
  `for (let n = 1; n <= 25; n++) {
    const content = await tools.read({ path: "notes.txt" });
    await tools.bash({ command: "task print" });
    await tools.write({ path: n + ".txt", content });
    text("wrote " + n + " files: " + content);
  }`,
);

export const toolPatternScenarios: Scenario[] = [
  {
    name: "empty-search",
    title: "A search that finds nothing is not an error, but a command that fails before it is",
    steps: [
      [...startPiWithGreeting, ...startRun, ...readFile],
      [
        model.callTools(emptySearch),
        pet.expectReaction("running"),
        ...finishRun,
        model.expectInput("exited with code 1"),
      ],
      [...startRun, model.callTools(failureBeforeSearch), pet.expectReaction("running"), pi.releaseTool("command")],
      [pet.expectReaction("error"), ...finishRunInError, user.quitPi()],
    ],
  },
  {
    name: "script-failure",
    title: "In code mode, a failure shows as an error only if the script does not catch it",
    ...codeModeOptions,
    steps: [
      [
        ...startPiWithGreeting,
        ...startRun,
        model.callTools(catchingScript),
        pet.expectReaction("testing", { optionalPreceding: ["working"] }),
      ],
      [pi.releaseTool("tests"), ...finishRun, model.expectInput("the read was caught")],
      [...startRun, model.callTools(failingScript), pet.expectReaction("running", { optionalPreceding: ["working"] })],
      [
        pi.releaseTool("command"),
        pet.expectReaction("error", { optionalPreceding: ["working"] }),
        ...finishRunInError,
        user.quitPi(),
      ],
    ],
  },
  {
    name: "fast-script",
    title: "In code mode, a script with many quick calls does not make the pet flicker",
    ...codeModeOptions,
    steps: [
      [
        ...startPiWithGreeting,
        ...startRun,
        model.callTools(burstScript),
        model.sendReply(),
        burst.expectThrottledReactions("success"),
      ],
      [model.expectInput("wrote 25 files"), user.quitPi()],
    ],
  },
  {
    name: "fast-model",
    title: "A fast model that changes tools at every turn does not make the pet flicker",
    steps: [
      [
        ...startPiWithGreeting,
        ...startRun,
        burst.repeatToolCalls(8, tools.readFile, tools.runCommand, tools.writeFile),
      ],
      [model.sendReply(), burst.expectThrottledReactions("success"), user.quitPi()],
    ],
  },
  {
    name: "mcp-tools",
    title:
      "A proxy tool shows as the tool that it calls, and writing an issue or fetching test results shows as working",
    steps: [
      [
        ...startPiWithGreeting,
        ...startRun,
        model.callTools(tools.invokeViaProxy("dev_run_tests")),
        pet.expectReaction("testing"),
      ],
      [model.callTools(tools.invokeByName("mcp__github__issue_write")), pet.expectReaction("working")],
      ["todo_write", "kubectl_apply", "circleci_get_job_test_results"].flatMap((name) => [
        model.callTools(tools.invokeByName(name)),
        pet.expectStableReaction("working"),
      ]),
      [...finishRun, user.quitPi()],
    ],
  },
];
