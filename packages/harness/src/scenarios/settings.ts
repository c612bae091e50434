import type { Scenario } from "../scenario.ts";
import { install, minPiVersion, model, pet, pi, settings, tools, user, withPi } from "../steps/index.ts";
import {
  finishRun,
  performRun,
  performSilentRun,
  runSubcommand,
  startBothWindows,
  startPiWithGreeting,
} from "./common-steps.ts";

const performQuietRun = [
  user.sendPrompt(),
  model.callTools(tools.readFile),
  model.callTools(tools.writeFile),
  ...finishRun,
];
const jsonWithMissingComma = '{\n  "reactions": "off"\n  "pet": "fox"\n}\n';

export const settingsScenarios: Scenario[] = [
  {
    name: "quiet",
    title: "/openpets set reactions quiet leaves only each run's outcome, in every open Pi",
    steps: [
      startBothWindows,
      withPi("A", runSubcommand("set reactions quiet", "saved", "reactions: quiet"), performQuietRun),
      withPi("B", performQuietRun),
      withPi(
        "B",
        user.sendPrompt(),
        model.callTools(tools.runFailingCommand),
        model.sendReply(),
        pet.expectReaction("error"),
      ),
      withPi("B", user.sendPrompt(), model.failRequest(401), pet.expectReaction("error")),
      withPi("B", user.startNewSession(), runSubcommand("status", "reactions are quiet"), user.quitPi()),
      withPi("A", runSubcommand("set reactions reset", "reactions: all"), performRun, user.quitPi()),
    ],
  },
  {
    name: "quiet-questions",
    title: "In quiet mode, the pet still shows that a dialog waits for you",
    needsPi: minPiVersion.dialogEvents,
    steps: [
      settings.writeFile("for quiet mode, as Notepad does", '\ufeff{\r\n  "reactions": "Quiet"\r\n}\r\n'),
      [
        user.startPi(),
        user.sendPrompt(),
        model.callTools(tools.invokeWithDialog("dispatch")),
        pet.expectReaction("waiting"),
      ],
      [
        user.confirmDialog(),
        pet.expectReaction("working"),
        model.callTools(tools.writeFile),
        ...finishRun,
        user.quitPi(),
      ],
    ],
  },
  {
    name: "off-for-a-project",
    title: "/openpets set reactions off --project applies to that directory and its subdirectories only",
    steps: [
      withPi(
        "A",
        startPiWithGreeting,
        runSubcommand("set reactions off --project", "saved", "this directory"),
        performSilentRun,
      ),
      withPi("A", runSubcommand("status", "reactions are off", "project"), user.quitPi()),
      install.changeDirectory("project/web"),
      withPi("B", user.startPi(), performSilentRun, user.quitPi()),
      install.changeDirectory("project-two"),
      withPi("C", startPiWithGreeting, performRun, user.quitPi()),
    ],
  },
  {
    name: "broken-settings",
    title: "With a settings file that cannot be parsed, Pi warns once and sends nothing, and set does not overwrite it",
    steps: [
      [settings.writeFile("with a comma missing", jsonWithMissingComma), user.startPi()],
      [pi.expectResponse(["openpets.json", "line 3"]), ...performSilentRun, pet.expectNoEvent()],
      [...performSilentRun, pet.expectNoEvent()],
      runSubcommand("set reactions", "not valid JSON", "reactions: off"),
      runSubcommand("status", "openpets.json", "not valid JSON", "line 3"),
      [
        ...runSubcommand("set reactions quiet", "not saved", "openpets.json"),
        settings.expectContent(jsonWithMissingComma),
      ],
      [settings.writeFile("without the syntax error", { reactions: "quiet" }), ...performQuietRun, user.quitPi()],
    ],
  },
];
