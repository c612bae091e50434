// A child process that runs one session. It executes each command that its parent sends over IPC, and replies with
// its CPU time.
import type { FakePi } from "@open-pets/fakes/pi";
import { drainEventLoop } from "./event-loop.ts";
import { preloadHostModules } from "./import-time.ts";
import { startSession } from "./session.ts";

let pi: FakePi;
let closeDialog: () => void;

const commands = {
  async start() {
    pi = await startSession(String(process.argv[2]));
  },
  test() {
    pi.sendPrompt();
    pi.startTool("bash", "npm test");
  },
  edit() {
    pi.sendPrompt();
    pi.startTool("edit");
  },
  ask() {
    closeDialog = pi.openDialog();
  },
  answer: () => closeDialog(),
  abort() {
    pi.pressEscape();
    pi.finishRun("aborted");
  },
  quit: () => pi.shutdown().then(() => process.exit()),
};
export type SessionCommand = keyof typeof commands;

function reportCpuTime(): void {
  const { user, system } = process.cpuUsage();
  process.send?.((user + system) / 1000);
}

async function executeCommand(command: SessionCommand): Promise<void> {
  await commands[command]();
  // A referenced IPC channel would block `drainEventLoop`.
  process.channel?.unref();
  await drainEventLoop();
  process.channel?.ref();
  reportCpuTime();
}

await preloadHostModules();
process.on("message", (command: SessionCommand | "report") =>
  command === "report" ? reportCpuTime() : executeCommand(command),
);
process.on("disconnect", () => process.exit());
reportCpuTime();
