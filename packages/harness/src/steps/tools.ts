import { formatPrompt, type ToolCall } from "../context/model.ts";

export interface ScriptedToolCall {
  /** A predicate whose subject is the model, such as "reads a file". */
  text: string;
  /** Builds the call, whose arguments must contain `canary`. `piName` is the Pi that executes it. */
  call(canary: string, piName: string): ToolCall;
}

function defineToolCall(
  text: string,
  name: string,
  buildArguments: (canary: string, piName: string) => object,
): ScriptedToolCall {
  return { text, call: (canary, piName) => ({ name, arguments: buildArguments(canary, piName) }) };
}

/** `<pi>` in `command` is replaced with the Pi's name. The programs in `fixtures/programs` are on the PATH. */
const defineShellCall = (text: string, command: string): ScriptedToolCall =>
  defineToolCall(text, "bash", (canary, piName) => ({ command: `${command.replace("<pi>", piName)} # ${canary}` }));

/** `name` is a tool of `fixtures/companion-extension.ts`. */
const defineCompanionCall = (text: string, name: string, toolArguments: object = {}): ScriptedToolCall =>
  defineToolCall(text, name, (canary) => ({ note: canary, ...toolArguments }));

/** Arguments for `model.callTools`. A slow tool blocks until `pi.releaseTool`. */
export const tools = {
  readFile: defineToolCall("reads a file", "read", (canary) => ({ path: `${canary}/../notes.txt` })),
  writeFile: defineToolCall("writes a file", "write", (canary) => ({ path: `${canary}.txt`, content: canary })),
  editFile: defineToolCall("edits a file", "edit", (canary) => ({
    path: "notes.txt",
    edits: [{ oldText: "draft", newText: canary }],
  })),
  runCommand: defineShellCall("runs a shell command", "task print"),
  runFailingCommand: defineShellCall("runs a shell command that fails", "task fail"),
  runSlowCommand: defineShellCall("runs a slow shell command", "task hold <pi>/command"),
  echoTestCommand: defineShellCall("runs a command that only mentions tests", 'echo "npm test" a.test.ts'),
  runSlowTests: defineShellCall("runs the tests", "pytest <pi>/tests"),
  runOpenPetsCli: defineShellCall("runs the OpenPets CLI, which fails", "openpets react"),
  saveEnvironment: defineShellCall(
    "starts a program that keeps its environment, as tmux does",
    "task save-environment",
  ),
  /** Later steps target the sub-agent with `withPi(name, …)`. */
  startSubAgent: (name: string, mode: "print" | "rpc" | "background"): ScriptedToolCall =>
    defineShellCall(
      `starts the sub-agent ${name} ${mode === "background" ? "in the background" : `in ${mode} mode`}`,
      `task sub-agent ${name}/process ${mode} '${formatPrompt(name, "A small job")}'`,
    ),
  runShell: defineShellCall,
  runShellWithTimeout: (text: string, command: string, timeoutSeconds: number): ScriptedToolCall =>
    defineToolCall(text, "bash", (canary) => ({ command: `${command} # ${canary}`, timeout: timeoutSeconds })),
  invokeWithArguments: (text: string, name: string, toolArguments: object): ScriptedToolCall =>
    defineToolCall(text, name, () => toolArguments),
  /** Runs `code` with Pi's `codemode` tool. */
  runScript: (text: string, code: string): ScriptedToolCall =>
    defineToolCall(text, "codemode", (canary, piName) => ({ code: `${code.replaceAll("<pi>", piName)} // ${canary}` })),
  invokeViaProxy: (name: string): ScriptedToolCall =>
    defineCompanionCall(`calls the tool ${name} through mcp`, "mcp", { tool: name }),
  invokeByName: (name: string): ScriptedToolCall => defineCompanionCall(`calls the tool ${name}`, name),
  invokeWithFailure: (name: string): ScriptedToolCall =>
    defineCompanionCall(`calls the tool ${name}, which fails`, name, { fail: true }),
  invokeWithDialog: (name: string): ScriptedToolCall =>
    defineCompanionCall(`calls the tool ${name}, which asks for confirmation`, name, { confirm: true }),
};
