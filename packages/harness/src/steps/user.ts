import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import type { StartOptions } from "../context/launch.ts";
import { formatPrompt } from "../context/model.ts";
import type { ExtensionBehavior } from "../fixtures/extension-behaviors.ts";
import { JsonLinesPi, type PiMessage } from "../pi/rpc.ts";
import { createActionFactory, type Step } from "../step.ts";
import { countEndedRuns, verifyExit } from "./pi.ts";

interface StartStepOptions extends StartOptions {
  /** Whether Pi must load the extension, or must not. Checked in RPC mode only. Defaults to `true`. */
  expectLoaded?: boolean;
}

const createAction = createActionFactory("user");

const commandsSchema = z.object({ commands: z.array(z.object({ name: z.string() })) });
const forkMessagesSchema = z.object({ messages: z.tuple([z.object({ entryId: z.string() })], z.unknown()) });
const sessionStateSchema = z.object({ sessionFile: z.string() });
const piManifestSchema = z.object({ extensions: z.array(z.string()) });

function sendRequest(context: ScenarioContext, command: PiMessage): Promise<unknown> {
  const sessionField = context.activeInstance.mode === "sdk" ? { session: context.activePiName } : {};
  return context.getActiveProcess(JsonLinesPi).sendRequest(context.waiter, { ...command, ...sessionField });
}

