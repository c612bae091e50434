import { describe, expect, it } from "vitest";
import { subcommands } from "../../src/commands/subcommands.ts";
import { reactions } from "../../src/reactions.ts";
import {
  advanceTime,
  advanceUntilSettled,
  getShownReactions,
  runSlashCommand,
  startBusySession,
  startSession,
} from "./helpers.ts";
import { simulation } from "./simulation.ts";

describe("/openpets", () => {
  it.each(["", "  ", "help", " HELP ", "dance"])("lists the subcommands for %j", async (input) => {
    const output = await runSlashCommand(await startSession(), input);
    for (const { name } of subcommands) expect(output).toContain(`/openpets ${name}`);
    expect(simulation.desktop.requests).toEqual([]);
  });

  it.each(reactions.map(({ name }) => name))("shows the reaction %s, in any case and spacing", async (name) => {
    expect(await runSlashCommand(await startSession(), `\tReact\u00a0  ${name.toUpperCase()} \r\n`)).toContain("shown");
    expect(getShownReactions()).toEqual([name]);
  });

  it.each(["react", "react dance", "react idle now"])("lists the reactions for %j", async (input) => {
    const output = await runSlashCommand(await startSession(), input);
    for (const { name } of reactions) expect(output).toContain(name);
    expect(simulation.desktop.requests).toEqual([]);
  });

  it("rejects an argument for a subcommand that takes none", async () => {
    expect(await runSlashCommand(await startBusySession(), "off for a minute")).toContain("on its own");
    expect(getShownReactions()).toEqual(["thinking"]);
  });

  it("sends one request for test, and sends the argument of say unchanged", async () => {
    const pi = await startSession();
    await runSlashCommand(pi, "test");
    await runSlashCommand(pi, "SAY   Ça marche,  猫! ");
    expect(simulation.desktop.requests).toMatchObject([
      { method: "pet.say", message: "Hello from Pi!", reaction: "waving" },
      { method: "pet.say", message: "Ça marche,  猫!" },
    ]);
    expect(simulation.desktop.requests[1]).not.toHaveProperty("reaction");
  });

  it.each(["--help", "-h", "-help"])("treats %s as help", async (input) => {
    expect(await runSlashCommand(await startSession(), input)).toMatch(/^\/openpets status/);
  });

  it.each([
    ['say "Good morning"', { message: "Good morning" }],
    ["say 'Hi' ", { message: "Hi" }],
    [`say "It's done"`, { message: "It's done" }],
    ['say "Yes" or "no"', { message: '"Yes" or "no"' }],
    ['react "Waving"', { reaction: "waving" }],
  ])("strips only quotes that enclose the whole argument: %s", async (input, request) => {
    await runSlashCommand(await startSession(), input);
    expect(simulation.desktop.requests).toMatchObject([request]);
  });

  it("rejects a 15 MB message", async () => {
    expect(await runSlashCommand(await startSession(), `say "${"la ".repeat(5e6)}"`)).toContain("too long");
  });

  it("rejects unsafe speech, naming the rule without echoing the message", async () => {
    const output = await runSlashCommand(await startSession(), "say my password is hunter2");
    expect(output).toMatch(/not sent.*secret/);
    expect(output).not.toContain("hunter2");
    expect(simulation.desktop.requests).toEqual([]);
  });

  it("reports the app's status, with its strings sanitized", async () => {
    const pi = await startSession();
    const { app } = simulation.desktop;
    app.version = "3.5.0";
    app.defaultPet.displayName = "Bis\u001b[2J\u0007\u202e\ncuit";
    expect(await runSlashCommand(pi, "status")).toMatch(
      /^OpenPets is reachable: app version 3.5.0, pet Biscuit.\n[^\n]+ on\./,
    );
    Object.assign(app, { paused: true, visible: false });
    expect(await runSlashCommand(pi, "status")).toMatch(/paused.*\n.*hidden/);
  });

  it.each(["test", "react idle", "say Hello"])("reports a paused pet: %s", async (input) => {
    const pi = await startSession();
    simulation.desktop.app.paused = true;
    expect(await runSlashCommand(pi, input)).toContain("paused");
  });

  it.each(["status", "test", "react idle", "say Hello"])(
    "reports the failure cause without a path: %s",
    async (input) => {
      const pi = await startSession();
      for (const [behavior, expectedCause] of [
        ["hang", /not reachable.*no answer/],
        ["garbage", /not reachable.*no answer/],
        ["unavailable", /not reachable.*not running/],
      ]) {
        simulation.desktop.setBehavior(behavior);
        expect(await runSlashCommand(pi, input)).toMatch(expectedCause);
      }
      expect(pi.notifications.join()).not.toContain("someone");
    },
  );

  it("prints to stderr when Pi has no UI", async () => {
    const pi = await startSession({ mode: "print" });
    await advanceUntilSettled(pi.runCommand("test"));
    expect(pi.notifications).toEqual([]);
    expect(pi.process.stderr).toEqual([expect.stringContaining("shown")]);
  });
});

describe("a manual request", () => {
  it("keeps the run's reaction when it sends speech", async () => {
    await runSlashCommand(await startBusySession(), "say Hello");
    await advanceTime(10_000);
    expect(simulation.desktop.requests.slice(1)).toMatchObject([{ message: "Hello", reaction: "thinking" }]);
  });

  it("overrides the run's reaction for 4 s", async () => {
    await runSlashCommand(await startBusySession(), "react celebrating");
    await advanceTime(3900);
    expect(getShownReactions()).toEqual(["thinking", "celebrating"]);
    await advanceTime(200);
    expect(getShownReactions()).toEqual(["thinking", "celebrating", "thinking"]);
  });

  it("does not replace a later run's reaction", async () => {
    const pi = await startSession();
    await runSlashCommand(pi, "react thinking");
    await advanceTime(200_000);
    pi.sendPrompt();
    await advanceTime();
    expect(getShownReactions()).toEqual(["thinking", "thinking"]);
  });

  it("is sent even if unchanged, and a busy one is cleared at shutdown", async () => {
    const pi = await startBusySession();
    pi.finishRun("aborted");
    for (const input of ["react idle", "react working"]) await runSlashCommand(pi, input);
    await advanceUntilSettled(pi.shutdown());
    expect(getShownReactions()).toEqual(["thinking", "idle", "idle", "working", "idle"]);
  });
});
