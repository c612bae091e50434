import { createInterface } from "node:readline";
import { PreconditionError } from "@open-pets/tooling/program";
import { createProgressReporter } from "@open-pets/tooling/progress";
import { sanitizeForTerminal } from "@open-pets/tooling/sanitize";
import type { ReleaseOptions } from "./options.ts";

/** The script's terminal output and its confirmation prompt. */
export interface Ui extends Disposable {
  showProgress(text: string): void;
  clearProgress(): void;
  printLines(lines: string[]): void;
  /** Resolves to true without prompting in a rehearsal, and with `--yes`. */
  confirmAction(question: string): Promise<boolean>;
}

async function promptYesNo(question: string, signal: AbortSignal): Promise<boolean> {
  process.stderr.write(`${question} [y/N] `);
  // Without `output`, readline leaves the terminal in canonical mode, where Ctrl-C raises SIGINT.
  // The interface must be closed, or it would also consume the input for npm's prompt.
  using lines = createInterface({ input: process.stdin, signal });
  for await (const line of lines) return /^\s*y(es)?\s*$/i.test(line);
  signal.throwIfAborted();
  return false;
}

export function createUi({ publish, skipConfirmation }: ReleaseOptions, signal: AbortSignal): Ui {
  const needsConfirmation = publish && !skipConfirmation;
  if (needsConfirmation && !process.stdin.isTTY) {
    throw new PreconditionError("--publish prompts for confirmation, but stdin is not a terminal. Add --yes.");
  }
  const progress = createProgressReporter();
  const clearProgress = (): void => progress[Symbol.dispose]();
  return {
    showProgress: progress.show,
    clearProgress,
    printLines(lines) {
      clearProgress();
      console.log(sanitizeForTerminal(`${lines.join("\n")}\n`));
    },
    confirmAction: async (question) => !needsConfirmation || (await promptYesNo(question, signal)),
    [Symbol.dispose]: clearProgress,
  };
}
