import { execa } from "execa";

/** On Windows, `kill("SIGINT")` terminates a process without running its handlers, so there it emits the event itself. */
const emitsOwnSignal = process.platform === "win32";
const listenerUrl = "data:text/javascript,process.once('message',()=>process.emit('SIGINT')).channel.unref()";

/** Runs Node with `args`. `sendInterrupt` runs its SIGINT handlers, as Ctrl-C does. A non-zero exit does not reject. */
export function spawnInterruptibleNode(args: string[], options = {}) {
  const nodeArgs = emitsOwnSignal ? ["--import", listenerUrl, ...args] : args;
  const subprocess = execa(process.execPath, nodeArgs, { reject: false, ipc: emitsOwnSignal, ...options });
  return Object.assign(subprocess, {
    sendInterrupt: () => (emitsOwnSignal ? subprocess.sendMessage("SIGINT") : subprocess.kill("SIGINT")),
  });
}
