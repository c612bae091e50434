import * as fc from "fast-check";
import { expect, it } from "vitest";
import { errorPhrases, greetingPhrase } from "../src/speech/phrases.ts";
import { validateSpeech } from "../src/speech/rules.ts";

/** An independent implementation of the desktop app's validation, used as the oracle. */
function isRejectedByDesktop(text: string) {
  const message = text.trim();
  const lowercased = message.toLowerCase();
  const words = message.split(/\W+/);
  return (
    message.length < 1 ||
    message.length > 140 ||
    ["\r", "\n", "```", "<script", "=>", "http://", "https://", "www."].some((part) => message.includes(part)) ||
    ["class", "import", "export", "const", "let", "var"].some((word) => words.includes(word)) ||
    ["apikey", "api_key", "api-key", "secret", "token", "password", "passwd"].some((part) =>
      lowercased.includes(part),
    ) ||
    [/function\s+\w+/, /\/[\w.-]+\/[\w./-]+/, /[a-z]:\\/i, /begin[a-z ]+private key/i].some((rule) =>
      rule.test(message),
    )
  );
}

const rejectedMessagesByRule = {
  empty: ["", " \t\n", "\u200b \u3164"],
  length: [`${"la ".repeat(47)}a`, "🎉".repeat(71), "a".repeat(1e7)],
  line: ["one\ntwo", "one\rtwo", "one\u2028two", "one\u2029two", "one\u0085two"],
  control: ["a\u0000b", "a\u001b[2Jb", "a\u007fb", "a\u009bb", "a\u202eb", "a\u2066b", "a\u206ab", "a\ud83db"],
  secret: [
    ...["my API_KEY", "the secretary", "Tokens", "-----BEGIN RSA PRIVATE KEY-----", "BEGIN ED25519 PRIVATE KEY"],
    ...[`ghp_${"a1B2".repeat(5)}`, `sk-proj-${"Zx9".repeat(5)}`, `AKIA${"A7".repeat(8)}`, `eyJ${"abc".repeat(5)}.e30`],
    ...["Bearer 8f3a9c1b22", "DB_PASS=hunter2", "root:hunter2@db", "9f86d081884c7d659a2feaa0c55ad015"],
    ...[`xyz_${"ab3C-".repeat(4)}`, "passphrase: open sesame", "user1:hunter2@db"],
  ],
  url: [
    "http://a",
    "HTTPS://A",
    "see ftp://a",
    "vscode://x",
    "WWW.EXAMPLE.COM",
    "tel:+123",
    "example.com/a",
    "localhost:3000",
    ...["192.168.1.1/admin", "[::1]:3000", "git@example.com:team/app"],
  ],
  path: [
    ...["/usr/bin", "C:\\x", "D:/work", "~/notes", "~ann/notes", "./run", "../up", "./2024", ".\\run", "$HOME/x"],
    ...["src/a.ts", "src\\a.ts", "文档/说明.md", "\\\\nas\\share", "//nas"],
    ...["/Users/Иван/Документы", "in /données/été", "\\Users\\ann", "src/.env", "see src/a.c."],
  ],
  code: ["```", "<script>", "<SCRIPT>", "function go", "a => b", "let me see", "first class"],
  output: [
    ...["TypeError: x is undefined", "Error: no", "error TS2304: no name", "fatal: bad object", "npm ERR! code 1"],
    ...["ENOENT: no such file", "at main (index.js:3:9)", "Traceback (most recent call last):", 'File "a", line 3'],
    ...["@@ -1,2 +1,3 @@", "diff --git a b", "+++ b", "+  return total;", "- x = 1"],
    ...["sh: foo: command not found", "ld: error: no symbol", "make: *** [all] Error 1", "--- FAIL: TestX (0.00s)"],
    ...["ECONNREFUSED again", "#0 0x7f in main ()", "at Object.<anonymous>", "at run (node:fs:1:2)", "-    return x"],
  ],
};

it.each(Object.entries(rejectedMessagesByRule))("rejects violations of rule %s", (rule, messages) => {
  expect(messages.filter((message) => validateSpeech(message).violatedRule !== rule)).toEqual([]);
});

it.each([
  greetingPhrase,
  ...errorPhrases,
  ...["Let me see", "All 42 tests pass!", "Note: lunch at 12:30", "Yes and/or no, 24/7, 3/4 done", "Due 1/2"],
  ...["9 a.m./5 p.m.", "z.B./d.h.", "Yes/no...maybe", "Meet 10:30@cafe", "3,50 €/kg", "B2B-Marketing-Strategie"],
  ...["EXCELLENT: done", "ENFIN: fini", "at home (until 5:30)", "at lunch (12:30)", "-5 + 5 = 0", "- call friend(s)"],
  ...["Wait... what?", "+1 to that", "-5 degrees outside", "No errors today", "An error slipped in", "at last (phew)"],
  ...["Node.js is fun", "Try /reload", "A risk-free, sk-themed day", "AWWW. So cute", "About: nothing", "I <3 you :)"],
  ...[
    "It takes ~5/6 minutes, at $5/month",
    "¯\\_(ツ)_/¯",
    "Donaudampfschifffahrtsgesellschaftskapitän",
    "Ça marche\u00a0!",
  ],
  ...[
    "テスト完了。よくできました！",
    "Готово, всё работает",
    "می\u200cخواهم",
    "שלום\u200f!",
    "👨‍👩‍👧 ❤️ 🇫🇷",
    "🎉".repeat(70),
  ],
])("accepts and trims %j", (message) => {
  expect(validateSpeech(` ${message}\r\n`)).toEqual({ speech: message });
});

it("accepts no message that the desktop app rejects", async () => {
  const anyFragment = fc.constantFrom(
    ..."` `` <script function = > class import export const let var http s :// www . / \\ : C - _ a 1".split(" "),
    ..."api key API KEY sec ret to ken pass word wd BEGIN PRIVATE é 猫 🎉".split(" "),
    ...[" ", " ", "\u00a0", "\ufeff", "\t", "\n", "PRIVATE KEY", "la ".repeat(23)],
  );
  const messages = fc.oneof(
    { arbitrary: fc.array(anyFragment, { maxLength: 7 }).map((parts) => parts.join("")), weight: 9 },
    { arbitrary: fc.string({ unit: "binary", maxLength: 80 }), weight: 1 },
  );
  const counts = { accepted: 0, rejectedByDesktop: 0 };
  await fc.assert(
    fc.property(messages, (message) => {
      const { speech } = validateSpeech(message);
      if (speech) counts.accepted++;
      if (isRejectedByDesktop(message)) counts.rejectedByDesktop++;
      return speech === undefined || !isRejectedByDesktop(speech);
    }),
    { seed: 21, numRuns: 50_000 },
  );
  expect(Math.min(counts.accepted, counts.rejectedByDesktop)).toBeGreaterThan(10_000);
});
