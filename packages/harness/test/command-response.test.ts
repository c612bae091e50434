import { expect, test } from "vitest";
import { containsUnnegated } from "../src/steps/pi.ts";

test.each([
  ["Saved for every Pi.", "saved", true],
  ["Not saved: unknown value.", "saved", false],
  ["Not saved: unknown value.", "not saved", true],
  ["OpenPets is not reachable.", "reachable", false],
  ["* Biscuit (builtin)", "* Biscuit (builtin)", true],
])("the response %j satisfies the expected substring %j: %s", (response, substring, expected) => {
  expect(containsUnnegated(response, substring)).toBe(expected);
});
