import { isTestProgram, normalizeProgramName } from "./names.ts";
import { isAssignment } from "./options.ts";
import { createRuleTables } from "./programs/index.ts";
import {
  type Classifier,
  type CommandKind,
  classifyAsFile,
  classifyAsTask,
  indexRulesByName,
  type Rule,
} from "./rules.ts";
import { HEAD_LENGTH, TAIL_LENGTH, tokenizeHeadAndTail } from "./slice.ts";
import { type Command, tokenize } from "./tokenize.ts";

/** Nesting limit. A wrapper costs 1, and an inline script costs `SCRIPT_DEPTH_COST` because it is tokenized again. */
export const MAX_DEPTH = 16;
export const SCRIPT_DEPTH_COST = 3;

/** After a pipe, these programs only filter the previous command's output, so they are skipped. */
const OUTPUT_FILTER =
  /^(?:head|tail|grep|rg|jq|cat|tee|wc|sort|cut|tr|sed|awk|less|findstr|select-\w+|out-\w+|convertfrom-json)$/i;

const rulesByProgram = indexRulesByName(...createRuleTables());

export function findRule(word: string): Rule | undefined {
  // A path that ends in `test` is a project script, not the shell builtin.
  const name = normalizeProgramName(word);
  return name === "test" && word !== name ? undefined : rulesByProgram.get(name);
}

function classifyWords(words: string[], stdin: string, remainingDepth: number): CommandKind {
  if (remainingDepth <= 0) return "other";
  // PowerShell runs the right side of `$result = Invoke-Pester`.
  const index = words[1] === "=" ? 2 : words.findIndex((word) => !isAssignment(word));
  const program = words[index];
  if (program === undefined) return "trivial";
  const rule = findRule(program);
  if (!rule && !/[\\/.$]/.test(program) && !isTestProgram(program)) return "other";
  const classifier: Classifier = {
    classifyWords: (inner) => classifyWords(inner, stdin, remainingDepth - 1),
    classifyScript: (text) => classifyCommands(tokenize(text).commands, remainingDepth - SCRIPT_DEPTH_COST),
    isKnownProgram: (word) => word !== "test" && findRule(word) !== undefined,
    stdin,
  };
  if (rule) return rule(words.slice(index + 1), classifier);
  // An unknown variable may expand to a wrapper or a tool: `$SUDO make check`, `$TOOL test`.
  if (/^\$[^\\/]*$/.test(program)) {
    const rest = words.slice(words[index + 1] === "-m" ? index + 2 : index + 1);
    if (rest[0] === "test") return classifyAsTask(rest, classifier);
    return classifier.isKnownProgram(rest[0] ?? "") ? classifier.classifyWords(rest) : "other";
  }
  return classifyAsFile(words.slice(index), classifier);
}

function classifyCommands(commands: Command[], remainingDepth: number): CommandKind {
  let combinedKind: CommandKind = "trivial";
  for (const { words, operator, stdin } of commands) {
    if (operator === "|" && OUTPUT_FILTER.test(words[0] ?? "")) continue;
    const kind = classifyWords(words, stdin, remainingDepth);
    if (kind === "tests") return kind;
    if (kind !== "trivial" && combinedKind !== "other") combinedKind = kind;
  }
  return combinedKind;
}

/**
 * Returns `tests` if any part of `command` runs tests, `openpets` if its only non-trivial program is the
 * OpenPets CLI, and otherwise `other`. Only the head and tail of a long command are tokenized.
 */
export function classifyCommand(command: string): "tests" | "openpets" | "other" {
  if (command.length > HEAD_LENGTH + TAIL_LENGTH)
    return classifyCommands(tokenizeHeadAndTail(command).flat(), MAX_DEPTH) === "tests" ? "tests" : "other";
  const kind = classifyCommands(tokenize(command).commands, MAX_DEPTH);
  return kind === "tests" || kind === "openpets" ? kind : "other";
}
