import { expect, test } from "vitest";
import { createFakePi, type FakePi, type PiOptions } from "../src/pi.ts";

const createPiWithHandler = (type, handleEvent, options: Partial<PiOptions> = {}) =>
  createFakePi({ factories: [(pi) => pi.on(type, handleEvent)], ...options });

test.each([
  ["tool_execution_start", (event) => event.args.path, (pi: FakePi) => pi.startTool("read")],
  ["tool_execution_start", (event) => ({ ...event.args }), (pi: FakePi) => pi.startTool("bash", "ls")],
  ["tool_execution_end", (event) => event.result, (pi: FakePi) => pi.startTool("read")()],
  ["agent_end", (event) => event.messages[1].content, (pi: FakePi) => pi.finishRun()],
  ["ui_prompt_start", (event) => event.title, (pi: FakePi) => pi.openDialog()],
  ["session_before_compact", (event) => event.branchEntries, (pi: FakePi) => pi.startCompaction()],
  ["session_compact_failed", (event) => event.errorMessage, (pi: FakePi) => pi.startCompaction()("failed")],
  ["session_start", (_event, ctx) => ctx.sessionManager.getEntries, (pi: FakePi) => pi.startSession()],
])("a private field of %s throws, unless payloads are unguarded (%#)", (type, readField, trigger) => {
  expect(() => trigger(createPiWithHandler(type, readField))).toThrow("forbidden field");
  expect(() => trigger(createPiWithHandler(type, readField, { guardPayloads: false }))).not.toThrow();
});

test("a nested call has parentToolCallId, and a proxy call has args.tool", () => {
  const observed = [];
  const pi = createPiWithHandler("tool_execution_start", (event) => observed.push(event));
  const script = pi.startTool("codemode");
  pi.startTool("mcp", { tool: "run_tests", parent: script.id });
  expect(observed.map((event) => event.parentToolCallId)).toEqual([undefined, script.id]);
  expect(observed[1].args.tool).toBe("run_tests");
});

test("ctx is usable during shutdown, and throws after it", async () => {
  let capturedContext: object;
  const observed = [];
  const handleEvent = (event, ctx) => {
    capturedContext = ctx;
    observed.push(event.reason, ctx.mode, ctx.hasUI);
  };
  await createPiWithHandler("session_shutdown", handleEvent, { mode: "print" }).shutdown("new");
  expect(observed).toEqual(["new", "print", false]);
  expect(() => capturedContext.hasUI).toThrow();
});
