import { describe, expect, it } from "vitest";
import { formatDuration } from "../../src/commands/sessions.ts";
import {
  advanceTime,
  advanceUntilSettled,
  exitPi,
  runSlashCommand,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";
import { homeDirectory } from "./os/process.ts";
import { simulation } from "./simulation.ts";

const suspendedRow = "  not answering, perhaps suspended: a Pi whose process id is unknown";
const listRows = async (pi) => (await runSlashCommand(pi, "sessions")).split("\n").slice(1);

it("lists waiting sessions first, then busy and finished ones, whatever their reactions setting", async () => {
  const finished = await startBusySession({ cwd: "/srv/done", saved: { reactions: "off" } });
  const failed = await startBusySession({ cwd: "/srv/failed" });
  const busy = await startBusySession({ cwd: "/srv/busy", saved: { reactions: "quiet" } });
  const waiting = await startBusySession({
    cwd: `${homeDirectory}/shop`,
    sessionName: "Fix the cart",
    env: { TMUX_PANE: "%3" },
  });
  const laterWaiting = await startBusySession({ cwd: "/srv/later" });
  busy.startTool("bash", "npm test");
  finished.finishRun();
  waiting.openDialog();
  await advanceTime(150_000);
  laterWaiting.openDialog();
  failed.finishRun("error");
  await advanceTime(20_500);

  expect(await listRows(await startSession({ cwd: "/srv/own" }))).toEqual([
    '  waiting for you for 2 min: ~/shop, "Fix the cart", tmux pane %3',
    "  waiting for you for 20 s: /srv/later",
    "  busy (testing) for 2 min: /srv/busy",
    "  idle for 0 s: /srv/own, this session",
    "  failed (error) 20 s ago: /srv/failed",
    "  finished (success) 2 min ago: /srv/done",
  ]);
});

it("from a shell, lists the open windows and not itself", async () => {
  expect(await runSlashCommand(await startSession({ mode: "print" }), "sessions")).toBe("No session is open.");
  await startSession({ cwd: "/srv/window" });
  expect(await listRows(await startSession({ mode: "print" }))).toEqual(["  idle for 0 s: /srv/window"]);
});

it("lists a suspended session by its process id, and a session of another desktop", async () => {
  const pi = await startSession({ cwd: "/srv/own" });
  const suspended = await startSession();
  await startSession({ cwd: "/srv/elsewhere", env: { OPENPETS_DISCOVERY_FILE: "/srv/ipc.json" } });
  suspended.process.suspend();
  expect(await listRows(pi)).toEqual([
    "  idle for 0 s: /srv/elsewhere",
    "  idle for 0 s: /srv/own, this session",
    `  not answering, perhaps suspended: process ${suspended.process.pid}`,
  ]);
});

it("shows a directory and a name as text, and gives them to neither the app nor doctor", async () => {
  await startSession({
    cwd: "/srv/\u001b[2Jca\nnary",
    sessionName: "\u001b]0;x\u0007can\u202eary\r",
    env: { TMUX_PANE: "%1\u001b[A" },
  });
  const pi = await startSession({ mode: "print" });
  expect(await listRows(pi)).toEqual(['  idle for 0 s: /srv/canary, "canary", tmux pane %1']);
  expect(await runSlashCommand(pi, "doctor")).not.toMatch(/srv|ary/);
  expect(JSON.stringify(simulation.desktop.requests)).not.toMatch(/srv|ary/);
});

it("status has a line only while another session waits", async () => {
  const [pi, other] = [await startBusySession(), await startBusySession()];
  const closeDialog = other.openDialog();
  await advanceTime();
  expect(await runSlashCommand(pi, "status")).toContain("Another session is waiting for you");
  expect(await runSlashCommand(other, "status")).not.toContain("waiting");
  closeDialog();
  await advanceTime();
  expect(await runSlashCommand(pi, "status")).not.toContain("waiting");
});

it.each([
  [-1, "0 s"],
  [59_999, "59 s"],
  [60_000, "1 min"],
  [3_599_999, "59 min"],
  [93_900_000, "26 h 5 min"],
])("a duration of %d ms reads %s", (durationMs, expected) => {
  expect(formatDuration(durationMs)).toBe(expected);
});

it("a dialog outside a run leaves the last outcome", async () => {
  const pi = await startBusySession({ cwd: "/srv/own" });
  pi.finishRun("error");
  await advanceTime(60_000);
  const closeDialog = pi.openDialog();
  await advanceTime(3000);
  closeDialog();
  await advanceTime(1000);
  expect(await listRows(pi)).toEqual(["  failed (error) 1 min ago: /srv/own, this session"]);
});

it("status also reports a waiting session whose reactions are off", async () => {
  (await startBusySession({ saved: { reactions: "off" } })).openDialog();
  expect(await runSlashCommand(await startSession(), "status")).toContain("Another session is waiting for you");
});

describe("a suspended leader that was replaced", () => {
  const ownRow = expect.stringContaining("this session");

  it.each([
    ["resumes", (pi) => pi.process.resume(), [ownRow, expect.stringContaining("/srv/first")]],
    ["is killed", (pi) => pi.process.kill(), [ownRow]],
  ])("is listed, also by later leaders, until it %s", async (_name, action, expectedRows) => {
    const suspended = await startSession({ cwd: "/srv/first" });
    suspended.process.suspend();
    const successor = await startSession({ mode: "print" });
    expect(await listRows(successor)).toEqual([suspendedRow]);
    await advanceUntilSettled(exitPi(successor));
    const pi = await startSession();
    expect(await listRows(pi)).toEqual([ownRow, suspendedRow]);
    action(suspended);
    await advanceTime(1000);
    expect(await listRows(pi)).toEqual(expectedRows);
  });
});

it("lists the suspended leader of another desktop", async () => {
  (await startSession({ env: { OPENPETS_DISCOVERY_FILE: "/srv/ipc.json" } })).process.suspend();
  expect(await listRows(await startSession({ mode: "print" }))).toEqual([suspendedRow]);
});

it("omits a session whose terminal has closed, unless it runs again", async () => {
  const pi = await startSession({ mode: "print" });
  const closing = await startBusySession({ cwd: "/srv/closing", title: "pi" });
  closing.openDialog();
  await advanceTime();
  // Pi's own handler, which exits 5 s later.
  closing.process.events.on("SIGHUP", () => {});
  closing.process.kill("SIGHUP");
  await advanceTime(500);
  expect(await listRows(pi)).toEqual([]);
  (await startRun(closing)).finishRun();
  await advanceTime(500);
  expect(await listRows(pi)).toEqual(["  finished (success) 0 s ago: /srv/closing"]);
});
