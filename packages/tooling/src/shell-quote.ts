/** Quotes `argument` for a displayed command line: for PowerShell on Windows, otherwise for a POSIX shell. */
export function quoteShellArgument(argument: string): string {
  if (/^[\w@./:-]+$/.test(argument)) return argument;
  return `'${argument.replaceAll("'", process.platform === "win32" ? "''" : "'\\''")}'`;
}
