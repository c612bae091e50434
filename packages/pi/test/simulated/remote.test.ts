import { beforeEach, describe, expect, it } from "vitest";
import {
  advancePastOutcomeDelay,
  advanceTime,
  advanceUntilSettled,
  exitPi,
  getPose,
  getShownReactions,
  getTimerCount,
  listLeaders,
  runSlashCommand,
  runTool,
  startBusySession,
  startRun,
  startSession,
} from "./helpers.ts";
import { disk } from "./os/disk.ts";
import { network } from "./os/network.ts";
import { cacheDirectory, simulation } from "./simulation.ts";

const usePairedClient = (scopes = undefined) => Object.assign(process.env, simulation.desktop.pairRemoteClient(scopes));

/** Changes the tool every 700 ms. */
async function runTools(sessions, durationMs) {
  for (let index = 0; index < durationMs / 700; index++) {
    for (const pi of sessions) await runTool(pi, ["read", "edit", "bash"][index % 3], { command: "ls" });
    await advanceTime(700);
  }
}

it("sends everything to the remote service, and reads no discovery file", async () => {
  const { OPENPETS_REMOTE_ENDPOINT } = usePairedClient();
  const pi = await startBusySession({ saved: { pet: "fox" } });
  expect(await runSlashCommand(pi, "status")).toMatch(/on a remote desktop.*\n.*only its default pet/);
  expect(await runSlashCommand(pi, "pets")).toContain("does not list its pets");
  expect(simulation.desktop.requests.map(({ method }) => method)).toEqual(["pet.react", "status"]);
  expect(new Set(network.connectionAttempts)).toEqual(new Set([OPENPETS_REMOTE_ENDPOINT.replace("tcp://", "")]));
  expect([getPose(), disk.listOperations(simulation.desktop.discoveryPath)]).toEqual(["thinking", []]);
});

it.each([
  ["OPENPETS_REMOTE_ENDPOINT", ""],
  ["OPENPETS_REMOTE_ENDPOINT", "tcp://localhost:4000"],
  ["OPENPETS_REMOTE_TOKEN", ""],
  ["OPENPETS_REMOTE_TOKEN", "short"],
  ["OPENPETS_REMOTE_CLIENT_ID", "two words"],
])("with %s=%j connects to nothing, and status names the variable", async (name, value) => {
  usePairedClient();
  const pi = await startBusySession({ env: { [name]: value } });
  await advanceTime(5000);
  expect(await runSlashCommand(pi, "status")).toContain(`Nothing is sent, because ${name}`);
  expect(network.connectionAttempts).toEqual([]);
});

it("status explains a revoked token, a missing scope and a service that is off", async () => {
  usePairedClient(["status", "react"]);
  const pi = await startSession();
  expect(await runSlashCommand(pi, "say Hello")).toContain("lacks its scope");
  expect(await runSlashCommand(pi, "status")).toContain("Pair a client that has: say");
  simulation.desktop.app.remote.clients = [];
  expect(await runSlashCommand(pi, "status")).toContain("refused the remote token");
  simulation.desktop.stopListening();
  expect(await runSlashCommand(pi, "status")).toContain("nothing answers at OPENPETS_REMOTE_ENDPOINT");
});

it.each([
  [{ paused: true }, "is paused"],
  [{ visible: false }, "is hidden"],
  [{ speechBubblesEnabled: false }, "bubbles are switched off"],
])("/openpets test explains why nothing was shown with %j", async (appSettings, expected) => {
  usePairedClient();
  Object.assign(simulation.desktop.app, appSettings);
  expect(await runSlashCommand(await startSession(), "test")).toContain(expected);
});

it("shows a tool's error without speech if the client lacks the say scope", async () => {
  usePairedClient(["status", "react"]);
  await runTool(await startBusySession({ saved: { errorSpeech: "on" } }), "read", { fails: true });
  await advanceTime(1400);
  expect(getShownReactions().at(-1)).toBe("error");
});

it.each([
  ["a revoked token", () => simulation.desktop.app.remote.clients.pop()],
  ["a service that is off", () => simulation.desktop.stopListening()],
])("runs no timer after a run that never reached the pet, because of %s", async (_name, arrange) => {
  usePairedClient();
  arrange();
  (await startBusySession()).finishRun();
  await advanceTime(11_000);
  expect(getTimerCount()).toBe(0);
});

it("keeps the token out of the log, doctor, the coordinator's socket and file names", async () => {
  const { OPENPETS_REMOTE_TOKEN } = usePairedClient();
  const options = { env: { OPENPETS_PI_DEBUG: "1", OPENPETS_PI_LOG: "/pi.log" } };
  const sessions = [await startBusySession(options), await startBusySession(options)];
  const texts = [await runSlashCommand(sessions[1], "doctor"), disk.readFile("/pi.log"), ...sessions[0].process.stderr];
  const text = [...texts, ...network.unixWrites, ...disk.listNames(cacheDirectory)].join();
  expect(text).toContain("pet.react thinking accepted");
  expect(text).not.toContain(OPENPETS_REMOTE_TOKEN);
});

describe("the rate limit", () => {
  beforeEach(() => void usePairedClient());

  it.each([1, 3])("leaves room for each question and outcome of %s busy sessions", async (sessionCount) => {
    const sessions = [];
    for (let count = 0; count < sessionCount; count++) sessions.push(await startBusySession());
    for (let round = 0; round < 4; round++) {
      const pi = sessions[round % sessionCount];
      await runTools(sessions, 50_000);
      const closeDialog = pi.openDialog();
      await advanceTime();
      expect(getPose()).toBe("waiting");
      closeDialog();
      await runTools(sessions, 3000);
      expect(getPose()).not.toBe("waiting");
      pi.finishRun();
      await advancePastOutcomeDelay();
      expect(getShownReactions().at(-1)).toBe("success");
      await startRun(pi);
    }
    expect(simulation.desktop.errorCodes).toEqual([]);
  });

  it.each([
    ["is killed", (pi) => pi.process.kill()],
    ["exits", (pi) => advanceUntilSettled(exitPi(pi))],
    ["is suspended", (pi) => pi.process.suspend()],
  ])("holds when each leader in turn %s", async (_name, stopLeader) => {
    let sessions = [];
    for (let count = 0; count < 5; count++) sessions.push(await startBusySession());
    while (sessions.length > 1) {
      await runTools(sessions, 14_000);
      const leader = sessions.find(({ process }) => listLeaders().includes(process));
      sessions = sessions.filter((pi) => pi !== leader);
      await stopLeader(leader);
    }
    sessions[0].openDialog();
    await advanceTime(4000);
    expect([getPose(), simulation.desktop.errorCodes]).toEqual(["waiting", []]);
  });

  it("holds across short runs of pi -p that never overlap", async () => {
    for (let run = 0; run < 40; run++) {
      const pi = await startBusySession({ mode: "print" });
      await advanceTime(1000);
      pi.finishRun();
      await advanceUntilSettled(exitPi(pi));
      expect(getPose()).toBe("idle");
    }
    expect(simulation.desktop.errorCodes).toEqual([]);
  });

  it("that another program has used up causes a backoff, after which the current state is sent", async () => {
    const pi = await startSession();
    for (let count = 0; count < 30; count++) simulation.desktop.app.remote.admitConnection();
    await runTools([await startRun(pi)], 30_000);
    pi.openDialog();
    await advanceTime(40_000);
    expect(getShownReactions()).toEqual(["waiting"]);
    expect(simulation.desktop.errorCodes.length).toBeLessThanOrEqual(7);
  });
});