/** Checks for the `/openpets` command, because Pi starts and exits normally when a package fails to load. */
async function verifyExtensionLoaded(context: ScenarioContext, isExpected: boolean): Promise<void> {
  const type = context.config.pi.ohMyPi ? "get_available_commands" : "get_commands";
  const { commands } = commandsSchema.parse(await sendRequest(context, { type }));
  if (commands.some(({ name }) => name === "openpets") === isExpected) return;
  if (!isExpected)
    throw new ScenarioAssertionError("expected Pi not to load the extension, but the /openpets command exists");
  const { files, manifest } = context.config.packages?.extension ?? {};
  const entryPaths = piManifestSchema.safeParse(manifest?.pi).data?.extensions ?? [];
  const missingPath = entryPaths.find((path) => !files?.has(path.replace(/^\.\//, "")));
  const cause = missingPath ? "its entry file is missing from the tarball" : "there is no /openpets command";
  throw new ScenarioAssertionError(`Pi did not load the extension: ${cause}`, missingPath);
}

function createTerminationStep(text: string, signal: NodeJS.Signals): Step {
  return createAction(text, (context) => {
    context.activeInstance.expectedExitStatus = `signal ${signal}`;
    context.activeInstance.pi.sendSignal(signal);
    return verifyExit(context);
  });
}

/** Sends `response` to the next dialog of the RPC `method`. */
function createDialogResponseStep(text: string, method: string, response: object): Step {
  return createAction(text, async (context) => {
    const pi = context.getActiveProcess(JsonLinesPi);
    const { id } = await pi.consumeMessage(context.waiter, `${method} dialog`, (message) => message.method === method);
    pi.sendMessage({ type: "extension_ui_response", id, ...response });
  });
}

const describeMode = (mode: StartOptions["mode"]): string[] => (mode ? [`in ${mode} mode`] : []);

/** The user's actions. Those that send Pi a request need `rpc` or `sdk` mode; for `tui` mode, see `terminal`. */
export const user = {
  startPi: (options: StartStepOptions = {}): Step =>
    createAction(["starts Pi", ...(options.args ?? []), ...describeMode(options.mode)].join(" "), async (context) => {
      await context.startPi(options);
      if (context.activeInstance.mode === "rpc") await verifyExtensionLoaded(context, options.expectLoaded ?? true);
    }),

  /** Starts Pi with an additional extension that has `behavior`. */
  startPiWithExtension: (behavior: ExtensionBehavior): Step =>
    createAction(
      `starts Pi with an extension that ${behavior}`,
      user.startPi({ extension: "extensionBehaviors", env: { SMOKE_EXTENSION_BEHAVIOR: behavior } }).run,
    ),

  /** Inherits the variables that `tools.saveEnvironment` saved, as in a tmux server that a tool started. */
  startPiInToolEnvironment: (env: Record<string, string> = {}): Step =>
    createAction("starts Pi in a terminal that has the tool's environment", async (context) => {
      const serializedEnv = await readFile(join(context.sandbox.root, "tool-environment"), "utf8");
      const entries = [...serializedEnv.matchAll(/([^=\0]+)=([^\0]*)\0/g)].map(([, name, value]) => [name, value]);
      await context.startPi({ mode: "tui", env: { ...Object.fromEntries(entries), ...context.sandbox.env, ...env } });
    }),

  /** For `print` and `json` modes. Appends the scenario's prompt to `args`. */
  runPi: ({ args = [], ...options }: StartOptions = {}): Step =>
    createAction(
      ["runs Pi", ...describeMode(options.mode), "with", [...args, "a prompt"].join(", then ")].join(" "),
      (context) => context.startPi({ ...options, args: [...args, context.prompt] }),
    ),

  /** Runs a slash command with `pi -p`, without a prompt. */
  runPrintCommand: (command: string): Step =>
    createAction(`runs pi -p "${command}"`, (context) => context.startPi({ mode: "print", args: [command] })),

  sendPrompt: (): Step =>
    createAction("sends a prompt", (context) => {
      context.activeInstance.endedRunCountAtPrompt = countEndedRuns(context);
      return sendRequest(context, { type: "prompt", message: context.prompt });
    }),

  queueFollowUp: (): Step =>
    createAction("queues a follow-up", (context) =>
      sendRequest(context, { type: "follow_up", message: context.prompt }),
    ),

  steerRun: (): Step =>
    createAction("sends a steering message", (context) =>
      sendRequest(context, { type: "steer", message: context.prompt }),
    ),

  sendCommand: (command: string, text: string = `types ${command}`): Step =>
    createAction(text, (context) => sendRequest(context, { type: "prompt", message: command })),

  /** The name is a canary between terminal escape sequences. */
  nameSession: (): Step =>
    createAction("names the session", (context) =>
      sendRequest(context, {
        type: "set_session_name",
        name: `\u001b[2J${context.canaries.prompt}\u001b]0;title\u0007`,
      }),
    ),

  abortRun: (): Step => createAction("presses Escape", (context) => sendRequest(context, { type: "abort" })),

  confirmDialog: (): Step => createDialogResponseStep("confirms", "confirm", { confirmed: true }),

  refuseDialog: (): Step => createDialogResponseStep("answers No", "confirm", { confirmed: false }),

  selectOption: (value: string): Step => createDialogResponseStep(`selects ${value}`, "select", { value }),

  submitForm: (data: object): Step => createDialogResponseStep("submits the form", "form", { data }),

  /** Needs the extension behavior "reports on the event bus". */
  emitBusEvent: (channel: string, payload: { id: string; active: boolean }): Step =>
    user.sendCommand(
      `/emit ${JSON.stringify([channel, payload])}`,
      `has a package emit ${channel} with active: ${payload.active}`,
    ),

  startNewSession: (): Step => createAction("types /new", (context) => sendRequest(context, { type: "new_session" })),

  reloadExtensions: (): Step => user.sendCommand("/companion-reload", "reloads the extensions"),

  /** Needs the fixture extension `innerSession`. Later steps target the session with `withPi(name, …)`. */
  startInnerSession: (name: string): Step =>
    user.sendCommand(`/inner-session ${formatPrompt(name, "A side job")}`, `starts the session ${name} with a command`),

  /** For `sdk` mode. Opens a session in the process of `hostName`, and names it after the enclosing `withPi`. */
  openSdkSession: (hostName: string): Step =>
    createAction(`opens a session in the same program as ${hostName}`, (context) => {
      context.attachToProcess(hostName);
      return sendRequest(context, { type: "open" });
    }),

  disposeSdkSession: (): Step =>
    createAction("calls dispose()", (context) => sendRequest(context, { type: "dispose" })),

  createLogFifo: (): Step =>
    createAction("makes the log a named pipe", (context) => context.runCommand(["mkfifo", context.logFile])),

  resumeSession: (): Step =>
    createAction("resumes the session", async (context) => {
      const { sessionFile } = sessionStateSchema.parse(await sendRequest(context, { type: "get_state" }));
      await sendRequest(context, { type: "switch_session", sessionPath: sessionFile });
    }),

  forkSession: (): Step =>
    createAction("forks the session", async (context) => {
      const { messages } = forkMessagesSchema.parse(await sendRequest(context, { type: "get_fork_messages" }));
      await sendRequest(context, { type: "fork", entryId: messages[0].entryId });
    }),

  killPi: (): Step => createTerminationStep("kills Pi", "SIGKILL"),

  /** For `print` and `json` modes. In `tui` mode, Ctrl-C is key input and raises no SIGINT. */
  pressCtrlC: (): Step => createTerminationStep("presses Ctrl-C", "SIGINT"),

  /** Signals every Pi before it waits for any, as a terminal does for a process group. */
  pressCtrlCInAll: (): Step =>
    createAction("presses Ctrl-C, which reaches every Pi", async (context) => {
      for (const instance of context.instances) {
        instance.expectedExitStatus = "signal SIGINT";
        instance.pi.sendSignal("SIGINT");
      }
      for (const { name } of context.instances) await context.withActivePi(name, () => verifyExit(context));
    }),

  suspendPi: (): Step =>
    createAction("suspends Pi", (context) => {
      context.activeInstance.isSuspended = true;
      context.activeInstance.wasSuspended = true;
      context.activeInstance.pi.sendSignal("SIGSTOP");
    }),

  resumePi: (): Step =>
    createAction("resumes the Pi process", (context) => {
      context.activeInstance.isSuspended = false;
      context.activeInstance.pi.sendSignal("SIGCONT");
    }),

  quitPi: (): Step =>
    createAction("quits Pi", (context) => {
      context.getActiveProcess(JsonLinesPi).closeStdin();
      return verifyExit(context);
    }),
};
