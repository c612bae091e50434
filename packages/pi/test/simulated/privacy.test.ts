import { restrictFields } from "@open-pets/fakes/pi";
import { expect, it } from "vitest";
import { errorPhrases } from "../../src/speech/phrases.ts";
import { advanceTime, getShownReactions, loadPi, runSlashCommand, runTool, startBusySession } from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { cacheDirectory, simulation } from "./simulation.ts";

const canary = "canary";

async function runWithCanaries(saved = undefined) {
  const pi = await startBusySession({ cwd: `/${canary}`, saved });
  pi.startTool(`${canary}_tool`, { id: canary })(true);
  await runTool(pi, "bash", { command: `curl https://${canary}.test/?key=${canary} > /home/${canary}`, fails: true });
  pi.finishRun(canary);
  await advanceTime(2000);
  return pi;
}

it("subscribes to exactly 16 events, none of which is a content event", () => {
  expect([...loadPi().handlers.keys()].sort()).toEqual([
    "agent_end",
    "agent_settled",
    "agent_start",
    "session_before_compact",
    "session_before_tree",
    "session_compact",
    "session_compact_failed",
    "session_shutdown",
    "session_start",
    "session_tree",
    "tool_execution_end",
    "tool_execution_start",
    "tool_execution_update",
    "turn_start",
    "ui_prompt_end",
    "ui_prompt_start",
  ]);
});

it("reads only the command and timeout of a shell tool, and no argument of other tools", async () => {
  const pi = await startBusySession();
  pi.emitEvent("tool_execution_start", {
    toolCallId: "1",
    toolName: "edit",
    parentToolCallId: undefined,
    args: restrictFields({}),
  });
  pi.emitEvent("tool_execution_start", {
    toolCallId: "2",
    toolName: "bash",
    parentToolCallId: undefined,
    args: restrictFields({ command: "npm test", timeout: 60 }),
  });
  await advanceTime();
  expect(getShownReactions()).toEqual(["thinking", "testing"]);
});

it("sends no pet.say by default", async () => {
  await runWithCanaries();
  expect(new Set(simulation.desktop.requests.map(({ method }) => method))).toEqual(new Set(["pet.react"]));
  expect(JSON.stringify(simulation.desktop.requests)).not.toContain(canary);
});

it("with error speech on, says a fixed phrase for a tool error at most once in 20 s", async () => {
  process.env.OPENPETS_PI_ERROR_SPEECH = "1";
  const getSayRequests = () => simulation.desktop.requests.filter(({ method }) => method === "pet.say");
  const pi = await runWithCanaries();
  pi.sendPrompt();
  await advanceTime(17_000);
  await runTool(pi, "read", { fails: true });
  expect(getSayRequests()).toHaveLength(1);
  await advanceTime(2000);
  await runTool(pi, "read", { fails: true });
  expect(getSayRequests()).toMatchObject(Array(2).fill({ message: expect.toBeOneOf(errorPhrases), reaction: "error" }));
});

it("logs event names, decisions and error codes for doctor, and no payload", async () => {
  simulation.desktop.queuedBehaviors = [0, "garbage"];
  const pi = await runWithCanaries({ errorSpeech: canary });
  await runSlashCommand(pi, `say ${canary}`);
  pi.process.saveSettings({ errorSpeech: canary, pet: `/home/${canary}` });
  const report = await runSlashCommand(pi, "doctor");
  expect(report).toMatch(
    /pet.react thinking invalid_response\n.*tool_end running failed\n.*pet.react error accepted\n/s,
  );
  expect(report).not.toMatch(/canary|someone|\/home/);
  expect(report).not.toContain(simulation.desktop.app.token);
});

it("writes no payload, setting text or token to the coordinator's socket or directory", async () => {
  await startBusySession();
  await runSlashCommand(await runWithCanaries({ pet: canary }), "doctor");
  const fileTexts = disk.listNames(cacheDirectory).map((name) => name + disk.readFile(`${cacheDirectory}/${name}`));
  const text = [...network.unixWrites, ...fileTexts].join();
  expect(text).toContain('"reaction":"error"');
  expect(text).not.toMatch(/canary|someone|\/home/);
  expect(text).not.toContain(simulation.desktop.app.token);
});
