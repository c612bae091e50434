export const toWordSet = (words?: string): Set<string> => new Set(words ? words.split(" ") : undefined);

/** Long options that take a value. Their meaning is consistent enough across tools to share one list. */
const LONG_OPTIONS_WITH_VALUE =
  /^--(?:add-host|cap-add|cd|chdir|config|configuration|container|context|cpus|cwd|device|dir|directory|entrypoint|env|env-file|environment|exclude|exclude-task|experimental-loader|extra|features|file|filter|from|gpus|group|hostname|ignore|import|include|ipc|index|index-url|justfile|label|link|loader|log-level|loglevel|manifest-path|max-workers|memory|mode|mount|name|namespace|net|network|omit|only-group|output|output_base|package|package-path|pid|platform|prefix|project|project-dir|project-directory|project-name|projects|publish|pull|python|rcfile|registry|reporter|require|resolution|restart|runtime|scope|security-opt|server-args|shm-size|signal|source|spec|taskfile|tests|tmpfs|tsconfig|ulimit|user|volume|volumes-from|with|with-editable|with-requirements|workdir|working-dir|working-directory|workspace-folder)$/;

/** Arguments that are treated as a value after any option. */
const IMPLICIT_OPTION_VALUE = /^(?:\d+|always|never|auto|true|false)$/;

/** Options that make a test runner list, build or print help instead of running tests. */
const NO_RUN_OPTIONS =
  /^(?:-h|[-/]\?|--?(?:help|version|list|list-?(?:tests?|suites|groups|envs|presets)|gtest_list_tests|collect-?only|co|dry-?run|no-run|show-?config|show-only|clear-?cache|fixtures|fixtures-per-test|markers|setup-plan|setup-only|what-?if))(?:=(?!false)|$)/i;

export const hasNoRunOption = (args: string[], extraOptions: Set<string>): boolean =>
  args.some((arg) => extraOptions.has(arg) || NO_RUN_OPTIONS.test(arg));

/** `CI=1`, PowerShell's `$env:CI=1`, Hatch's `+py=3.13`. */
export const isAssignment = (word: string): boolean => /^[$+]?[\w:.]+\+?=/.test(word);

/**
 * Returns the index of the first operand at or after `startIndex`, or `args.length`. Skips options, their values and
 * assignments.
 */
export function findOperandIndex(args: string[], optionsWithValue: Set<string>, startIndex = 0): number {
  for (let index = startIndex; index < args.length; index++) {
    const arg = args[index] ?? "";
    if (arg[0] === "-") {
      const next = args[index + 1] ?? "-";
      if (
        next[0] !== "-" &&
        (optionsWithValue.has(arg) || LONG_OPTIONS_WITH_VALUE.test(arg) || IMPLICIT_OPTION_VALUE.test(next))
      )
        index++;
    } else if (!isAssignment(arg)) return index;
  }
  return args.length;
}

/** Returns the operands before `--`. */
export function getOperands(args: string[], optionsWithValue: Set<string>): string[] {
  const end = args.indexOf("--");
  const programArgs = end < 0 ? args : args.slice(0, end);
  const result: string[] = [];
  for (
    let index = findOperandIndex(programArgs, optionsWithValue);
    index < programArgs.length;
    index = findOperandIndex(programArgs, optionsWithValue, index + 1)
  ) {
    result.push(programArgs[index] ?? "");
  }
  return result;
}

/** Returns the values of `options`, in any of the forms `-t a b`, `-t a,b` and `-t=a`. */
export function getOptionValues(args: string[], options: Set<string>): string[] {
  let isCollecting = false;
  return args.flatMap((arg) => {
    if (arg[0] !== "-") return isCollecting ? arg.split(",") : [];
    const [option = "", value] = arg.split("=", 2);
    isCollecting = options.has(option);
    return isCollecting && value ? value.split(",") : [];
  });
}
