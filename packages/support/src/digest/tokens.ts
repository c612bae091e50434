import { type Options, parse } from "acorn";

function parseTokens(sourceType: Options["sourceType"], source: string): string[] {
  const tokens = new Map<number, string>();
  const semicolons: [number, string][] = [];
  const trailingCommas: number[] = [];
  parse(source, {
    ecmaVersion: "latest",
    sourceType,
    onToken: ({ start, end }) => void (end > start && tokens.set(start, source.slice(start, end))),
    // Automatic semicolon insertion is the only case in which a line break is significant.
    onInsertedSemicolon: (offset) => void semicolons.push([offset - 0.5, ";"]),
    // A bundler adds a trailing comma when a comment makes a list span several lines.
    onTrailingComma: (offset) => void trailingCommas.push(offset),
  });
  for (const offset of trailingCommas) tokens.delete(offset);
  return [...tokens, ...semicolons].sort(([a], [b]) => a - b).map(([, token]) => token);
}

/** Returns the tokens of `source` without comments and whitespace, or `undefined` on a syntax error. */
export function tokenizeJavaScript(source: string): string[] | undefined {
  for (const sourceType of ["module", "commonjs"] as const) {
    try {
      return parseTokens(sourceType, source);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}
