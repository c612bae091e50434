// Command output that depends on the settings file, tested with the whole extension, a real file and a real socket.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { FakeDesktop } from "@open-pets/fakes/desktop";
import { createFakePi } from "@open-pets/fakes/pi";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import openPets from "../src/extension.ts";
import { createHome } from "./settings-fixture.ts";

vi.setConfig({ testTimeout: 30_000 });

/** Opens a session with fresh process state. Returns a function that runs a command and returns its output. */
function openSession(options) {
  delete globalThis[Symbol.for("@open-pets/pi/process")];
  const pi = createFakePi({ factories: [openPets], ...options });
  onTestFinished(() => pi.shutdown());
  return async (input) => {
    using _stderrSpy = vi.spyOn(console, "error").mockImplementation((text) => pi.notifications.push(text));
    await pi.runCommand(input);
    return pi.notifications.at(-1);
  };
}

/** Opens a session in `~/shop/web`, with its own home directory and fake desktop. */
async function setupSession(content, env = {}) {
  const { home, file } = await createHome(content);
  const desktop = await FakeDesktop.create(() => {});
  await desktop.start();
  for (const name of Object.keys(process.env)) if (name.startsWith("OPENPETS_")) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ ...env, OPENPETS_DISCOVERY_FILE: desktop.discoveryFile }))
    vi.stubEnv(name, value);
  onTestFinished(() => desktop[Symbol.asyncDispose]());
  const directory = join(home, "shop", "web");
  const runCommand = openSession({ cwd: directory });
  return {
    runCommand,
    desktop,
    file,
    directory,
    readSaved: () => readFile(file, "utf8").then(JSON.parse, () => undefined),
  };
}

describe("/openpets set", () => {
  test.each([
    ["  SET   Reactions  QUIET ", { reactions: "quiet" }],
    ["set reactions=off", { reactions: "off" }],
    ["set error-speech: yes", { errorSpeech: "on" }],
    ['set pet "Snow Owl"', { pet: "snow-owl" }],
    ["set pet snow_owl", { pet: "snow-owl" }],
    ["set pet Pool", { pet: "pool" }],
    ['set LABEL "My  Shop"', { label: "My Shop" }],
    ["set label None", { label: "none" }],
    ["set min-run-seconds 1:30", { minRunSeconds: 90 }],
  ])("%j saves %j", async (input, expected) => {
    const { runCommand, readSaved } = await setupSession();
    expect(await runCommand(input)).toMatch(/^Saved for every Pi/);
    expect(await readSaved()).toEqual(expected);
  });

  test.each(["set pet Fox --project", "set --PROJECT pet fox", "set pet fox \u2014project"])(
    "%j saves for the project directory, and leases the pet",
    async (input) => {
      const { runCommand, readSaved, directory, desktop } = await setupSession();
      expect(await runCommand(input)).toMatch(/^Saved for this directory/);
      expect(await readSaved()).toEqual({ projects: { [directory]: { pet: "fox" } } });
      await expect.poll(() => desktop.app.windows, { timeout: 20_000 }).toEqual(["fox"]);
    },
  );

  test.each([
    ["set hunter2 on", "reactions, pet, errorSpeech"],
    ["set reactions hunter2", "all, quiet, off, reset"],
    ["set pet fox --hunter2", "--project"],
    ["set pet hunter2", "Biscuit, Fox, Snow Owl, Otter."],
    ["set pet Crab", "broken"],
    ["set minRunSeconds hunter2", "20, 90s or 2m"],
    ["set label token hunter2", "looks like a secret"],
    [`set label ${"hunter2 ".repeat(6)}`, "Shorten it to 40 characters"],
    ["set reactions", "reactions: all (from the default)"],
  ])("%j saves nothing, and lists the valid choices without echoing the input", async (input, expected) => {
    const { runCommand, readSaved } = await setupSession();
    const output = await runCommand(input);
    expect(output).toContain(expected);
    expect(output).not.toContain("hunter2");
    expect(await readSaved()).toBeUndefined();
  });

  test("saves a pet while the app is not running, and reports it as unverified", async () => {
    const { runCommand, readSaved, desktop } = await setupSession();
    await desktop.quit();
    expect(await runCommand("set pet Snow Owl")).toContain("could not be asked");
    expect(await readSaved()).toEqual({ pet: "snow owl" });
  });

  test("reports the source that overrides the saved value", async () => {
    const { runCommand } = await setupSession(
      { projects: { "~/shop": { reactions: "off" } } },
      { OPENPETS_PI_ERROR_SPEECH: "1" },
    );
    expect(await runCommand("set reactions quiet")).toMatch(/reactions: off \(.* for ~\/shop\)\n.*add --project/);
    expect(await runCommand("set errorSpeech off")).toMatch(
      /errorSpeech: on \(from OPENPETS_PI_ERROR_SPEECH\)\nThat wins/,
    );
    expect(await runCommand("set reactions all --project")).not.toContain("wins");
  });

  test("does not report an ancestor directory's value as removed", async () => {
    const { runCommand } = await setupSession({ errorSpeech: "on", projects: { "~/shop": { reactions: "off" } } });
    expect(await runCommand("set reactions reset --project")).toMatch(/^Nothing was removed.*\nreactions: off/);
    expect(await runCommand("set errorSpeech reset")).toBe(
      "The setting is removed.\nerrorSpeech: off (from the default)",
    );
  });

  test("clears the override of /openpets off", async () => {
    const { runCommand } = await setupSession();
    await runCommand("off");
    expect(await runCommand("set reactions quiet")).toContain("reactions: quiet (from your settings)");
  });

  test("keeps the override of /openpets off if there is nothing to reset", async () => {
    const { runCommand } = await setupSession();
    await runCommand("off");
    expect(await runCommand("set reactions reset --project")).toMatch(/^Nothing was removed.*\nreactions: off/);
  });

  test("reports a broken file instead of the default value", async () => {
    const { runCommand, file } = await setupSession('{\n"reactions": off}');
    const output = await runCommand("set reactions");
    expect(output).toContain(`${file}: it is not valid JSON, at line 2`);
    expect(output).toContain("reactions: off (from a broken settings file)");
  });

  test("shows the label, which doctor omits", async () => {
    const { runCommand } = await setupSession();
    expect(await runCommand("set label Bazaar")).toMatch(/\nlabel: Bazaar \(from your settings\)$/);
    const report = await runCommand("doctor");
    expect(report).toContain("label: set (from your settings)");
    expect(report).not.toContain("Bazaar");
  });

  test("reports an unwritable path", async () => {
    const { runCommand, file } = await setupSession("{}");
    vi.stubEnv("PI_CODING_AGENT_DIR", join(file, "below-a-file"));
    expect(await runCommand("set reactions off")).toMatch(
      /^Not saved: the settings file cannot be written.*below-a-file/,
    );
  });

  test("reports a path that is not a regular file", async () => {
    const { runCommand, file } = await setupSession();
    await mkdir(file);
    expect(await runCommand("set reactions off")).toContain(`${file}: it is not a regular file`);
  });
});

