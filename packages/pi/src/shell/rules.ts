import { isEntryPoint, isTestFile, isTestTask } from "./names.ts";
import { findOperandIndex, getOperands, getOptionValues, hasNoRunOption, toWordSet } from "./options.ts";

/** `trivial` (such as `cd`) does not affect a script's classification. Only exit-status.ts yields `predicate`. */
export type CommandKind = "tests" | "openpets" | "predicate" | "other" | "trivial";

/** Callbacks with which a rule classifies the command or script that its program starts. */
export interface Classifier {
  classifyWords(words: string[]): CommandKind;
  classifyScript(text: string): CommandKind;
  isKnownProgram(program: string): boolean;
  /** The here-document or here-string on the program's standard input. */
  stdin: string;
}

/** Classifies a program invocation by its arguments. */
export type Rule = (args: string[], classifier: Classifier) => CommandKind;

/** Each key is a space-separated list of names. */
export type Rules = Record<string, Rule>;

/** Each field is a space-separated list. */
interface OptionSyntax {
  /** Options that take a value, in addition to `LONG_OPTIONS_WITH_VALUE`. */
  optionsWithValue?: string;
  /** Options that prevent execution, in addition to `NO_RUN_OPTIONS`. */
  noRunOptions?: string;
}

const toCommandKind = (condition: boolean): CommandKind => (condition ? "tests" : "other");

export function indexRulesByName(...tables: Rules[]): Map<string, Rule> {
  const map = new Map<string, Rule>();
  for (const rules of tables) {
    for (const [names, rule] of Object.entries(rules)) for (const name of names.split(" ")) map.set(name, rule);
  }
  return map;
}

/** Yields `tests` if `predicate` accepts the arguments and none of them is a no-run option. */
export function matchRunnerIf(predicate: (args: string[]) => boolean, noRunOptions?: string): Rule {
  const noRunSet = toWordSet(noRunOptions);
  return (args) => toCommandKind(predicate(args) && !hasNoRunOption(args, noRunSet));
}

/** Yields `tests` if any argument matches `pattern`. */
export const matchRunnerArgument = (pattern: RegExp): Rule =>
  matchRunnerIf((args) => args.some((arg) => pattern.test(arg)));

/** Yields `tests` unless a no-run option is present: `pytest`. */
export const matchRunner = (noRunOptions?: string): Rule => matchRunnerIf(() => true, noRunOptions);

/** Like `matchRunner`, except for `nonTestSubcommands`: `vitest list`. */
export function matchRunnerExcept(nonTestSubcommands: string, noRunOptions?: string): Rule {
  const names = toWordSet(nonTestSubcommands);
  return matchRunnerIf((args) => !names.has(args[0] ?? ""), noRunOptions);
}

/** Selects one of `rules` by the first operand: `cargo test`. The key `*` is the fallback. */
export function dispatchOnSubcommand(rules: Rules, optionsWithValue?: string): Rule {
  const rulesByName = indexRulesByName(rules);
  const options = toWordSet(optionsWithValue);
  return (args, classifier) => {
    // Rust's tools take a toolchain first: `cargo +nightly test`.
    const index = findOperandIndex(args, options, args[0]?.[0] === "+" ? 1 : 0);
    const rule = rulesByName.get(args[index]?.toLowerCase() ?? "");
    return (
      rule?.(args.slice(index + 1), classifier) ?? rulesByName.get("*")?.(args.slice(index), classifier) ?? "other"
    );
  };
}

/** Yields `tests` for `<program> test`. */
export const matchTestSubcommand = (noRunOptions?: string): Rule =>
  dispatchOnSubcommand({ test: matchRunner(noRunOptions) }, "-C");

/** Applies the rule of `program` to the arguments after `operandsToSkip` operands: `yarn workspace api test`. */
export function delegateTo(program: string, operandsToSkip = 0, optionsWithValue?: string): Rule {
  const options = toWordSet(optionsWithValue);
  return (args, classifier) =>
    classifier.classifyWords([
      program,
      ...args.slice(operandsToSkip && findOperandIndex(args, options) + operandsToSkip),
    ]);
}

/** Applies `nextRule` to the arguments after the leading options and `operandsToSkip` operands. */
export function skipOptions(
  nextRule: Rule,
  { optionsWithValue, noRunOptions, operandsToSkip = 0 }: OptionSyntax & { operandsToSkip?: number } = {},
): Rule {
  const options = toWordSet(optionsWithValue);
  const noRunSet = toWordSet(noRunOptions);
  return (args, classifier) => {
    let index = findOperandIndex(args, options);
    for (let remaining = operandsToSkip; remaining > 0; remaining--) index = findOperandIndex(args, options, index + 1);
    return index > 0 && hasNoRunOption(args.slice(0, index), noRunSet)
      ? "other"
      : nextRule(args.slice(index), classifier);
  };
}

