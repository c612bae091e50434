/** A forward-only read position in `text`. */
export class Cursor {
  readonly text: string;
  position = 0;
  /** The closing token or here-document delimiter that was still expected at the end of `text`. */
  unterminated: { closingToken: string } | { delimiter: string } | undefined = undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Returns the character at `position + offset`, or "" if that is out of range. */
  peek(offset = 0): string {
    return this.text.charAt(this.position + offset);
  }

  /** Consumes and returns the match of the sticky `pattern` at `position`, or "" if there is none. */
  consume(pattern: RegExp): string {
    const start = this.position;
    pattern.lastIndex = start;
    if (pattern.test(this.text)) this.position = pattern.lastIndex;
    return this.text.slice(start, this.position);
  }

  /** Consumes through `closingToken`, and returns the text before it. */
  consumeUntil(closingToken: string): string {
    const { text, position } = this;
    const end = text.indexOf(closingToken, position);
    if (end < 0) this.unterminated = { closingToken };
    this.position = end < 0 ? text.length : end + closingToken.length;
    return text.slice(position, end < 0 ? text.length : end);
  }

  /** Consumes through the first terminator line, or to the end of `text`. Returns the lines before the terminator. */
  consumeLines(isTerminator: (line: string) => boolean): { lines: string; isTerminated: boolean } {
    const { text, position } = this;
    while (this.position < text.length) {
      const start = this.position;
      this.position = text.indexOf("\n", start) + 1 || text.length;
      if (isTerminator(text.slice(start, this.position).trimEnd()))
        return { lines: text.slice(position, start), isTerminated: true };
    }
    return { lines: text.slice(position), isTerminated: false };
  }
}
