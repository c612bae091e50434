import type { Speech } from "./phrases.ts";

export const maxSpeechLength = 140;

export type SpeechRule = "empty" | "length" | "line" | "control" | "secret" | "url" | "path" | "code" | "output";

/**
 * A rule's first pattern is the desktop app's own, if it has one. The other patterns cover cases that the app misses.
 */
const patternsByRule: [SpeechRule, RegExp[]][] = [
  ["line", [/[\r\n]/, /[\u0085\u2028\u2029]/]],
  // Joiners and non-override direction marks are allowed, because emoji, Persian and Hebrew need them.
  ["control", [/[^ -~\u00a0-\uffff]/, /[\u202a-\u202e\u2066-\u206f\ufff9-\ufffb]/, /[\ud800-\udfff]/u]],
  [
    "secret",
    [
      /api[_-]?key|secret|token|password|passwd|BEGIN[a-z\s]*PRIVATE KEY/i,
      /\b(BEGIN|END)\b[\w ]*PRIVATE KEY|PuTTY-User-Key-File/,
      /-{3,} ?(BEGIN|END)\b.*PRIVATE KEY/i,
      /\b(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|xapp|npm|pypi|hf|whsec)[-_](?=[\w-]*[\dA-Z]|[\w-]*[a-z]{16})[\w-]{10}/,
      /\b(A[KS]IA[A-Z\d]{12}|AIza[\w-]{12}|eyJ[\w-]{8,}\.)/,
      /\bauthorization: *(bearer|basic) |\bbearer +(?=\S*\d)[\w.~+/-]{8}/i,
      /(key|pass|pwd|auth|credentials?)=\S|\b(pwd|passphrase): ?\S|([a-z]\d*|[^\s\d]):[^\s:@]+@[a-z\d]/i,
      // A long sequence of mixed letters and digits is probably a key.
      /(?=[a-z+/=]*\d)(?=[\d+/=]*[a-z])[a-z\d+/=]{24}|(?=[\w-]{20})([\w-]*?[a-z]\d+(?=[a-z])){2}/i,
      /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/i,
    ],
  ],
  [
    "url",
    [
      /https?:\/\/|www\./,
      /[a-z\d]:\/\/|\bwww\.\w/i,
      /\b(mailto|file|data|blob|javascript|vbscript|tel|sms|sip|urn|magnet|about|geo|ssh|npm|git):[\w/+?]/i,
      /\b[a-z][a-z\d+.-]+:(\/\w|\S*\w[@?=:][a-z])/i,
      /\w\.[a-z]{2,}(:\d+)?\/\w|\b(localhost|\d+(\.\d+){3})[:/]\w|\]:\d|@\w+\.[\w.]+:\w/i,
    ],
  ],
  [
    "path",
    [
      /\/[\w.-]+\/[\w./-]|[A-Za-z]:\\/,
      /(^|[\s"'`(<[=:,])(~([a-z][\w-]*)?|\.\.?|\$\{?[a-z_]+\}?|%\w+%|[a-z]:)[/\\]\S|~\//i,
      // Excludes "a.m./p.m." and "yes/no...maybe".
      /(?<!\w\.)[/\\][^\s/\\\u3001\u3002\uff0c]*(?<!\.)\.[a-z]/i,
      /(^|[^\w/])\/\/\w|\\\\[\w.?]|\\[\w.-]+\\\w|(^|\s)\/[^\s/]+\/\S/,
    ],
  ],
  ["code", [/```|<script|function\s+\w|=>|\b(class|import|export|const|let|var)\b/, /<script/i]],
  [
    "output",
    [
      /(Error|Exception)( \[\w+\])?:|\w(Error|Exception)\b|\bERR!|\[(ERROR|FATAL|WARN)\]|\b(ERROR|FATAL):/,
      /\bE(NO(ENT|SPC|MEM|T[A-Z]{3,})|ACCES|PERM|EXIST|ISDIR|PIPE|BUSY|INVAL|MFILE|TIMEDOUT|RESOLVE|(CONN|ADDR)[A-Z]+)\b/,
      /: (command not found|No such file|Permission denied|error:|\*{3} )|^(npm error|--- FAIL|#\d+ +0x)/,
      /^(error|fatal|panic)( ?\[?[A-Z]+\d+\]?)?:|\berror [A-Z]+\d+:|\bpanicked at\b|^segmentation fault\b/i,
      /^Traceback \(|^Exception in thread|^File ".*", line \d|^at \S+(>| ?\(\S*[a-z]{2}[:.>]\S*\))$|\w\.[a-z]+(:\d+|\(\d+,\d+\))/,
      /^(diff --git |@@ [-+]\d|\+\+\+ \S+$|--- \S+$|index [\da-f]+\.\.|<{7}|>{7})|^[-+](?! ?\d)( {2}|.*([;{}]$|\w\((?!s\)).*\)| = ))/,
    ],
  ],
];

export type SpeechValidation = { speech: Speech; violatedRule?: never } | { violatedRule: SpeechRule };

export function validateSpeech(text: string): SpeechValidation {
  const message = text.trim();
  if (!/[^\s\u200b-\u200f\u2060\u3164]/.test(message)) return { violatedRule: "empty" };
  if (message.length > maxSpeechLength) return { violatedRule: "length" };
  const violation = patternsByRule.find(([, patterns]) => patterns.some((pattern) => pattern.test(message)));
  return violation ? { violatedRule: violation[0] } : { speech: message as Speech };
}
