import { PreconditionError } from "./program.ts";
import { type Command, type ExecOptions, runCommand } from "./run-command.ts";

/** Runs `command` and returns its stdout. If it fails, throws an error that starts with "Could not <action>". */
export async function runOrThrow(action: string, command: Command, options: ExecOptions): Promise<string> {
  const { ok, stdout, output } = await runCommand(command, options);
  if (!ok) throw new PreconditionError(`Could not ${action}:\n${output}\nFix that, then run this again.`);
  return stdout;
}
