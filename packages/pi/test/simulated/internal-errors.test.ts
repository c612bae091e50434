import { restrictFields } from "@open-pets/fakes/pi";
import { expect, it, vi } from "vitest";
import { advanceTime, runSlashCommand, startBusySession, startSession } from "./helpers.ts";

function throwError() {
  throw new Error("canary at /home/someone/project");
}

async function expectLoggedError(pi, component) {
  await advanceTime();
  const report = await runSlashCommand(pi, "doctor");
  expect(report).toMatch(new RegExp(`Z internal_error ${component}$`, "m"));
  expect(report).not.toMatch(/canary|someone|forbidden/);
}

it("logs an error thrown while processing an event", async () => {
  const pi = await startBusySession();
  // Reading `args.command` throws.
  pi.emitEvent("tool_execution_start", {
    toolCallId: "1",
    toolName: "bash",
    parentToolCallId: undefined,
    args: restrictFields({}),
  });
  await expectLoggedError(pi, "events");
});

it.each([
  ["dispatcher", "../../src/coordinator/reconciler.ts", "planUpdate"],
  ["dispatcher", "../../src/desktop/lease.ts", "acquireLease"],
  ["election", "../../src/coordinator/leadership.ts", "createLeadership"],
  ["session", "../../src/session/session.ts", "openSession"],
])("logs an error in the %s, thrown by %s: %s", async (component, path, functionName) => {
  vi.spyOn(await import(path), functionName).mockImplementationOnce(throwError);
  await expectLoggedError(await startSession({ saved: { pet: "fox" } }), component);
});

it("logs an error thrown while opening a later session of the process", async () => {
  const { process: inside } = await startSession();
  vi.spyOn(await import("../../src/session/session.ts"), "openSession").mockImplementationOnce(throwError);
  await expectLoggedError(await startSession({ inside }), "session");
});

it.each([
  ["1", true],
  ["", false],
])("with OPENPETS_PI_DEBUG=%j, prints the log on stderr and says so in doctor: %s", async (value, isEnabled) => {
  const pi = await startBusySession({ env: { OPENPETS_PI_DEBUG: value } });
  expect(pi.process.stderr.some((line) => line.endsWith("pet.react thinking accepted"))).toBe(isEnabled);
  expect((await runSlashCommand(pi, "doctor")).includes("OPENPETS_PI_DEBUG is set")).toBe(isEnabled);
});

it("logs an error thrown in a timer's callback", async () => {
  const pi = await startSession();
  pi.sendPrompt();
  pi.finishRun();
  await advanceTime();
  vi.spyOn(await import("../../src/state/throttle.ts"), "updateDisplayState").mockImplementationOnce(throwError);
  await advanceTime(300);
  await expectLoggedError(pi, "callback");
});
