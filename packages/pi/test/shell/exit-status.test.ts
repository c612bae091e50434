import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getCommandTimeoutMs, hasPredicateExitCode } from "../../src/shell/exit-status.ts";
import { quoteArgument, readCommands } from "./cases.ts";

const predicates = readCommands("predicates");
const failures = readCommands("failures");

test.each(predicates)("has a predicate exit code: %s", (command) => expect(hasPredicateExitCode(command)).toBe(true));
test.each(failures)("has no predicate exit code: %s", (command) => expect(hasPredicateExitCode(command)).toBe(false));

test("a test run has no predicate exit code, unless its output is searched or compared", () => {
  expect(
    readCommands("tests").filter((command) => hasPredicateExitCode(command) && !/\| *grep|^diff /.test(command)),
  ).toEqual([]);
});

test.each([
  [true, "the last line", "make\ngrep x out\n\n"],
  [true, "a line before a comment", "grep x out\n# then make"],
  [true, "a pipe over two lines", "make |\n  grep x"],
  [true, "a line after a here-document", "cat > a <<EOF\nmake\nEOF\ngrep x a"],
  [true, "a here-document that a shell reads", "bash <<EOF\ncd api\ngrep -r x .\nEOF"],
  [true, "a loop", 'for f in *\ndo\n  grep x "$f"\ndone'],
  [false, "an earlier line", "grep x out\nmake"],
  [false, "a list over two lines", "make &&\n  grep x out"],
  [false, "a line of a here-document", "python3 - <<EOF\ngrep x\nEOF"],
  [false, "an empty command", ""],
])("%s: %s", (expected, _name, command) => {
  expect(hasPredicateExitCode(command)).toBe(expected);
  expect(hasPredicateExitCode(command.replaceAll("\n", "\r\n"))).toBe(expected);
});

describe("a long command", () => {
  const filler = "Look with\ngrep x a\n".repeat(100_000);
  test.each([
    [true, "a search after a here-document", () => `cat > a <<EOF\n${filler}EOF\ngrep x a`],
    [false, "a search before it", () => `grep x a; python3 <<EOF\n${filler}EOF`],
    [false, "a search inside it", () => `python3 <<EOF\n${filler}`],
    [false, "a script with errexit", () => `set -e\npython3 <<EOF\n${filler}EOF\ngrep x a`],
  ])("%s: %s", (expected, _name, command) => expect(hasPredicateExitCode(command())).toBe(expected));
});

test.each([
  ["timeout 5 grep -r x /", 5000],
  ["cd api && /usr/bin/timeout -k 1 -s KILL 0.5s rg x", 500],
  ["bash -c 'gtimeout --foreground 2m tail -f log | grep x'", 120_000],
  ["timeout 0 grep x a", Infinity],
  ["grep --timeout 5 x a", Infinity],
  ["grep -r timeout src", Infinity],
])("the timeout of %s is %s ms", (command, expected) => expect(getCommandTimeoutMs(command)).toBe(expected));

test("nesting is limited to MAX_DEPTH", () => {
  expect(hasPredicateExitCode(`${"env ".repeat(10)}grep x`)).toBe(true);
  expect(hasPredicateExitCode(`${"env ".repeat(1000)}grep x`)).toBe(false);
});

describe("properties", () => {
  const runParameters = { seed: 1, numRuns: 1000 };
  const sampleWithoutShellOptions = (commands) =>
    fc.constantFrom(...commands.filter((command) => !/^(?:set|case) |#/.test(command)));
  const anyCommand = sampleWithoutShellOptions([...predicates, ...failures]);
  const anySimplePredicate = fc.constantFrom(...predicates.filter((command) => !/[;&|#]/.test(command)));
  const anyFallibleCommand = fc.constantFrom("make", "npm run build", "./deploy.sh", "git push", "pytest -q");

  test("syntax that preserves the exit code preserves the result", async () => {
    const anyWrapper = fc.constantFrom(
      (command) => `sh -c ${quoteArgument(command)}`,
      (command) => `sudo bash <<'END'\n${command}\nEND`,
      (command) => `cd api && ${command}`,
      (command) => `make\r\n  ${command}  \r\n`,
      (command) => `( ${command} ) 2>&1`,
      (command) => `${command} # and make`,
    );
    await fc.assert(
      fc.property(anyWrapper, anyCommand, (wrap, command) => {
        expect(hasPredicateExitCode(wrap(command))).toBe(hasPredicateExitCode(command));
      }),
      runParameters,
    );
  });

  test("a fallible last command gives false", async () => {
    await fc.assert(
      fc.property(
        anyCommand,
        fc.constantFrom(";", "\n", "&&", "||", "|"),
        anyFallibleCommand,
        (command, operator, last) => {
          expect(hasPredicateExitCode(`${command} ${operator} ${last}`)).toBe(false);
        },
      ),
      runParameters,
    );
  });

  test("a fallible command whose exit code can replace the predicate's gives false", async () => {
    const anyCombiner = fc.constantFrom(
      (first, predicate) => `${first} && ${predicate}`,
      (first, predicate) => `set -e\n${first}\n${predicate}`,
      (first, predicate) => `set -o pipefail; ${first} | ${predicate}`,
    );
    await fc.assert(
      fc.property(anyCombiner, anyFallibleCommand, anySimplePredicate, (combine, first, predicate) => {
        expect(hasPredicateExitCode(combine(first, predicate))).toBe(false);
      }),
      runParameters,
    );
  });
});
