import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import { TerminalPi } from "../pi/terminal.ts";
import { createActionFactory, requireExtension, type Step } from "../step.ts";
import { countEndedRuns, verifyExit } from "./pi.ts";

const createAction = createActionFactory("user");
const keySequences = { Tab: "\t", Down: "\u001b[B", Enter: "\r", Escape: "\u001b", "Ctrl-D": "\u0004" } as const;

function waitForText(context: ScenarioContext, text: string): Promise<boolean> {
  return context.waitUntil(`"${text}" on the screen`, () => context.getActiveProcess(TerminalPi).screen.includes(text));
}

/** Waits for the echo of `text`, because Pi may treat keys that arrive together as a paste. */
async function typeAndAwaitEcho(context: ScenarioContext, text: string): Promise<void> {
  const pi = context.getActiveProcess(TerminalPi);
  const countOccurrences = (): number => pi.screen.split(text).length - 1;
  const initialCount = countOccurrences();
  pi.sendKeys(text);
  await context.waitUntil("echo of the typed text", () => countOccurrences() > initialCount);
}

/** Steps for a Pi in `tui` mode. */
export const terminal = {
  /** Pi renders its editor before it accepts prompts, so this also waits for `session_start`. */
  waitUntilReady: (): Step => ({
    async run(context) {
      await context.waitUntil(
        "Pi event session_start",
        () => context.activeInstance.timings.countEvents("session_start") > 0,
      );
      await waitForText(context, "scripted");
    },
  }),

  typeText: (text: string): Step => createAction(`types ${text}`, (context) => typeAndAwaitEcho(context, text)),

  pressKey: (key: keyof typeof keySequences): Step =>
    createAction(`presses ${key}`, (context) => context.getActiveProcess(TerminalPi).sendKeys(keySequences[key])),

  sendPrompt: (): Step =>
    createAction("types a prompt, and presses Enter", async (context) => {
      context.activeInstance.endedRunCountAtPrompt = countEndedRuns(context);
      await typeAndAwaitEcho(context, context.prompt);
      context.getActiveProcess(TerminalPi).sendKeys(keySequences.Enter);
    }),

  expectText: (text: string): Step =>
    createActionFactory("pi")(`shows "${text}"`, (context) => waitForText(context, text)),

  expectTextCleared: (text: string): Step => ({
    run: (context) =>
      context.waitUntil(
        `removal of "${text}" from the screen`,
        () => !context.getActiveProcess(TerminalPi).screen.includes(text),
      ),
  }),

  /** `expectText` for text that the extension produces, which the control run skips. */
  expectExtensionText: (text: string): Step => requireExtension(terminal.expectText(text)),

  /** Needs `quietStartup: false` in `piSettings`. The entry is `.ts` in a git or clone install, and otherwise `.js`. */
  expectStartupListEntry: (): Step =>
    requireExtension(
      createActionFactory("pi")("lists openpets among its extensions", (context) =>
        context.waitUntil("openpets in the start-up list", () =>
          /\[Extensions\](?:\n.+)+\bopenpets\.[jt]s\b/.test(context.getActiveProcess(TerminalPi).screen),
        ),
      ),
    ),

  quitPi: (): Step =>
    createAction("presses Ctrl-D", (context) => {
      context.getActiveProcess(TerminalPi).sendKeys(keySequences["Ctrl-D"]);
      return verifyExit(context);
    }),

  /** Needs the start option `hasTerminalHost`. Does not wait for Pi to exit. */
  closeTerminal: (): Step =>
    createAction("closes the terminal", (context) => context.getActiveProcess(TerminalPi).sendSignal("SIGHUP")),

  /** Asserts that `pattern` matches nothing that Pi has written to the terminal since it started. */
  expectNoOutput: (pattern: RegExp): Step => ({
    run(context) {
      const match = context.getActiveProcess(TerminalPi).rawOutput.match(pattern);
      if (match) throw new ScenarioAssertionError("the terminal output matches a forbidden pattern", match[0]);
    },
  }),
};
