// Words that end in "test" (`doctest`, `runtests`), except ordinary English words, and well-known test runners.
const TEST_WORD =
  /^(?:(?!pre|post|(?:la|at|con|pro|de|grea|fas|shor|smar|ligh|sof|no|speed|back)tests?$)[a-z]*tests?|test(?:all|acc|race|only|quick|suite|runner|cov|ci|unit)|e2e|jest|mocha|karma|jasmine|rspec|phpunit|pest|pester|bats|cypress|playwright|cucumber|behat|tox)\d{0,3}$/;
// These mean tests in `run:unit`, but not in `openapi-spec` or `slack-integration`.
const WEAK_TEST_WORD = /^(?:specs?|unit|integration|smoke|acceptance|regression|coverage|cover|cov)$/;
const NEUTRAL_WORD = /^(?:run|ci|all|watch|only|fast|full|local|parallel|html|xml|js|py|go|check|)$/;
// In any position, these mark a task that supports tests but does not run them: `build-tests`, `test:setup`.
const NON_TEST_WORD =
  /^(?:build|compile|assemble|lint|eslint|typecheck|types|typings|tsc|fmt|format|prettier|clean|cleanup|install|setup|teardown|prepare|init|deps|dependencies|gen|generate|codegen|list|report|results|classes|jar|data|fixtures?|config|env|image|up|down|start|stop|migrate|seed|reset|open|pypi|flight)$/;
// These mark a non-test task before the test word (`start-test-db`), but not after it (`test:upload`).
const NON_TEST_VERB =
  /^(?:add|new|create|make|update|fix|copy|sync|merge|split|find|show|print|parse|get|fetch|download|upload|publish|deploy|serve|remove|delete|count|analy[sz]e|select|db|convert|process|package|bench)$/;
const NEGATION = /^(?:no|skip|without)$/;

const TEST_FILE =
  /^test_\w+\.(?:py|rb)$|\.(?:tests?|spec)\.\w+$|_(?:test|spec)\.(?:py|rb|exs|lua|dart|[jt]s)$|\.(?:t|bats)$/i;
// Test directories also contain demos and helpers, so only a suite's entry file matches.
const SUITE_ENTRY_FILE =
  /(?:^|[\\/])(?:tests?|spec|e2e)[\\/](?:[^\\/]+[\\/])?(?:run(?:ner|[-_]?all)?|all|index|basic|unit|integration|smoke)(?:\.\w+)?$/i;
const TEMP_FILE = /^\/(?:private\/)?tmp\/[^/]+$/;

const splitWords = (name: string): string[] =>
  name
    .replace(/([a-z](?=[A-Z])|\d(?=[A-Z][a-z]))/g, "$1 ")
    .toLowerCase()
    .split(/[^a-z\d]+/);

function isTestName(words: string[]): boolean {
  const testWordIndex = words.findIndex((word) => TEST_WORD.test(word));
  if (testWordIndex < 0) return false;
  const isNonTestWord = (word: string, index: number): boolean =>
    NEGATION.test(words[index - 1] ?? "")
      ? index === testWordIndex
      : NON_TEST_WORD.test(word) || (index < testWordIndex && NON_TEST_VERB.test(word));
  return words.includes("and") || !words.some(isNonTestWord);
}

/** Whether the `name` of a task, target or package script indicates that it runs tests. */
export function isTestTask(name: string): boolean {
  const words = splitWords(name);
  if (isTestName(words)) return true;
  // As a namespace, a weak word is enough: `spec:models`.
  if (/^(?:spec|unit|integration):/.test(name)) return isTestName([...words, "test"]);
  const significantWords = words.filter((word) => !NEUTRAL_WORD.test(word));
  return significantWords.length > 0 && significantWords.every((word) => WEAK_TEST_WORD.test(word));
}

const getBaseName = (path: string): string => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** Whether `path` indicates that executing the file runs tests. */
export function isTestFile(path: string): boolean {
  const name = getBaseName(path);
  // PowerShell prints a bare string instead of executing it.
  if (name.includes(" ")) return false;
  // `/tmp/test.js` is a scratch file, and `/usr/bin/test` is the comparison utility.
  if (TEMP_FILE.test(path)) return TEST_FILE.test(name) && !name.startsWith("test");
  if (/^(?:\/usr)?\/bin\//.test(path)) return false;
  return TEST_FILE.test(name) || SUITE_ENTRY_FILE.test(path) || isTestName(splitWords(name));
}

/** Whether an unknown program is named like a runner: `run_tests`, `ts-mocha`. */
export const isTestProgram = (name: string): boolean =>
  /[-_](?:tests?|mocha|jest|phpunit|rspec)$/.test(name) && isTestName(splitWords(name));

/** Whether `path` is a project entry point that takes a task argument: `manage.py`, `build.ps1`. */
export const isEntryPoint = (path: string): boolean =>
  /^(?:manage|setup|build|make|run|dev|do|ci|x|mach|ace|tasks?|[a-z]{1,8}build)(?:\.\w+)?$/i.test(getBaseName(path));

/** Returns the rule table key: `python` for `C:\Py\Python3.exe` or `$PYTHON_BIN`, `jest` for `jest@29`. */
export function normalizeProgramName(word: string): string {
  if (/^[a-z]+$/.test(word)) return word;
  const path = word.toLowerCase().replaceAll("\\", "/");
  const npmPackage = /(?:^(?:npm:)?(?=@)|node_modules\/(?!\.))((?:@[\w-]+\/)?[\w-]+)/.exec(path)?.[1];
  if (npmPackage) return npmPackage;
  const name = getBaseName(path);
  if (name[0] === "$") return /[a-z]+/.exec(name)?.[0] ?? name;
  return name
    .replace(/(?<=\w)(?:@.*|:[\w.-]{1,40}|\.(?:exe|cmd|bat|ps1|phar))$/s, "")
    .replace(/(?<=[a-z]{2})-?\d[\d.]{0,6}$/, "");
}
