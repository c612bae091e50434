const messagesByCode = new Map([
  ["ENOSPC", "The disk is full"],
  ["EDQUOT", "The disk quota is exceeded"],
]);

/** Returns a one-line message if `error`, its cause or a suppressed error is ENOSPC or EDQUOT. */
export function describeDiskFullError(error: unknown): string | undefined {
  if (error instanceof SuppressedError)
    return describeDiskFullError(error.suppressed) ?? describeDiskFullError(error.error);
  if (!(error instanceof Error)) return undefined;
  const { code = "", syscall, path, dest: targetPath = path } = error as NodeJS.ErrnoException & { dest?: string };
  // Linux also reports ENOSPC when the inotify watch limit is reached.
  const message = syscall === "watch" ? undefined : messagesByCode.get(code);
  if (message === undefined) return describeDiskFullError(error.cause);
  return `${message}${targetPath ? ` at ${targetPath}` : ""}. Free some space, or set TMPDIR to a directory with free space.`;
}
