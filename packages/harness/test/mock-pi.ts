// A fake of Pi's RPC mode, whose first argument selects a fault.
import { createInterface } from "node:readline";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";

const behavior = process.argv[2];
if (behavior === "ignore-sigterm") process.on("SIGTERM", () => {});
console.log(JSON.stringify({ type: "ready", pid: process.pid }));

for await (const line of createInterface({ input: process.stdin })) {
  const { id } = JSON.parse(line);
  const response = JSON.stringify({ type: "response", id, success: true, data: "猫\u2028🎉" });
  if (behavior === "crash") throw new Error("simulated crash");
  if (behavior === "error-response")
    console.log(JSON.stringify({ type: "response", id, success: false, error: "busy" }));
  if (behavior === "invalid-lines") process.stdout.write(`{"type":\n42\n\n${response}\r\ntruncated`);
  if (behavior === "split-bytes") {
    for (const byte of Buffer.from(`${response}\n`)) {
      process.stdout.write(Buffer.of(byte));
      await yieldToEventLoop();
    }
  }
}
