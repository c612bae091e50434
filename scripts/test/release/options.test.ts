import * as fc from "fast-check";
import semver from "semver";
import { expect, onTestFinished, test, vi } from "vitest";
import { getDefaultDistTag, isDistTag } from "../../release/dist-tag.ts";
import { parseOptions } from "../../release/options.ts";

test("the default options select a rehearsal", () => {
  expect(parseOptions([])).toEqual({ publish: false, skipConfirmation: false, timeoutSeconds: 1800 });
});

test("option values are normalized for case and whitespace", () => {
  const args = ["--publish", "--registry", " HTTP://127.0.0.1:1/npm ", "--tag", " Latest", "--otp", "012 345"];
  expect(parseOptions(args)).toMatchObject({ registry: "http://127.0.0.1:1/npm/", distTag: "latest", otp: "012345" });
});

test("--reason becomes one line without control characters", () => {
  const { reason } = parseOptions(["--withdraw", "0.1.1", "--reason", " It \u001b[31mcrashes\r\n\tat start\u0007 "]);
  expect(reason).toBe("It crashes at start");
});

test("--confirm takes --registry without --publish, and never prompts", () => {
  for (const flags of [[], ["--publish"]]) {
    expect(parseOptions(["--confirm", "v5.1.0", "--registry", "http://127.0.0.1:1", ...flags])).toMatchObject({
      confirm: { id: "@open-pets/pi@5.1.0" },
      registry: "http://127.0.0.1:1/",
      publish: false,
    });
  }
});

test.each([
  [" V0.1.1 ", "@open-pets/pi@0.1.1"],
  ["@open-pets/pi@0.2.0-beta.1", "@open-pets/pi@0.2.0-beta.1"],
  ["@Open-Pets/client@v2.1.1", "@open-pets/client@2.1.1"],
])("--withdraw %j parses as %s", (spec, id) => {
  expect(parseOptions(["--withdraw", spec])).toMatchObject({ publish: false, withdraw: { id } });
});

test.each([
  ...["", "0.1", "*", "^0.1.0", "latest", "@open-pets/pi", "--force@1.0.0"].map((spec) => [
    [`--withdraw=${spec}`],
    "one exact version",
  ]),
  [["--withdraw", "0.1.1", "--tag", "beta"], "--tag cannot be combined with --withdraw"],
  [["--confirm", "latest"], "--confirm takes one exact version"],
  [["--confirm", "1.0.0", "--withdraw", "1.0.0"], "--withdraw cannot be combined with --confirm"],
  [["--confirm", "1.0.0", "--tag", "next"], "--tag cannot be combined with --confirm"],
  [["--reason", "It crashes"], "--reason requires --withdraw"],
  [["--withdraw", "0.1.1", "--reason", " \n"], "--reason takes"],
  [["--withdraw", "0.1.1", "--reason", "x".repeat(301)], "received 301"],
  [["--tag", "release-staging"], "--tag takes"],
  [["--yes"], "--yes requires --publish"],
  [["--registry", "http://127.0.0.1:1"], "--registry requires --publish"],
  [["--publish", "--registry", ""], "--registry takes"],
  [["--publish", "--registry", "localhost:1"], "--registry takes"],
  [["--publish", "--otp", ""], "--otp takes"],
  [["--tag", "v1"], "--tag takes"],
  [["--tag", ""], "--tag takes"],
  [["--wait", "soon"], "--wait takes"],
  [["--wait", "99999"], "--wait takes"],
])("%j is rejected", (args, expectedMessage) => {
  expect(() => parseOptions(args)).toThrow(expectedMessage);
});

test.each([
  [["--registry", "http://me:s3cret@127.0.0.1:1"], "--registry takes"],
  [["--otp", "s3cret!"], "--otp takes"],
  [["--opt=s3cret"], "unknown option '--opt'"],
  [["s3cret"], "too many arguments"],
])("the error about %j does not echo the secret", (args, expectedMessage) => {
  let errorOutput = "";
  const writeSpy = vi.spyOn(process.stderr, "write").mockImplementation((text) => {
    errorOutput += text;
    return true;
  });
  onTestFinished(() => writeSpy.mockRestore());
  try {
    parseOptions(["--publish", ...args]);
  } catch (error) {
    if (errorOutput === "") errorOutput = error.message;
  }
  expect(errorOutput).toContain(expectedMessage);
  expect(errorOutput).not.toContain("s3cret");
});

test("a prerelease's default dist-tag is valid, and never latest", async () => {
  expect(["1.0.0", "1.0.0-beta.2", "1.0.0-0"].map(getDefaultDistTag)).toEqual(["latest", "beta", "next"]);
  const identifierArbitrary = fc.oneof(
    fc.constantFrom("latest", "LATEST", "x", "v2", "7"),
    fc.stringMatching(/^[\dA-Za-z-]{1,8}$/),
  );
  await fc.assert(
    fc.property(identifierArbitrary, (identifier) => {
      fc.pre(semver.valid(`1.0.0-${identifier}.0`) !== null);
      const distTag = getDefaultDistTag(`1.0.0-${identifier}.0`);
      expect(isDistTag(distTag)).toBe(true);
      expect(distTag).not.toBe("latest");
    }),
    { seed: 1 },
  );
});
