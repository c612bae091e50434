// Detects commands whose non-zero exit code means "false" rather than failure. Ambiguous cases count as failures.
import { findRule, MAX_DEPTH, SCRIPT_DEPTH_COST } from "./classify.ts";
import { normalizeProgramName } from "./names.ts";
import { findOperandIndex, isAssignment, toWordSet } from "./options.ts";
import type { CommandKind } from "./rules.ts";
import { HEAD_LENGTH, TAIL_LENGTH, tokenizeHeadAndTail } from "./slice.ts";
import { type Command, tokenize } from "./tokenize.ts";

const PREDICATE_PROGRAM =
  /^(?:(?:z|bz|xz|u|g|pcre2?)?[ef]?grep|rg|ag|ack|ast-grep|findstr|(?:color|z|s)?diff|z?cmp|\[\[?|which|where|type|hash|pgrep|pkill|pidof|lsof|fuser|locate|getent|printenv|mountpoint)$/;

/** Programs that are predicates only if their space-joined arguments match. */
const PREDICATE_ARGUMENTS = new Map(
  Object.entries({
    // With other arguments it is a task, as in `docker run app test -k login`.
    test: /^(?:! )?-[defhLnrsSwxz] | (?:!?==?|-(?:eq|ne|[lg][te]|[no]t)) /,
    git: /^(?:grep|check-ignore|cat-file -e|config (?:--(?:global|local) )?(?:--get\S* \S+|get \S+|[\w.-]+\.\w+)$|(?:diff\S*|merge-base|rev-parse|show-ref|ls-files|ls-remote) (?:.* )?--(?:quiet|exit-code|no-index|verify|error-unmatch|is-\S+))(?: |$)/,
    command: /^-[vV] /,
    jq: /(?:^| )(?:-[a-z]*e[a-z]*|--exit-status)(?: |$)/,
    kill: /^-0 /,
    ps: /(?:^| )-[pC] /,
    systemctl: /(?:^| )is-(?:active|enabled|failed)(?: |$)/,
    nc: /(?:^| )-[a-z]*z/,
    tmux: /^has-session/,
    npm: /^outdated/,
    pip: /^show /,
    dpkg: /^-[sl] /,
    rpm: /^-q/,
  }),
);

/** Next to a predicate, these programs cannot be the cause of a non-zero exit code. */
const INFALLIBLE_PROGRAM = /^(?:pwd|export|set|echo|printf|true|:|for|read|done|fi|sleep|date|ps)$/;
/** Infallible while they read a pipe, which matters with `pipefail`. */
const PIPE_FILTER = /^(?:cat|head|tail|wc|nl|sort|uniq|cut|tr)$/;
/** Ignored before the first predicate, where it only selects the directory to search. */
const DIRECTORY_CHANGE = /^(?:cd|pushd)$/;
const TIMEOUT_DURATION =
  /(?:^|[\s/'"(;&|])g?timeout +(?:(?:-[sk]|--signal|--kill-after) +\S+ +|-\S+ +){0,4}(\d+\.?\d*|\.\d+)([smhd]?) /;
const secondsByUnit: Record<string, number> = { m: 60, h: 3600, d: 86_400 };
const gitOptionsWithValue = toWordSet("-C -c --git-dir --work-tree");

/** The exit code of a condition never becomes the exit code of the script. */
const CONDITION = /^(?:if|elif|while|until)$/;
const BLOCK_START = /^(?:(?:do|then|else) )?(?:for|while|until|if|case) /;
const BLOCK_KEYWORD = /^(?:do|then|else)$/;
const BLOCK_END = /^(?:done|fi|esac)$/;
/** Excludes project scripts such as `./diff` and `test.bat`. */
const INSTALLED_PROGRAM = /^(?:[/~$].*\/s?bin\/|[a-z]:.*\\)?[\w[-]+(?:\.exe)?$/i;

function classifyWords(words: string[], stdin: string, remainingDepth: number): CommandKind {
  if (remainingDepth <= 0) return "other";
  const index = words.findIndex((word) => !isAssignment(word));
  const [program, ...args] = index < 0 ? [] : words.slice(index);
  if (program === undefined || CONDITION.test(program)) return "trivial";
  const name = normalizeProgramName(program);
  const joinedArgs = args.slice(name === "git" ? findOperandIndex(args, gitOptionsWithValue) : 0).join(" ");
  // `[[ a && b ]]` is tokenized as two commands.
  if (words.at(-1) === "]]") return "predicate";
  if (
    INSTALLED_PROGRAM.test(program) &&
    (PREDICATE_PROGRAM.test(name) || PREDICATE_ARGUMENTS.get(name)?.test(joinedArgs))
  )
    return "predicate";

  // Reuses the program rules to find the command that a wrapper starts.
  let wrappedKind: CommandKind | undefined;
  const shellOptions = /^(?:ba|z|da)?sh$/.test(name) ? args.filter((arg) => /^[\w-]+$/.test(arg)).join(" ") : "";
  findRule(program)?.(args, {
    classifyWords: (inner) => (wrappedKind = classifyWords(inner, stdin, remainingDepth - 1)),
    classifyScript: (text) =>
      (wrappedKind = classifyScript(tokenize(text).commands, shellOptions, remainingDepth - SCRIPT_DEPTH_COST)),
    // Treats `yarn diff` as a package script, not as the `diff` program.
    isKnownProgram: () => false,
    stdin,
  });
  return wrappedKind ?? (INFALLIBLE_PROGRAM.test(name) || joinedArgs === "--version" ? "trivial" : "other");
}

/** Drops command substitutions, except that an assignment (`lines=$(grep x)`) takes its substitution's exit code. */
function selectCommandsWithExitCode(script: Command[]): Command[] {
  return script.flatMap((command, index) => {
    if (command.isSubstitution) return [];
    const previous = script[index - 1];
    return previous?.isSubstitution && command.words.every(isAssignment)
      ? { ...previous, operator: command.operator }
      : command;
  });
}

/** Groups the commands of a loop, `if` or `case` into one statement. Any other command is its own statement. */
function groupStatements(commands: Command[]): Command[][] {
  const statements: Command[][] = [];
  let depth = 0;
  for (const command of commands) {
    if (depth <= 0) statements.push([]);
    statements.at(-1)?.push(command);
    if (BLOCK_START.test(command.words.slice(0, 3).join(" "))) depth++;
    else if (BLOCK_END.test(command.words[0] ?? "")) depth--;
  }
  return statements;
}

/** Classifies the commands that can determine the exit code of `script`, given `shellOptions` such as `-e`. */
function classifyScript(script: Command[], shellOptions: string, remainingDepth: number): CommandKind {
  const commands = selectCommandsWithExitCode(script);
  const options = [shellOptions, ...commands.flatMap(({ words }) => (words[0] === "set" ? words : []))].join(" ");
  const hasErrexit = /(?:^| )-[a-z]*e|errexit/.test(options);
  const isExitCodeUsed = (next?: Command): boolean => next?.operator !== "|" || options.includes("pipefail");
  const statements = groupStatements(commands);
  const lastListStart = statements.findLastIndex(([first]) => first?.operator === ";" || first?.operator === "||");
  const decidingCommands = statements
    .slice(hasErrexit ? 0 : Math.max(0, lastListStart))
    .filter((_statement, index, list) => isExitCodeUsed(list[index + 1]?.[0]))
    .flatMap((statement) => statement.filter((_command, index) => isExitCodeUsed(statement[index + 1])));
  let hasPredicate = false;
  for (const { words, operator, stdin } of decidingCommands) {
    const program = words[BLOCK_KEYWORD.test(words[0] ?? "") ? 1 : 0] ?? "";
    if ((operator === "|" && PIPE_FILTER.test(program)) || (!hasPredicate && DIRECTORY_CHANGE.test(program))) continue;
    const kind = classifyWords(words, stdin, remainingDepth);
    if (kind === "other") return kind;
    hasPredicate ||= kind === "predicate";
  }
  return hasPredicate ? "predicate" : "other";
}

/** Whether the exit code of `command` comes from a predicate program, such as `grep`. */
export function hasPredicateExitCode(command: string): boolean {
  const [head, tail] =
    command.length > HEAD_LENGTH + TAIL_LENGTH ? tokenizeHeadAndTail(command) : [[], tokenize(command).commands];
  return tail.length > 0 && classifyScript([...head, ...tail], "", MAX_DEPTH) === "predicate";
}

/** Returns the duration of the first `timeout` wrapper in the head of `command`, or infinity if it has none. */
export function getCommandTimeoutMs(command: string): number {
  const [, amount, unit = ""] = TIMEOUT_DURATION.exec(command.slice(0, HEAD_LENGTH)) ?? [];
  // A duration of 0 disables the timeout.
  return Number(amount) * (secondsByUnit[unit] ?? 1) * 1000 || Number.POSITIVE_INFINITY;
}
