import { EventEmitter, once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { spawn } from "@lydell/node-pty";
import { onTestFinished } from "vitest";

/** Runs the release script in a pseudo-terminal, with `CI` unset so that the spinner is enabled. */
export function spawnInTerminal(clone, ...args) {
  const { CI: _, ...env } = clone.env;
  const terminal = spawn(process.execPath, [clone.entryPath, ...args], { cwd: clone.root, env, cols: 200 });
  const emitter = new EventEmitter();
  const exit = Promise.withResolvers();
  let output = "";
  let isRunning = true;
  terminal.onData((data) => {
    output += data;
    emitter.emit("change");
  });
  terminal.onExit(({ exitCode }) => {
    isRunning = false;
    emitter.emit("change");
    exit.resolve(exitCode);
  });
  onTestFinished(async () => {
    if (isRunning) terminal.kill();
    await exit.promise;
  });
  const getOutput = () => stripVTControlCharacters(output);

  return {
    getOutput,
    exitCode: exit.promise,
    sendKeys: (keys) => terminal.write(keys),
    /** Waits until the output contains `text`, and returns the whole output. */
    async waitForText(text) {
      while (!getOutput().includes(text)) {
        if (!isRunning) throw new Error(`The script exited before printing "${text}":\n${getOutput()}`);
        await once(emitter, "change");
      }
      return getOutput();
    },
  };
}
