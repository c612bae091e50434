import type { Scenario } from "../scenario.ts";
import { withActionText } from "../step.ts";
import { install, minPiVersion, model, pet, pi, settings, tools, user, withPi } from "../steps/index.ts";
import {
  finishRun,
  performRun,
  performRunOnPet,
  performSilentRun,
  runSubcommand,
  startPiOnPet,
  startPiWithGreeting,
} from "./common-steps.ts";

const formatCommentedFile = (reactions: string, addedLine = ""): string =>
  `// My pet\r\n{\r\n\t"reactions": "${reactions}", // for meetings\r\n${addedLine}}\r\n`;
const fileWithInvalidEntries = String.raw`{
  "reactions": "disabled",
  "projects": {
    "C:\Users": { "pet": "fox" },
    "~/shop": "fox",
    "~/code/*": { "pet": "fox" },
    "~/deleted": { "pet": "fox" }
  }
}`;
const expectSilentSuccess = [...performSilentRun, pet.expectNoEvent()];

/** It installs the repository itself, so installs.ts lists it. */
export const settingsAfterGitInstall: Scenario = {
  name: "settings-after-git-install",
  title: "An install from the git URL reads and saves the settings file",
  installed: false,
  steps: [
    [install.runWithGitUrl("install"), settings.writeFile("with comments", formatCommentedFile("off"))],
    [user.startPi(), ...expectSilentSuccess, ...runSubcommand("set reactions all", "saved")],
    [settings.expectContent(formatCommentedFile("all")), ...performRun, user.quitPi()],
  ],
};

export const settingsUsageScenarios: Scenario[] = [
  {
    name: "settings-with-comments",
    title: "Comments and trailing commas in the settings file are read, and /openpets set keeps them",
    steps: [
      settings.writeFile("with comments and a trailing comma", formatCommentedFile("off")),
      [user.startPi(), ...expectSilentSuccess],
      [...runSubcommand("set reactions all", "saved"), ...runSubcommand("set errorSpeech on", "saved")],
      settings.expectContent(formatCommentedFile("all", '\t"errorSpeech": "on",\r\n')),
      [...performRun, user.quitPi()],
    ],
  },
  {
    name: "invalid-settings-entries",
    title: "An invalid entry in the settings file is named, and the other entries hold",
    steps: [
      [settings.writeFile("with four invalid projects", fileWithInvalidEntries), user.startPi()],
      withActionText(
        "names an unescaped Windows path on line 4, and a project that is no object on line 5",
        pi.expectResponse(['"C:\\Users"', "line 4", '"~/shop"', "line 5"]),
      ),
      expectSilentSuccess,
      runSubcommand("status", "reactions are off", "is a pattern", '"~/code/*"', "does not exist", '"~/deleted"'),
      user.quitPi(),
    ],
  },
  {
    name: "settings-broken-while-open",
    title: "When the settings file breaks, an open Pi keeps its values and warns once",
    steps: [
      [settings.writeFile("for quiet mode", { reactions: "quiet" }), user.startPi()],
      runSubcommand("status", "reactions are quiet"),
      settings.writeFile("without the closing brace", '{\n  "reactions": "quiet"'),
      [user.sendPrompt(), pi.expectResponse(["keeps the values", "line 2"])],
      [model.callTools(tools.readFile), ...finishRun],
      [user.sendPrompt(), model.callTools(tools.readFile), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "min-run-seconds",
    title: "With minRunSeconds, quiet mode shows a long task's success and any error, but no short task's success",
    steps: [
      [settings.writeFile("for quiet mode", { reactions: "quiet" }), user.startPi()],
      [...runSubcommand("set minRunSeconds 20", "saved", "minRunSeconds: 20"), ...expectSilentSuccess],
      [user.sendPrompt(), model.failRequest(401), pet.expectReaction("error")],
      runSubcommand("set minRunSeconds 1s", "minRunSeconds: 1 "),
      [user.sendPrompt(), model.callTools(tools.runSlowCommand), pi.waitForTool("command")],
      [pet.expectNoEvent(1200), pi.releaseTool("command"), ...finishRun, user.quitPi()],
    ],
  },
  {
    name: "min-run-seconds-questions",
    title: "A task shorter than minRunSeconds still shows its question, and leaves the pet idle",
    needsPi: minPiVersion.dialogEvents,
    steps: [
      user.startPi({ env: { OPENPETS_PI: "quiet", OPENPETS_PI_MIN_RUN_SECONDS: "2m" } }),
      [user.sendPrompt(), model.callTools(tools.invokeWithDialog("dispatch")), pet.expectReaction("waiting")],
      [user.confirmDialog(), pet.expectReaction("working")],
      [model.sendReply(), pet.expectReaction("idle"), user.quitPi()],
    ],
  },
  {
    name: "settings-in-a-worktree",
    title: "A project's pet and label hold in a new git worktree, and doctor omits the label",
    steps: [
      install.runCommand("git init --quiet"),
      install.runCommand("git -c user.name=smoke -c user.email=smoke@example.invalid commit --allow-empty -m Start"),
      withPi("A", startPiWithGreeting, runSubcommand("set pet fox --project", "saved")),
      withPi("A", runSubcommand("set label Bazaar --project", "saved"), user.quitPi()),
      [install.runCommand("git worktree add ../project-fix"), install.changeDirectory("project-fix/web")],
      withPi("B", startPiOnPet("fox"), runSubcommand("set label", "label: Bazaar")),
      withPi("B", user.sendCommand("/openpets doctor"), pi.expectResponse(["label: set"], ["Bazaar"])),
      withPi("B", runSubcommand("set label none --project", "label: none"), performRunOnPet("fox"), user.quitPi()),
    ],
  },
  {
    name: "mistyped-commands",
    title: "A mistyped command gets the command that was meant, and changes nothing",
    steps: [
      startPiWithGreeting,
      [user.sendCommand("/openpets quiet"), pi.expectResponse(["/openpets set reactions quiet"], ["doctor"])],
      [user.sendCommand("/openpets stauts"), pi.expectResponse(["/openpets status"], ["doctor"])],
      runSubcommand("set reactions of --project", "not saved", "/openpets set reactions off --project"),
      [...performRun, user.quitPi()],
    ],
  },
];
