// Step sequences that several scenarios share. Each complete run includes a tool call, which injects the canaries.
import type { Step } from "../step.ts";
import { app, model, pet, pi, settings, terminal, tools, user, withPi } from "../steps/index.ts";
import type { ScriptedToolCall } from "../steps/tools.ts";

/** With `--desktop running`, the fake has the running app's version, which may lack what a scenario tests. */
export const useApp5: Step = app.setVersion("5.1.0");

export const writeFoxSetting: Step = settings.writeFile("for the pet Fox", { pet: "fox" });

export const startPiWithGreeting: Step[] = [user.startPi(), pet.expectReaction("waving")];
/** A starts first, so it is the leader. */
export const startBothWindows: Step[] = [...withPi("A", startPiWithGreeting), ...withPi("B", startPiWithGreeting)];

export const startRun: Step[] = [user.sendPrompt(), pet.expectReaction("thinking")];
export const startTerminalRun: Step[] = [terminal.sendPrompt(), pet.expectReaction("thinking")];
export const readFile: Step[] = [model.callTools(tools.readFile), pet.expectReaction("working")];
export const finishRun: Step[] = [model.sendReply(), pet.expectReaction("success")];
export const finishRunInError: Step[] = [
  model.sendReply(),
  pet.expectReaction("error", { optionalPreceding: ["working"] }),
];
export const performRun: Step[] = [...startRun, ...readFile, ...finishRun];

/** In both sequences, the tool blocks until `pi.releaseTool`. */
export const startTests: Step[] = [
  model.callTools(tools.runSlowTests),
  pet.expectReaction("testing"),
  pi.waitForTool("tests"),
];
export const startCommand: Step[] = [
  model.callTools(tools.runSlowCommand),
  pet.expectReaction("running"),
  pi.waitForTool("command"),
];

/** `toolCall` fails immediately, so it may end before `reaction` is sent. */
export const callFailingTool = (toolCall: ScriptedToolCall, reaction: "running" | "testing"): Step[] => [
  model.callTools(toolCall),
  pet.expectReaction("error", { optionalPreceding: [reaction] }),
];

/** Opens a dialog in a tool that edits. It stays open until `user.confirmDialog`. */
export const askQuestion: Step[] = [
  model.callTools(tools.invokeWithDialog("apply_patch")),
  pet.expectReaction("waiting", { optionalPreceding: ["editing"] }),
];

/** A run that must cause no reaction. */
export const performSilentRun: Step[] = [
  user.sendPrompt(),
  model.callTools(tools.readFile),
  model.sendReply(),
  pi.waitForRunEnd(),
];

/** Sends `/openpets <input>`, and asserts that the response contains all of `expectedSubstrings`. */
export function runSubcommand(input: string, ...expectedSubstrings: string[]): Step[] {
  return [user.sendCommand(`/openpets ${input}`.trim()), pi.expectResponse(expectedSubstrings)];
}

/** Starts Pi with `args`, and asserts the reactions of one run. */
export function verifyPetReacts(...args: string[]): Step[] {
  return [user.startPi({ args }), pet.expectReaction("waving"), ...performRun, user.quitPi()];
}

export const verifyNotLoaded: Step[] = [user.startPi({ expectLoaded: false }), ...performSilentRun, user.quitPi()];

// Variants for a Pi whose reactions are sent to the leased pet `id`.
export const startPiOnPet = (id: string): Step[] => [user.startPi(), pet.expectReaction("waving", { petId: id })];

export const startRunOnPet = (id: string): Step[] => [user.sendPrompt(), pet.expectReaction("thinking", { petId: id })];

export const performRunOnPet = (id: string): Step[] => [
  ...startRunOnPet(id),
  ...[model.callTools(tools.readFile), pet.expectReaction("working", { petId: id })],
  ...[model.sendReply(), pet.expectReaction("success", { petId: id })],
];
