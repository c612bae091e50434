import { Cursor } from "./cursor.ts";
import { type Command, tokenize } from "./tokenize.ts";

/** Number of characters that are tokenized at the start and at the end of a long command. */
export const HEAD_LENGTH = 4096;
export const TAIL_LENGTH = 2048;

/** Drops the start of `tail`, whose quoting state is unknown, up to a position that is probably outside quoted text. */
function resynchronizeTail(tail: string, unterminated: Cursor["unterminated"]): string {
  const delimiter = unterminated && "delimiter" in unterminated ? unterminated.delimiter : undefined;
  const cursor = new Cursor(tail);
  cursor.consumeUntil("\n");
  // The skipped middle may have opened another here-document, so any `*EOF` line also counts as a delimiter.
  const { isTerminated } = cursor.consumeLines((line) => line.trimStart() === delimiter || /^[A-Z_]*EOF$/.test(line));
  // The no-op `:` absorbs the remainder of the truncated command as its arguments.
  if (isTerminated) return tail.slice(cursor.position).replace(/^\s*\)"/, ":");
  if (!unterminated) return `: ${tail}`;
  if ("delimiter" in unterminated) return "";
  const end = tail.lastIndexOf(unterminated.closingToken);
  return end < 0 ? "" : `: ${tail.slice(end + unterminated.closingToken.length)}`;
}

/**
 * Tokenizes both ends of a long `text`. The middle is usually file content or a commit message, and a test run
 * precedes or follows it.
 */
export function tokenizeHeadAndTail(text: string): [head: Command[], tail: Command[]] {
  // The suffix invalidates a truncated word; otherwise `toxiproxy` could be read as `tox`.
  const head = tokenize(`${text.slice(0, HEAD_LENGTH)}cut`);
  return [head.commands, tokenize(resynchronizeTail(text.slice(-TAIL_LENGTH), head.unterminated)).commands];
}
