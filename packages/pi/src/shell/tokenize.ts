import { Cursor } from "./cursor.ts";

/** One program with its arguments: quotes removed, redirections dropped. */
export interface Command {
  words: string[];
  /** The operator between the previous command and this one. */
  operator: ";" | "|" | "&&" | "||";
  /** Whether this is a command substitution, as in `$(date)`. */
  isSubstitution: boolean;
  /** The here-document or here-string on its standard input. */
  stdin: string;
}

/** Tokenizer state for one command. `(` pushes it onto `frameStack`, and the matching `)` pops it. */
interface Frame {
  command: Command;
  word: string | undefined;
  /** The redirection whose target is the next word. */
  redirection: string;
  inQuotes: boolean;
  /** In `names=(a b)`, the words are array elements and not a command. */
  isArrayLiteral: boolean;
}

const UNQUOTED_TEXT = /[^ \t\r\n;&|(){}<>'"`\\$^]+/y;
const QUOTED_TEXT = /[^"`\\$]+/y;
const PATH_LOOKUP = /^(?:which|command -v|yarn bin) (\S+)$/;
const COMMENT = /[^\n]*/y;
const LINE_END = /\r?\n/y;
const REDIRECTION_REST = /<[<-]?|[>&|]/y;
const AFTER_PIPE = /[|&]/y;
const AFTER_AMPERSAND = /&/y;
const ESCAPED_STRING = /(?:[^'\\]|\\.)*/sy;
// After `{`: the rest of `{}` or `{a,b}`, which are not blocks.
const BRACE_EXPANSION = /\{?[^\s{};&|"']*\}+/y;
// After `(`: the start of `((1 << 4))`, where `<<` is not a here-document.
const ARITHMETIC_SHIFT = /\( ?[\w$]+ ?<</y;
// After a backtick: PowerShell's escape of a quote, a dollar or a new line, where `sh` would start a command.
const POWERSHELL_ESCAPE = /["$]|[nrt](?![a-z])/y;

const createFrame = (isArrayLiteral: boolean, isSubstitution = false, operator: Command["operator"] = ";"): Frame => ({
  command: { words: [], operator, isSubstitution, stdin: "" },
  word: undefined,
  redirection: "",
  inQuotes: false,
  isArrayLiteral,
});

/** Splits POSIX shell, PowerShell or cmd `text` into commands in one pass. Malformed input gives a partial result. */
export function tokenize(text: string): { commands: Command[]; unterminated: Cursor["unterminated"] } {
  const cursor = new Cursor(text);
  const commands: Command[] = [];
  const frameStack: Frame[] = [];
  const pendingHereDocuments: { consumer: Command; delimiter: string; stripsIndentation: boolean }[] = [];
  let frame = createFrame(false);

  function appendToWord(part: string): void {
    frame.word = (frame.word ?? "") + part;
  }

  function endWord(): void {
    const { word, redirection, command } = frame;
    if (word === undefined) return;
    frame.word = undefined;
    frame.redirection = "";
    if (!redirection) command.words.push(word);
    else if (redirection === "<<<") command.stdin = word;
    else if (redirection.startsWith("<<")) {
      pendingHereDocuments.push({
        consumer: command,
        delimiter: word.replace("\\", ""),
        stripsIndentation: redirection === "<<-",
      });
    }
  }

  function endCommand(operator?: Command["operator"]): void {
    endWord();
    frame.redirection = "";
    const { command } = frame;
    // A line may end after an operator, which then joins the next line.
    if (command.words.length === 0) command.operator = operator ?? command.operator;
    else {
      if (!frame.isArrayLiteral) commands.push(command);
      frame.command = { words: [], operator: operator ?? ";", isSubstitution: command.isSubstitution, stdin: "" };
    }
  }

  function readOperator(char: "|" | "&"): void {
    const secondChar = cursor.consume(char === "|" ? AFTER_PIPE : AFTER_AMPERSAND);
    endCommand(secondChar === char ? (char === "|" ? "||" : "&&") : char === "|" ? "|" : ";");
  }

  function endLine(): void {
    endCommand();
    for (const { consumer, delimiter, stripsIndentation } of pendingHereDocuments.splice(0)) {
      const { lines, isTerminated } = cursor.consumeLines(
        (line) => (stripsIndentation ? line.trimStart() : line) === delimiter,
      );
      consumer.stdin = lines;
      if (!isTerminated) cursor.unterminated ??= { delimiter };
    }
  }

  function readQuote(quote: string): void {
    const { words } = frame.command;
    // PowerShell's `$name = "text"` assigns the text, where `$name = text` would run it.
    if (frame.word === undefined && words.length === 2 && words[1] === "=") appendToWord(words.splice(0).join(""));
    const previousChar = frame.inQuotes ? "" : cursor.peek(-2);
    if (previousChar === "@" && cursor.consume(LINE_END)) appendToWord(cursor.consumeUntil(`\n${quote}@`));
    else if (quote === "'")
      appendToWord((previousChar === "$" ? cursor.consume(ESCAPED_STRING) : "") + cursor.consumeUntil(quote));
    else {
      appendToWord("");
      frame.inQuotes = !frame.inQuotes;
    }
  }

  function readDollar(): void {
    appendToWord("$");
    if (cursor.peek() === "{") appendToWord(cursor.consumeUntil(cursor.peek(1) === "{" ? "}}" : "}"));
    else if (cursor.peek() === "(") {
      cursor.position++;
      openParenthesis();
    }
  }

  function readEscape(char: string): void {
    if (cursor.consume(LINE_END)) return;
    // Before a name, a backslash separates a Windows path.
    if (char === "^" || (char === "\\" && /[\w.]/.test(cursor.peek()))) appendToWord(char);
    else if (char === "\\") appendToWord(text.charAt(cursor.position++));
    else if (!(frame.inQuotes && cursor.consume(POWERSHELL_ESCAPE))) {
      appendToWord("$");
      commands.push({ words: ["eval", cursor.consumeUntil("`")], operator: ";", isSubstitution: true, stdin: "" });
    }
  }

  function openParenthesis(): void {
    if (cursor.consume(ARITHMETIC_SHIFT)) cursor.consumeUntil("))");
    else {
      // `name()` defines a function.
      if (cursor.peek() === ")") frame.word = undefined;
      frameStack.push(frame);
      const isArrayLiteral = cursor.peek(-2) === "=" || cursor.peek(-2) === "@";
      const { command, word } = frame;
      const isSubshell = word === undefined && command.words.length === 0;
      frame = createFrame(isArrayLiteral, command.isSubstitution || !isSubshell, isSubshell ? command.operator : ";");
      if (isSubshell) command.operator = ";";
    }
  }

  function closeParenthesis(): void {
    // An unmatched `)` ends a `case` pattern.
    if (frameStack.length > 0) endCommand();
    frame = frameStack.pop() ?? createFrame(false);
    // `$(which pytest)` is read as `$pytest`.
    if (frame.word === "$") appendToWord(PATH_LOOKUP.exec(commands.at(-1)?.words.join(" ") ?? "")?.[1] ?? "");
  }

  function readBrace(): void {
    const braced = cursor.consume(BRACE_EXPANSION);
    if (braced || frame.word !== undefined) appendToWord(`{${braced}`);
    else endCommand();
  }

  function readRedirection(bracket: string): void {
    if (bracket === "<" && cursor.peek() === "#") cursor.consumeUntil("#>");
    else if (cursor.peek() === "(") appendToWord(bracket);
    else {
      if (/^[\d*]$/.test(frame.word ?? "")) frame.word = undefined;
      endWord();
      frame.redirection = bracket + cursor.consume(REDIRECTION_REST);
    }
  }

  function readSymbol(char: string): void {
    if (char === '"' || char === "'") readQuote(char);
    else if (char === "\n") endLine();
    else if (char === "|" || (char === "&" && cursor.peek() !== ">")) readOperator(char);
    else if (char === ";" || char === "}") endCommand();
    else if (char === "<" || char === ">") readRedirection(char);
    else if (char === "$") readDollar();
    else if (char === "\\" || char === "`" || char === "^") readEscape(char);
    else if (char === "(") openParenthesis();
    else if (char === ")") closeParenthesis();
    else if (char === "{") readBrace();
    else endWord();
  }

  while (cursor.position < text.length) {
    const char = cursor.peek();
    if (char === " " && !frame.inQuotes) {
      cursor.position++;
      endWord();
    } else if (char === "#" && frame.word === undefined) cursor.consume(COMMENT);
    else {
      const literal = cursor.consume(frame.inQuotes ? QUOTED_TEXT : UNQUOTED_TEXT);
      if (literal) appendToWord(literal);
      else readSymbol(text.charAt(cursor.position++));
    }
  }

  for (frame of [frame, ...frameStack]) {
    if (frame.inQuotes) cursor.unterminated ??= { closingToken: '"' };
    endCommand();
  }
  return { commands, unterminated: cursor.unterminated };
}
