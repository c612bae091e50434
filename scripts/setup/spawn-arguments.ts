/** Quotes `argument` for cmd.exe, and for the program to which a .cmd file forwards it. */
function quoteForCmd(argument: string): string {
  const escaped = argument
    // Backslashes are special only before a quote, including the closing one.
    .replace(/\\+(?="|$)/g, "$&$&")
    // After \", cmd.exe would interpret & and |.
    .replaceAll('"', '""')
    // Quotes do not prevent %NAME% expansion. An empty substring expansion after each % does.
    .replaceAll("%", "%%cd:~,%");
  return `"${escaped}"`;
}

/** Returns the arguments for `spawn`. On Windows, npm and pnpm are .cmd files, which need a shell; `node` does not. */
export function getSpawnArguments<Options extends object>(
  command: string,
  args: string[],
  options: Options,
  platform: NodeJS.Platform = process.platform,
): [string, string[], Options] {
  if (platform !== "win32" || command === "node") return [command, args, options];
  return [[command, ...args.map(quoteForCmd)].join(" "), [], { ...options, shell: true }];
}
