export interface SetArguments {
  /** The first word. It ends at a space, "=" or ":". */
  word: string;
  /** The other words, separated by single spaces. */
  rest: string;
  isForProject: boolean;
  hasUnknownOption: boolean;
}

/** Splits `input`, which has the form `<name> <value> [--project]`. */
export function parseSetArguments(input: string): SetArguments {
  const allWords = input.split(/\s+/).filter(Boolean);
  // Some keyboards replace "--" with an en or em dash.
  const words = allWords.filter((word) => !/^[-\u2013\u2014]{1,2}project$/i.test(word));
  const [, word = "", rest = ""] = /^([^ =:]*) ?[=:]? ?(.*)$/s.exec(words.join(" ")) ?? [];
  return {
    word,
    rest,
    isForProject: words.length < allWords.length,
    hasUnknownOption: words.some((item) => /^[-\u2013\u2014]+\p{L}/u.test(item)),
  };
}
