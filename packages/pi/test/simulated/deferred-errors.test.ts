import { describe, expect, it } from "vitest";
import {
  advanceTime,
  advanceUntilSettled,
  clearRequestHistory,
  exitPi,
  getShownReactions,
  runSlashCommand,
  startBusySession,
  startRun,
} from "./helpers.ts";

describe("a run that fails while another session waits", () => {
  async function failDuringQuestion() {
    const [waiting, failing] = [await startBusySession(), await startBusySession()];
    const closeDialog = waiting.openDialog();
    await advanceTime();
    failing.finishRun("error");
    await advanceTime(60_000);
    expect(getShownReactions()).toEqual(["waiting"]);
    clearRequestHistory();
    return { waiting, failing, closeDialog };
  }

  it.each([
    ["stays open", () => {}],
    ["has exited", (pi) => advanceUntilSettled(exitPi(pi))],
  ])("shows error after the answer, if its session %s", async (_name, action) => {
    const { failing, closeDialog } = await failDuringQuestion();
    await action(failing);
    closeDialog();
    await advanceTime(3000);
    expect(getShownReactions()).toEqual(["error", "thinking"]);
  });

  it("shows error when the waiting leader is killed", async () => {
    (await failDuringQuestion()).waiting.process.kill();
    await advanceTime(3000);
    expect(getShownReactions()).toEqual(["error"]);
  });

  it("shows no error if its session is prompted again first", async () => {
    const { failing, closeDialog } = await failDuringQuestion();
    await startRun(failing);
    closeDialog();
    await advanceTime(3000);
    expect(getShownReactions()).toEqual(["thinking"]);
  });
});

describe("a deferred error", () => {
  async function deferError() {
    const closeDialog = (await startBusySession()).openDialog();
    const failed = await startBusySession();
    failed.finishRun("error");
    await advanceTime();
    return { failed, closeDialog };
  }

  it("survives a dialog in its session that starts no run", async () => {
    const { failed, closeDialog } = await deferError();
    const closeOwnDialog = failed.openDialog("select");
    await advanceTime(3000);
    closeOwnDialog();
    await advanceTime(1000);
    closeDialog();
    await advanceTime();
    expect(getShownReactions().at(-1)).toBe("error");
  });

  it("is dropped by /openpets off in its session", async () => {
    const { failed, closeDialog } = await deferError();
    await runSlashCommand(failed, "off");
    closeDialog();
    await advanceTime(5000);
    expect(getShownReactions()).not.toContain("error");
  });
});
