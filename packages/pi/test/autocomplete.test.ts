import { describe, expect, test } from "vitest";
import { getArgumentCompletions } from "../src/commands/autocomplete.ts";
import { wrapAutocompleteProvider } from "../src/commands/autocomplete-provider.ts";
import { subcommands } from "../src/commands/subcommands.ts";
import { reactions } from "../src/reactions.ts";

const pets = [
  { id: "fox", displayName: "Fox" },
  { id: "owl-2", displayName: "Snow Owl" },
  { id: "crab", displayName: "Crab", broken: true },
  { id: "odd", displayName: "O\u001b[2J\u0007dd" },
];
const createSessionStub = (reply) => ({ query: async () => reply });
const session = createSessionStub({ result: { pets } });
const getCompletionValues = async (input, sessionStub = session) =>
  (await getArgumentCompletions(input, sessionStub))?.map(({ value }) => value) ?? null;

describe("argument completion", () => {
  test("offers every subcommand and every reaction", async () => {
    expect((await getCompletionValues("")).map((value) => value.trim())).toEqual(subcommands.map(({ name }) => name));
    expect(await getCompletionValues("react ")).toEqual(reactions.map(({ name }) => `react ${name}`));
  });

  test.each([
    ["  S", ["status", "sessions", "say ", "set "]],
    ["REACT   Wa", ["react waiting", "react waving"]],
    ["set ", ["set reactions ", "set pet ", "set errorSpeech ", "set label ", "set minRunSeconds "]],
    ["set label ", ["set label none", "set label reset"]],
    ["set errors", ["set errorSpeech "]],
    ["set reactions ", ["set reactions all", "set reactions quiet", "set reactions off", "set reactions reset"]],
    ["set error-speech o", ["set error-speech off", "set error-speech on"]],
    ["set pet ", ["fox", "owl-2", "odd", "default", "pool", "reset"].map((value) => `set pet ${value}`)],
    ["set pet Sn", ["set pet owl-2"]],
    ["set pet fox -", ["set pet fox --project"]],
    ["set --project reactions q", ["set --project reactions quiet"]],
  ])("completes %j", async (input, expected) => {
    expect(await getCompletionValues(input)).toEqual(expected);
  });

  // With a list open, Enter selects from it instead of submitting the command.
  test.each(["status", "set", "ON", "set reactions off", "set pet Fox", "set pet fox ", "set pet fox --project"])(
    "opens no list for %j, which is an exact match",
    async (input) => {
      expect(await getCompletionValues(input)).toBeNull();
    },
  );

  test.each(["x", "say ", "say re", "status ", "react idle ", "set colour ", "set pet cr", "set pet fox --project -"])(
    "offers nothing for %j",
    async (input) => {
      expect(await getCompletionValues(input)).toBeNull();
    },
  );

  test("labels a pet with its sanitized name", async () => {
    expect((await getArgumentCompletions("set pet o", session)).map(({ label }) => label)).toEqual(["Snow Owl", "Odd"]);
  });

  test.each([
    ["is not running", createSessionStub({ failure: "not_running" })],
    ["returns an invalid pet list", createSessionStub({ result: { pets: 7 } })],
  ])("offers the fixed values if the app %s", async (_, sessionStub) => {
    expect(await getCompletionValues("set pet ", sessionStub)).toEqual([
      "set pet default",
      "set pet pool",
      "set pet reset",
    ]);
  });
});

describe("the autocomplete provider wrapper", () => {
  // As in Pi's provider, `applyCompletion` depends on `this`.
  class Provider {
    #applied = "applied";
    getSuggestions = async (_lines, _row, _column, { force }) => (force ? "files" : "arguments");
    applyCompletion() {
      return this.#applied;
    }
  }
  const provider = wrapAutocompleteProvider(new Provider());

  test.each([
    ["/openpets set pet ", "arguments"],
    ["/openpets-other ", "files"],
    ["look at /openpets ", "files"],
  ])("after %j requests %s", async (line, expected) => {
    expect(provider.shouldTriggerFileCompletion([line], 0, line.length)).toBe(true);
    expect(await provider.getSuggestions([line], 0, line.length, { force: true })).toBe(expected);
    expect(provider.applyCompletion()).toBe("applied");
  });
});
