// Runs the command in `process.argv` with pnpm and the repository's tools on `PATH`, and exits with its exit code.
import { spawn } from "node:child_process";
import { convertProcessSignalToExitCode } from "node:util";
import { getSpawnArguments } from "./spawn-arguments.ts";

const [command, ...args] = process.argv.slice(2);
if (command === undefined) {
  console.error("Name a command to run with the project's tools: node scripts/with-tools.mjs pnpm -r build");
  process.exit(2);
}

const child = spawn(...getSpawnArguments(command, args, { stdio: "inherit" as const }));
// The child does its own clean-up, so each signal is forwarded and the exit is awaited. Windows signals the whole console.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}
child.once("error", (error) => {
  console.error(`set-up: cannot start ${command}: ${error.message}`);
  process.exit(2);
});
child.once("exit", (code, signal) => process.exit(signal ? convertProcessSignalToExitCode(signal) : code));
