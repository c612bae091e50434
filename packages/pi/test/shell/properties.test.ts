import * as fc from "fast-check";
import { expect, test } from "vitest";
import { classifyCommand } from "../../src/shell/classify.ts";
import { hasPredicateExitCode } from "../../src/shell/exit-status.ts";
import { createRuleTables } from "../../src/shell/programs/index.ts";
import { HEAD_LENGTH, TAIL_LENGTH } from "../../src/shell/slice.ts";
import { cases, quoteArgument } from "./cases.ts";

const runParameters = { seed: 1, numRuns: 1000 };

const anyCase = fc.constantFrom(...cases);
const anyTestCommand = fc.constantFrom(...cases.filter(({ kind }) => kind === "tests").map(({ command }) => command));
/** One program and its arguments, with no shell syntax. */
const anySimpleCase = fc.constantFrom(...cases.filter(({ command }) => /^[\w ./:@=-]+$/.test(command)));

const names = createRuleTables().flatMap((rules) => Object.keys(rules).flatMap((key) => key.split(" ")));
const anyFragment = fc.oneof(
  fc.constantFrom(...names).map((name) => `${name} `),
  fc.constantFrom("run ", "exec ", "test ", "-c ", "-- ", "constructor ", "__proto__ ", "<<EOF", "\nEOF\n", "$(", "${"),
  fc.constantFrom(..." \t\r\n;&|(){}<>'\"`\\$^#@=-"),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const anyShellText = fc.string({ unit: anyFragment, maxLength: 40, size: "max" });

test("any text is classified without an exception", async () => {
  await fc.assert(
    fc.property(anyShellText, fc.constantFrom(1, 1, 1, 300), (text, repeatCount) => {
      expect(["tests", "openpets", "other"]).toContain(classifyCommand(text.repeat(repeatCount)));
      expect(hasPredicateExitCode(text.repeat(repeatCount))).toBeTypeOf("boolean");
    }),
    runParameters,
  );
});

test("only the head and tail of a long command affect its kind", async () => {
  await fc.assert(
    fc.property(anyShellText, anyShellText, anyTestCommand, (start, end, testCommand) => {
      const classifyWithMiddle = (middle) =>
        classifyCommand(start.padEnd(HEAD_LENGTH) + middle + end.padStart(TAIL_LENGTH));
      expect(classifyWithMiddle(`\n${testCommand}\n`)).toBe(classifyWithMiddle("x"));
    }),
    { ...runParameters, numRuns: 300 },
  );
});

test("wrappers preserve the kind", async () => {
  const wrapper = fc.constantFrom(
    "sudo -u ci",
    "env A=1",
    "timeout 60",
    "nice -n 5",
    "docker exec -it web",
    "xvfb-run -a",
  );
  await fc.assert(
    fc.property(fc.array(wrapper, { maxLength: 4 }), anySimpleCase, (wrappers, { command, kind }) => {
      expect(classifyCommand([...wrappers, command].join(" "))).toBe(kind);
    }),
    runParameters,
  );
});

test("a nested shell or a trivial command preserves the kind", async () => {
  const anyWrapper = fc.constantFrom(
    (command) => `sh -c ${quoteArgument(command)}`,
    (command) => `bash <<'END'\n${command}\nEND`,
    (command) => `cd api && ${command}`,
    (command) => `set -e\r\n${command}\r\necho done\r\n`,
  );
  await fc.assert(
    fc.property(anyWrapper, anyCase, (wrap, { command, kind }) => {
      expect(classifyCommand(wrap(command))).toBe(kind);
    }),
    runParameters,
  );
});

test("spacing and continued lines preserve the kind", async () => {
  const anySeparator = fc.constantFrom("  ", "\t", " \\\n  ", " \\\r\n\t", " `\r\n ");
  await fc.assert(
    fc.property(anySeparator, anySimpleCase, (space, { command, kind }) => {
      expect(classifyCommand(` ${command.replaceAll(" ", space)} \r\n`)).toBe(kind);
    }),
    runParameters,
  );
});

test("a test run that is quoted, commented out or written to a file is classified as other", async () => {
  const anyQuoter = fc.constantFrom(
    (testCommand) => `git commit -m ${quoteArgument(`Fix; ${testCommand}`)}`,
    (testCommand) => `echo "a && ${testCommand.replace(/["$`\\]/g, "\\$&")}"`,
    (testCommand) => `ls # ; ${testCommand}`,
    (testCommand) => `cat > ci.sh <<'END'\n${testCommand}\nEND`,
  );
  await fc.assert(
    fc.property(anyQuoter, anyTestCommand, (quoteCommand, testCommand) => {
      expect(classifyCommand(quoteCommand(testCommand))).toBe("other");
    }),
    runParameters,
  );
});
