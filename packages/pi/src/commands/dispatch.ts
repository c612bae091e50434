import { stripQuotes } from "../settings/values.ts";
import { parseSetArguments } from "./arguments.ts";
import type { CommandContext } from "./context.ts";
import { describeReactionState } from "./diagnostics.ts";
import { runDoctor } from "./doctor.ts";
import { messages } from "./messages.ts";
import { runReact, runSay, runTest } from "./pet-requests.ts";
import { runPets } from "./pets.ts";
import { type CommandResult, createInfo, createWarning } from "./result.ts";
import { runSessions } from "./sessions.ts";
import { runSet } from "./set.ts";
import { runStatus } from "./status.ts";
import { type SubcommandName, subcommands } from "./subcommands.ts";
import { suggestSubcommands } from "./suggestions.ts";

async function toggleReactions(context: CommandContext, state: "on" | "off"): Promise<CommandResult> {
  context.setReactionsOverride(state === "on");
  await context.reloadSettings();
  return createInfo(
    context.host.hasUI
      ? describeReactionState(context)
      : messages.toggledTemporarily(state, state === "on" ? "all" : state),
  );
}

const handlers: Record<
  Exclude<SubcommandName, "help">,
  (context: CommandContext, argument: string) => Promise<CommandResult>
> = {
  status: runStatus,
  sessions: runSessions,
  test: runTest,
  react: runReact,
  say: runSay,
  off: (context) => toggleReactions(context, "off"),
  on: (context) => toggleReactions(context, "on"),
  set: runSet,
  pets: runPets,
  doctor: runDoctor,
};

function createUnknownSubcommandWarning(text: string): CommandResult {
  const { word, rest, isForProject } = parseSetArguments(text);
  const suggestion = messages.suggestion(suggestSubcommands(word, rest), isForProject);
  return suggestion
    ? createWarning(messages.noSuchSubcommand, suggestion)
    : createWarning(messages.unknownSubcommand, messages.help());
}

function createUnexpectedArgumentWarning(name: SubcommandName, argument: string): CommandResult {
  const { word, isForProject } = parseSetArguments(argument);
  const commands: Partial<Record<SubcommandName, string[]>> = {
    off: isForProject ? ["set reactions off"] : [],
    on: isForProject ? ["set reactions all"] : [],
    pets: word ? ["set pet <pet>"] : [],
  };
  return createWarning(messages.unexpectedArgument(name), messages.suggestion(commands[name] ?? [], isForProject));
}

/** Parses and executes `input`, the text after `/openpets`. */
export async function runCommand(input: string, context: CommandContext): Promise<CommandResult> {
  const text = input.trim();
  const [firstWord = ""] = text.split(/\s/, 1);
  const requestedName = firstWord.toLowerCase().replace(/^-h$|^--?/, "") || "help";
  const subcommand = subcommands.find(({ name }) => name === requestedName);
  if (!subcommand) return createUnknownSubcommandWarning(text);
  if (subcommand.name === "help") return createInfo(messages.help());
  const argument = stripQuotes(text.slice(firstWord.length));
  if (argument && !subcommand.argument) return createUnexpectedArgumentWarning(subcommand.name, argument);
  return handlers[subcommand.name](context, argument);
}
