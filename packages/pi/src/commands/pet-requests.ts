// The subcommands that send one request to the pet: `test`, `react` and `say`.

import { reactions } from "../reactions.ts";
import { greetingPhrase } from "../speech/phrases.ts";
import { validateSpeech } from "../speech/rules.ts";
import type { CommandContext } from "./context.ts";
import { describeFailure } from "./diagnostics.ts";
import { messages, statusMessages } from "./messages.ts";
import { type CommandResult, createInfo, createWarning } from "./result.ts";
import { suggestReactions } from "./suggestions.ts";

const notShownMessages = new Map<unknown, string>([
  ["paused", statusMessages.general.paused],
  ["disabled", statusMessages.general.speechDisabled],
  ["hidden", statusMessages.general.hidden],
]);

/** Returns `undefined` if nothing prevents the display: app 4 reports a hidden pet as not shown while it shows it. */
async function inferNotShownReason(context: CommandContext, hasSpeech: boolean): Promise<string | undefined> {
  const { result: app, failure } = await context.query("status");
  if (failure) return failure;
  if (app.paused === true) return "paused";
  if (app.defaultPetVisible === false) return "hidden";
  return hasSpeech && app.speechBubblesEnabled === false ? "disabled" : undefined;
}

async function showOnPet(
  context: CommandContext,
  content: Parameters<CommandContext["show"]>[0],
  successMessage: string,
): Promise<CommandResult> {
  await context.reloadSettings();
  const { result, failure } = await context.show(content);
  if (failure) return createWarning(describeFailure(context, failure));
  if (result.shown === true) return createInfo(successMessage);
  // The app gives no reason for a hidden pet, and its remote service gives none at all.
  const reason = result.reason ?? (await inferNotShownReason(context, content.speech !== undefined));
  if (reason === undefined) return createInfo(successMessage);
  return createWarning(notShownMessages.get(reason) ?? messages.requestNotShown);
}

export async function runTest(context: CommandContext): Promise<CommandResult> {
  await context.reopenPet();
  return showOnPet(context, { speech: greetingPhrase, reaction: "waving" }, messages.greetingShown);
}

export async function runReact(context: CommandContext, argument: string): Promise<CommandResult> {
  const reaction = reactions.find(({ name }) => name === argument.toLowerCase())?.name;
  if (!reaction)
    return createWarning(messages.unknownReaction(), messages.suggestion(suggestReactions(argument), false));
  return showOnPet(context, { reaction }, messages.reactionShown(reaction));
}

export async function runSay(context: CommandContext, argument: string): Promise<CommandResult> {
  const validation = validateSpeech(argument);
  if (validation.violatedRule) return createWarning(messages.speechRejected(validation.violatedRule));
  return showOnPet(context, { speech: validation.speech }, messages.speechShown);
}
