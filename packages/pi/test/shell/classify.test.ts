import { describe, expect, test } from "vitest";
import { classifyCommand } from "../../src/shell/classify.ts";
import { createRuleTables } from "../../src/shell/programs/index.ts";
import { HEAD_LENGTH, TAIL_LENGTH } from "../../src/shell/slice.ts";
import { cases } from "./cases.ts";

test.each(cases)("$kind: $command", ({ command, kind }) => {
  expect(classifyCommand(command)).toBe(kind);
});

test.each([
  ["tests", "a later line", "npm ci\nnpm test"],
  ["tests", "a line after a comment with a quote", "# don't skip\npytest"],
  ["tests", "a continued line", "uv run \\\n  --frozen \\\n  pytest"],
  ["tests", "a line continued in PowerShell", "dotnet `\n  test"],
  ["tests", "a line continued in cmd", "dotnet ^\n  test"],
  ["tests", "a line after a here-document", "cat > a.py <<'EOF'\nit's (\nEOF\npytest"],
  ["tests", "a line after an indented here-document", "cat <<-END\n\ttext\n\tEND\npytest"],
  ["tests", "a command on a here-document's first line", "cat > a <<EOF && pytest\ntext\nEOF"],
  ["tests", "a here-document that a shell reads", "bash <<EOF\ncd api\npytest\nEOF"],
  ["tests", "a here-document that a remote shell reads", "ssh build <<EOF\nmake check\nEOF"],
  ["tests", "a here-string that a shell reads", "sh <<< 'pytest'"],
  ["tests", "a command after a message", 'git commit -m "$(cat <<\'EOF\'\nSay "hi" :)\nEOF\n)" && npm test'],
  ["other", "a continued argument", "pip install \\\n  pytest"],
  ["other", "a here-document", "cat > ci.sh <<EOF\npytest\nEOF"],
  ["other", "a second here-document", "cat <<A <<B\none\nA\npytest\nB"],
  ["other", "a here-document with an indented copy of its delimiter", "cat <<EOF\n  EOF\npytest\nEOF"],
  ["other", "an unterminated here-document", "cat <<EOF\npytest"],
  ["other", "a message", "git commit -m \"$(cat <<'EOF'\nFix\n\nnpm test\nEOF\n)\""],
  ["other", "a PowerShell here-string", "$text = @'\nit's\nInvoke-Pester\n'@"],
  ["other", "an unterminated quote", "echo 'a\npytest"],
  ["other", "an empty command", ""],
  ["openpets", "a block", "if true\nthen\n  openpets status\nfi\n"],
])("%s: %s", (kind, _name, command) => {
  expect(classifyCommand(command)).toBe(kind);
  expect(classifyCommand(command.replaceAll("\n", "\r\n"))).toBe(kind);
});

describe.each([10_000, 10_000_000])("a command of %i characters", (size) => {
  const filler = "Check it with\nnpm test\n".repeat(size / 23);
  test.each(
    [
      ["tests", "a test run before a here-document", `pytest && cat <<EOF\n${filler}EOF`],
      ["tests", "a test run after a here-document", `cat > a <<'PY'\n${filler}PY\npytest`],
      ["tests", "a test run after two here-documents", `cat > a <<A\n${filler}A\ncat > b <<EOF\n${filler}EOF\npytest`],
      ["tests", "a test run after a message", `git commit -m "$(cat <<'EOF'\n${filler}EOF\n)" && pytest`],
      ["tests", "a test run after a string", `echo '${filler}' > a && pytest`],
      ["tests", "a test run after many arguments", `touch ${"a ".repeat(size / 2)}&& pytest`],
      ["tests", "a test run before a comment", `npm test\n# ${"a".repeat(size)}`],
      ["other", "a here-document", `cat > a <<EOF\n${filler}EOF\nls`],
      ["other", "an unterminated here-document", `cat > a <<EOF\n${filler}`],
      ["other", "a string", `echo "${filler}"`],
      ["other", "many arguments", `touch ${"tox ".repeat(size / 4)}`],
      [
        "other",
        "the OpenPets CLI with another command in the skipped middle",
        `openpets status${" ".repeat(size / 2)};make;${" ".repeat(size / 2)}`,
      ],
    ].map(([kind, name, command]) => ({ kind, name, command: () => command })),
  )("$kind: $name", ({ kind, command }) => {
    expect(classifyCommand(command())).toBe(kind);
  });
});

test("a word truncated at HEAD_LENGTH is not read as a program", () => {
  expect(classifyCommand(`${" ".repeat(HEAD_LENGTH - 3)}toxiproxy${" ".repeat(TAIL_LENGTH)}`)).toBe("other");
});

test("nesting is limited to MAX_DEPTH", () => {
  expect(classifyCommand(`${"env ".repeat(10)}pytest`)).toBe("tests");
  expect(classifyCommand(`${"env ".repeat(1000)}pytest`)).toBe("other");
  expect(classifyCommand(`${"eval ".repeat(1000)}pytest`)).toBe("other");
});

test("no program has two rules", () => {
  const names = createRuleTables().flatMap((rules) => Object.keys(rules).flatMap((key) => key.split(" ")));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
