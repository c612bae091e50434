/** The reaction for a tool call. `own` is a call to OpenPets itself, which has no reaction. */
export type ToolKind = "testing" | "editing" | "running" | "working" | "own";

/** Bounds the matching time, because a model can generate a name of any length. */
const maxNameLength = 200;

const openPetsPattern = /\bopen ?pets\b/;
const proxyPattern = /^mcp$|\b(call|use|invoke|execute|run) (mcp )?tool$|\b(mcp|tool) (call|proxy)$/;
const shellPattern =
  /\b(bash|sh|zsh|fish|shell|power ?shell|pwsh|cmd|terminal|(run|exec|execute) commands?)\b|^(ssh )?exec$/;
/** Matches `get_test_results`, `read_patch` and `bash_output`, but not `find_and_replace`. */
const readOrStopPattern =
  /(?<!\b(?:and|with) )\b(read|get|list|search|find|(pre)?view|show|fetch|download|describe|query|status|state|history|output|kill|stop)\b(?! (and|or|replace)\b)/;

const editPattern = /\b((multi)?edit(s|or|ing)?|(over|re)?writ(e|es|er|ing)|patch(es|ing)?|replace)\b/;
/** Ambiguous without a file object: `kubectl_apply`, `create_issue`. */
const genericEditVerbs = "(apply|create|update|change|modify|append|insert|save)";
const fileEditPattern = new RegExp(
  `^(fast |morph )?apply$|\\bapply (\\w+ )?(diffs?|changes?)\\b|\\b${genericEditVerbs} (\\w+ )?(files?|lines?|symbol)( with .*)?$|\\bfile ${genericEditVerbs}$`,
);
const fileObjectPattern = /\b(files?|notebooks?|code|source)\b/;
const nonFileObjectPattern = new RegExp(
  `\\b(${[
    "to ?do|task|plan|goal|memory|memories|scratch ?pad|note|clipboard|stdin|image",
    "issue|ticket|pr|pull|review|comment|label|project|message|e?mail|event|page|card|sheet|slide|calendar",
    "record|row|table|sql|db|database|queries|cypher|postgres|sqlite|redis|secret|resource|http|api",
    "kubectl|kubernetes|deployment|helm|terraform|jira|linear|notion|slack|confluence",
  ].join("|")})s?\\b`,
);

const testPattern = /\b(tests?|testing|pytest|unittest|vitest|jest|mocha|rspec|phpunit)\b/;
const runTestsPattern = /\b((re)?run|exec|execute) (\w+ ){0,2}tests?\b/;
const testMetadataPattern =
  /\b((result|report|log|plan|case|failure|file)s?|summary|connection|connectivity|webhook|regex|ab|create|generate|add|delete|update|analy[sz]e|discover)\b/;

function splitIntoWords(name: string): string {
  return name
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2 ")
    .replace(/[^a-z]+/gi, " ")
    .trim()
    .toLowerCase();
}

/** If `words` is a single verb, its object is the server name in `qualifiedWords`: `mcp__memory__write`. */
function isEditTool(words: string, qualifiedWords: string): boolean {
  if (!editPattern.test(words)) return fileEditPattern.test(words);
  return fileObjectPattern.test(words) || !nonFileObjectPattern.test(words.includes(" ") ? words : qualifiedWords);
}

const isTestTool = (words: string): boolean =>
  runTestsPattern.test(words) || (testPattern.test(words) && !testMetadataPattern.test(words));

/** Classifies a tool by the words in `toolName`. Calls `getTargetName` only for a proxy tool. */
export function classifyTool(toolName: string, getTargetName?: () => unknown): ToolKind | "shell" {
  const name = toolName.slice(0, maxNameLength);
  const qualifiedWords = splitIntoWords(name);
  if (openPetsPattern.test(qualifiedWords)) return "own";
  // Strips the MCP server name, which does not indicate what the tool does.
  const words = name.startsWith("mcp__") ? splitIntoWords(name.replace(/^mcp__.+?__/, "")) : qualifiedWords;
  // `mcp__github`, with no tool in its name, may be a proxy for one server.
  const targetName = proxyPattern.test(words) || /^mcp__(?!.*__)/.test(name) ? getTargetName?.() : undefined;
  if (typeof targetName === "string") {
    const kind = classifyTool(targetName);
    // A proxy's other arguments are never read, so the shell command is not classified.
    return kind === "shell" ? "running" : kind;
  }
  if (readOrStopPattern.test(words)) return "working";
  if (shellPattern.test(words)) return "shell";
  if (isEditTool(words, qualifiedWords)) return "editing";
  return isTestTool(words) ? "testing" : "working";
}
