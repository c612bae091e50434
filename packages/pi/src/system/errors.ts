// An exception that escapes a timer or socket callback would kill Pi.

let reportError = (): void => {};

/** Sets what `guardCallback` calls. The error is not passed on, because it can contain a path or user text. */
export function setErrorReporter(reporter: () => void): void {
  reportError = reporter;
}

/** Returns a function that calls `callback`, and reports its exception instead of throwing it. */
export function guardCallback<Args extends unknown[]>(callback: (...args: Args) => unknown): (...args: Args) => void {
  return (...args) => {
    try {
      const result = callback(...args);
      if (result instanceof Promise) result.catch(reportError);
    } catch {
      reportError();
    }
  };
}
