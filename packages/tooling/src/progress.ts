import ora from "ora";

export interface ProgressReporter extends Disposable {
  /** Sets the spinner text. Does nothing unless stderr is a TTY. */
  show(text: string): void;
  /** Prints a permanent line. */
  print(line: string): void;
}

/** Reports progress on stderr, so that stdout holds only the result. */
export function createProgressReporter(): ProgressReporter {
  const spinner = ora({ discardStdin: false, color: false });
  return {
    show(text) {
      if (spinner.isEnabled) spinner.start(text);
    },
    print(line) {
      spinner.clear();
      console.error(line);
    },
    [Symbol.dispose]: () => void spinner.stop(),
  };
}
