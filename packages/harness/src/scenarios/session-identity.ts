// Identifying the session that waits for input: `/openpets sessions`, and labels.
import type { Scenario } from "../scenario.ts";
import type { Step } from "../step.ts";
import { app, install, minPiVersion, model, pet, pi, remote, settings, tools, user, withPi } from "../steps/index.ts";
import { askQuestion, performRun, runSubcommand, startPiWithGreeting, startRun, useApp5 } from "./common-steps.ts";

const writeShopLabel = settings.writeFile("with the label Shop", { label: "Shop" });
const expectQuestion = pet.expectMessage({ message: "Shop needs you", reaction: "waiting" });
const finishWithLabel: Step[] = [
  model.sendReply(),
  pet.expectMessage({ message: "Shop is done", reaction: "success" }),
];

/** A run in quiet mode with one question. The answer must replace the question's text. */
const performQuietRunWithQuestion: Step[] = [
  user.sendPrompt(),
  model.callTools(tools.invokeWithDialog("dispatch")),
  expectQuestion,
  user.confirmDialog(),
  pet.expectMessage({ message: "Working", reaction: "working" }),
  ...finishWithLabel,
];

export const sessionIdentityScenarios: Scenario[] = [
  {
    name: "sessions",
    title: "/openpets sessions says who waits and where, in a window and in a shell, and that reaches nothing else",
    needsPi: minPiVersion.dialogEvents,
    steps: [
      withPi("A", startPiWithGreeting, performRun),
      install.changeDirectory("project-shop"),
      withPi("B", user.startPi({ env: { TMUX_PANE: "%7" } }), pet.expectReaction("waving"), user.nameSession()),
      withPi("B", startRun, askQuestion),
      withPi("A", runSubcommand("status", "Another session is waiting"), user.sendCommand("/openpets sessions")),
      withPi(
        "A",
        pi.expectSessionList(
          'waiting for you for <duration>: ~/project-shop, "<name>", tmux pane %7',
          "finished (success) <duration> ago: ~/project, this session",
        ),
      ),
      withPi("A", user.sendCommand("/openpets doctor"), pi.expectResponse(["waiting for you"], ["project-shop"])),
      withPi("C", user.runPrintCommand("/openpets sessions")),
      withPi(
        "C",
        pi.expectSessionList(
          'waiting for you for <duration>: ~/project-shop, "<name>", tmux pane %7',
          "finished (success) <duration> ago: ~/project",
        ),
        pi.expectExit(),
      ),
      withPi("B", user.confirmDialog(), pet.expectReaction("editing"), user.quitPi(), pet.expectReaction("idle")),
      withPi("A", user.quitPi()),
    ],
  },
  {
    name: "label",
    title: "A project's label names its outcome, and that text does not stay over the next run",
    steps: [
      [...startPiWithGreeting, ...runSubcommand("set label Shop --project", "saved", "label: Shop")],
      [...startRun, model.callTools(tools.readFile), pet.expectReaction("working"), ...finishWithLabel],
      [user.sendPrompt(), pet.expectMessage({ message: "Thinking", reaction: "thinking" })],
      [model.failRequest(401), pet.expectMessage({ message: "Shop ran into a problem", reaction: "error" })],
      user.quitPi(),
    ],
  },
  {
    name: "label-question",
    title: "In quiet mode, a label names the question and the outcome",
    needsPi: minPiVersion.dialogEvents,
    env: { OPENPETS_PI: "quiet" },
    steps: [writeShopLabel, user.startPi(), performQuietRunWithQuestion, user.quitPi()],
  },
  {
    name: "label-remote",
    title: "On a remote desktop, a label names the question and the outcome",
    needsPi: minPiVersion.dialogEvents,
    env: { OPENPETS_PI: "quiet" },
    steps: [remote.pairClient(), writeShopLabel, user.startPi(), performQuietRunWithQuestion, user.quitPi()],
  },
  {
    name: "label-without-say-scope",
    title: "With a label and a remote client that may not speak, the outcome still shows",
    steps: [remote.pairClient(["status", "react"]), writeShopLabel, startPiWithGreeting, performRun, user.quitPi()],
  },
  {
    name: "label-bubbles-off",
    title: "With a label and the app's bubbles off, the outcome still shows",
    steps: [useApp5, app.disableBubbles(), writeShopLabel, startPiWithGreeting, performRun, user.quitPi()],
  },
];