export const classifyAsCommand: Rule = (args, classifier) => classifier.classifyWords(args);

/** Classifies the command that follows a wrapper's options: `sudo -u ci pytest`. */
export const unwrapCommand = (optionsWithValue?: string, operandsToSkip = 0): Rule =>
  skipOptions(classifyAsCommand, { optionsWithValue, operandsToSkip });

/** Classifies the joined arguments as a script (`eval`), or `stdin` if there are none. */
export const classifyAsScript: Rule = (args, classifier) => {
  if (args.length > 1 && /^(?:ba)?sh$/.test(args[0] ?? "")) return classifier.classifyWords(args);
  return classifier.classifyScript(args.join(" ") || classifier.stdin);
};

/** Applies `nextRule` to the arguments after the first match of `option`, or else `fallbackRule` to all of them. */
export function dispatchOnOption(option: RegExp, nextRule: Rule, fallbackRule?: Rule): Rule {
  return (args, classifier) => {
    const index = args.findIndex((arg) => option.test(arg));
    return index < 0 ? (fallbackRule?.(args, classifier) ?? "other") : nextRule(args.slice(index + 1), classifier);
  };
}

/** Yields `tests` if the first operand or a target option is `test`: `manage.py test`, `build.ps1 -Target Test`. */
export const classifyTestTarget: Rule = (args) =>
  toCommandKind(
    /^tests?(?:$|[:-])/i.test(args[0] ?? "") ||
      /(?:^| )(?:--?tests?|[-/]-?(?:t|target|task)[ =:]tests?)(?: |$)/i.test(args.join(" ")),
  );

/** For a script that is classified only by its name, `-l` is assumed to mean "list". */
const isListingInvocation = (args: string[]): boolean => hasNoRunOption(args, toWordSet("-l"));

/** Classifies an executed file by its program rule if it has one, and otherwise by its path. */
export const classifyAsFile: Rule = (args, classifier) => {
  const [path = ""] = args;
  if (classifier.isKnownProgram(path)) return classifier.classifyWords(args);
  const runsTests = isEntryPoint(path)
    ? classifyTestTarget(args.slice(1), classifier) === "tests"
    : /^--gtest_/.test(args[1] ?? "");
  return toCommandKind((runsTests || isTestFile(path)) && !isListingInvocation(args));
};

/** Classifies the first argument as a task name: `npm run test:unit -- -u`. */
export const classifyAsTask: Rule = (args) => toCommandKind(isTestTask(args[0] ?? "") && !isListingInvocation(args));

/** Classifies the first argument as a task or an installed program: `yarn test`, `yarn jest`. */
export const classifyAsTaskOrProgram: Rule = (args, classifier) => {
  const [name = "", next = "--"] = args;
  if (!classifier.isKnownProgram(name))
    return (/\.\w{2,3}$/.test(name) ? classifyAsFile : classifyAsTask)(args, classifier);
  const kind = classifier.classifyWords(args);
  // Without arguments `coverage` is a task name; `coverage report` is the program.
  const isBareTaskName = next === "--" && kind !== "tests" && kind !== "openpets";
  return isBareTaskName ? classifyAsTask(args, classifier) : kind;
};

/** Treats every operand as a task name: `make lint test`. */
export function matchTaskOperands(
  { optionsWithValue, noRunOptions }: OptionSyntax = {},
  isTest: (name: string) => boolean = isTestTask,
): Rule {
  const options = toWordSet(optionsWithValue);
  // A later operand that looks like a path is an earlier task's argument.
  const isTask = (name: string, index: number): boolean => index === 0 || !/\/$|\.\w{1,3}$|^tests?\//.test(name);
  return matchRunnerIf((args) => getOperands(args, options).filter(isTask).some(isTest), noRunOptions);
}

/**
 * Treats the values of `options` as task names: `nx run-many -t lint test`. With none, `runsTestsByDefault` decides.
 */
export function matchTaskOptions(
  options: string,
  isTest: (name: string) => boolean,
  runsTestsByDefault = false,
  noRunOptions?: string,
): Rule {
  const names = toWordSet(options);
  return matchRunnerIf((args) => {
    const values = getOptionValues(args, names);
    return values.length > 0 ? values.some(isTest) : runsTestsByDefault;
  }, noRunOptions);
}