describe("a mistyped command", () => {
  test.each([
    ["quiet", "set reactions quiet"],
    ["QUITE --project", "set reactions quiet --project"],
    ["stauts", "status"],
    ["doc", "doctor"],
    ["mute", "off"],
    ["of", "off or /openpets on"],
    ["pool", "set pet pool"],
    ["reactions=off", "set reactions off"],
    ["reactions", "set reactions <all|quiet|off>"],
    ["label hunter2", "set label <text>"],
    ["pet hunter2", "set pet <pet>"],
    ["pets hunter2", "set pet <pet>"],
    ["minrunseconds 2m", "set minRunSeconds 120"],
    ["sya hunter2", "say <message>"],
    ["ste reactions quiet", "set reactions quiet"],
    ["waving", "react waving"],
    ["react wavign", "react waving"],
    ["off --project", "set reactions off --project"],
    ["set quiet", "set reactions quiet"],
    ["set off", "set reactions off or /openpets set errorSpeech off"],
    ["set reaction quite --project", "set reactions quiet --project"],
    ["set reactions quite", "set reactions quiet"],
    ["set speech on", "set errorSpeech on"],
    ["set lable hunter2", "set label <text>"],
    ["set pet fxo", "set pet fox"],
    ["set pet defualt", "set pet default"],
  ])("%j suggests %j, and changes nothing", async (input, expected) => {
    const { runCommand, readSaved, desktop } = await setupSession();
    const output = await runCommand(input);
    expect(output.split("\n").slice(1)).toEqual([`Did you mean: /openpets ${expected}`]);
    expect(output).not.toContain("hunter2");
    expect(await readSaved()).toBeUndefined();
    expect(desktop.app.shown).toEqual([]);
  });

  test("that resembles nothing gives the help", async () => {
    const { runCommand } = await setupSession();
    expect(await runCommand("hunter2")).toBe(`Unknown subcommand. Use one of these:\n${await runCommand("help")}`);
  });
});

test("an open session keeps its last valid values, and follows the repaired file", async () => {
  const { runCommand, file } = await setupSession({ reactions: "quiet" });
  await runCommand("status");
  await writeFile(file, '{"reactions": "all"');
  expect(await runCommand("status")).toMatch(/reactions are quiet.*keeps the values that it last read/s);
  await writeFile(file, "{}");
  expect(await runCommand("status")).toMatch(/reactions are on[^\n]*$/);
});

test("status reports each invalid entry sanitized, and doctor omits the file's content", async () => {
  const invalidSettings = {
    "re\u001b[2Jaction": "off",
    errorSpeech: "hunter2",
    projects: { shop: { pet: "fox" }, "~/shop/*": {}, "~/shop-deleted": {}, "~/shop-two": "fox" },
  };
  const { runCommand, file } = await setupSession(invalidSettings, { OPENPETS_PI: "loud" });
  const status = await runCommand("status");
  for (const expectedText of [
    'Check "reaction"',
    'Fix "shop"',
    'pattern, so its settings are ignored. Fix "~/shop/*"',
    'remove "~/shop-deleted"',
    'Fix "~/shop-two"',
    "Fix OPENPETS_PI in",
    `${file}: use one of off, on`,
  ])
    expect(status).toContain(expectedText);
  const report = await runCommand("doctor");
  expect(report).toMatch(/unknown key\n.*not a full path/);
  expect(report).not.toMatch(/hunter2|loud|shop|openpets\.json/);
});

test("non-interactive doctor reports an open session's different pet or discovery file", async () => {
  const { runCommand, directory, file } = await setupSession();
  await runCommand("set pet fox --project");
  const getInteractiveSessionRow = async (cwd) =>
    /^.*, tui, (.*)$/m.exec(await openSession({ mode: "print", cwd })("doctor"))?.[1];
  await expect
    .poll(() => getInteractiveSessionRow(directory), { timeout: 20_000 })
    .toBe("reactions all (from the default), at rest");
  expect(await getInteractiveSessionRow(dirname(directory))).toMatch(/on another pet$/);
  vi.stubEnv("OPENPETS_DISCOVERY_FILE", `${file}.missing`);
  expect(await getInteractiveSessionRow(directory)).toMatch(/on another desktop$/);
});
