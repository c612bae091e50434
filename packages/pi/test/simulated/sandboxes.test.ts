import { describe, expect, it } from "vitest";
import {
  advanceTime,
  advanceUntilSettled,
  exitPi,
  getPose,
  getShownReactions,
  listLeaders,
  runSlashCommand,
  runTool,
  startBusySession,
  startSession,
} from "./helpers.ts";

describe("a sandbox", () => {
  it.each([{ isReadOnly: true }, { pidNamespace: "pid:[2]" }])(
    "with %j leaves a question on the pet",
    async (options) => {
      (await startBusySession()).openDialog();
      const pi = await startBusySession({ mode: "print", ...options });
      expect(await runSlashCommand(pi, "status")).not.toContain("acts alone");
      pi.finishRun();
      await advanceUntilSettled(exitPi(pi));
      await advanceTime(10_000);
      expect([getShownReactions(), getPose()]).toEqual([[], "waiting"]);
    },
  );

  it("that is read-only and started first joins the next leader", async () => {
    const sandboxed = await startBusySession({ isReadOnly: true });
    (await startBusySession()).openDialog();
    await advanceTime();
    await runTool(sandboxed, "edit");
    await advanceTime(5000);
    expect(getPose()).toBe("waiting");
    expect(await runSlashCommand(sandboxed, "status")).not.toContain("acts alone");
  });

  it.each([0, 5])("whose leader cannot reach the app loses to a follower with %s ms of latency", async (latencyMs) => {
    await startSession({ isNetworkIsolated: true });
    const follower = await startBusySession();
    follower.process.latencyMs = latencyMs;
    await advanceTime(5000);
    expect([getPose(), listLeaders()[0].pid]).toEqual(["thinking", follower.process.pid]);
  });
});

it("a process that acted alone keeps the outcome that makes it join a leader", async () => {
  const sandboxed = await startBusySession({ isReadOnly: true });
  await startSession();
  sandboxed.finishRun();
  await advanceTime(1000);
  expect(getShownReactions()).toEqual(["success"]);
});
