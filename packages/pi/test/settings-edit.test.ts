import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { editSettings } from "../src/settings/edit.ts";
import { parseSettings } from "../src/settings/parse.ts";

const setPet = { name: "pet", value: "fox" };
const resetPet = { name: "pet" };
const inProject = { projectKeys: ["/a"] };

test.each([
  ["", setPet, '{\n  "pet": "fox"\n}\n'],
  ["// mine\r\n", setPet, '// mine\r\n{\r\n  "pet": "fox"\r\n}\r\n'],
  ['{ "Pet" : /* a */ "owl" } // b', setPet, '{ "Pet" : /* a */ "fox" } // b'],
  ['{ "id": 12345678901234567891 }', setPet, '{ "id": 12345678901234567891, "pet": "fox" }'],
  ['{\r\n\t"a": 1 // one\r\n}', setPet, '{\r\n\t"a": 1, // one\r\n\t"pet": "fox"\r\n}'],
  ['{\n    "a": 1, // one\n\n}', setPet, '{\n    "a": 1, // one\n    "pet": "fox",\n\n}'],
  ['{\n  // "pet": "owl"\n}', setPet, '{\n  // "pet": "owl"\n  "pet": "fox"\n}'],
  ['{"pet": "a", "PET": "b", "pet": "c"}', setPet, '{"pet": "fox"}'],
  ['{\n  "a": 1, // one\n  "pet": "fox"\n}', resetPet, '{\n  "a": 1 // one\n}'],
  ['{\n  // one\n  "pet": "fox", // two\n  "a": 1\n}', resetPet, '{\n  // one\n  // two\n  "a": 1\n}'],
  ['{ "a": 1, "pet": "fox" }', resetPet, '{ "a": 1 }'],
  ['{ "pet": "fox", "a": 1 }', resetPet, '{ "a": 1 }'],
  ['{\n  "pet": "fox",\n}', resetPet, "{\n}"],
  [
    '{\n\t"a": 1\n}',
    { ...setPet, ...inProject },
    '{\n\t"a": 1,\n\t"projects": {\n\t\t"/a": {\n\t\t\t"pet": "fox"\n\t\t}\n\t}\n}',
  ],
  ['{"projects": null}', { ...setPet, ...inProject }, '{"projects": {"/a": {"pet": "fox"}}}'],
  [
    '{"projects": {"C:\\Users": {}, "/b": 1}}',
    { ...setPet, ...inProject },
    '{"projects": {"C:\\Users": {}, "/b": 1, "/a": {"pet": "fox"}}}',
  ],
  ['{"projects": {"/a": {"pet": "fox"}, "/a": {"pet": "owl"}}}', { ...resetPet, ...inProject }, "{}"],
  [
    '{"projects": {"/a": {/* one */ "pet": "fox"}}}',
    { ...resetPet, ...inProject },
    '{"projects": {"/a": {/* one */}}}',
  ],
  ['{"projects": {"/a": {}}}', { ...resetPet, ...inProject }, '{"projects": {"/a": {}}}'],
  ['{"projects": {\n"/a": "owl"}}', { ...setPet, ...inProject }, { kind: "shape", line: 2 }],
  ['{"projects": ["/a"]}', { ...setPet, ...inProject }, { kind: "shape", line: 1 }],
])("%j with %j gives %j", (text, edit, expected) => {
  expect(editSettings(text, edit)).toEqual(expected);
});

describe("with any layout", () => {
  const anyTrivia = fc.constantFrom("", " ", "\n", "\r\n\t", " /* c, } */ ", ' // c, "pet": {\n', "\n\n  ");
  const createObjectArbitrary = (valuesByKey) =>
    fc
      .tuple(fc.shuffledSubarray(Object.keys(valuesByKey)), fc.boolean(), anyTrivia)
      .chain(([keys, hasTrailingComma, closingTrivia]) =>
        fc
          .tuple(...keys.map((key) => fc.tuple(anyTrivia, fc.constant(`"${key}": `), valuesByKey[key], anyTrivia)))
          .map((entries) => entries.map((parts) => parts.join("")).join(","))
          .map((body) => `{${body}${body && hasTrailingComma ? "," : ""}${closingTrivia}}`),
      );
  const layerValues = { pet: fc.constant('"owl"'), reactions: fc.constant('"off"') };
  const anyLayer = createObjectArbitrary(layerValues);
  const anyText = createObjectArbitrary({
    ...layerValues,
    projects: createObjectArbitrary({ "/a": anyLayer, "/b": anyLayer }),
  });

  /** Returns the values by "<directory>:<name>". */
  function flattenValues(text) {
    const { user, projects, invalidEntries } = parseSettings(text).document;
    expect(invalidEntries).toEqual([]);
    const entries = [user, ...projects].flatMap(({ directory = "", values }) =>
      Object.entries(values).map(([name, value]) => [`${directory}:${name}`, value]),
    );
    return Object.fromEntries(entries);
  }
  const listComments = (text) => text.match(/\/\*.*?\*\/|\/\/.*/g);

  test("an edit changes one value, and keeps every comment", () => {
    fc.assert(
      fc.property(anyText, fc.constantFrom("fox", undefined), fc.constantFrom("", "/a"), (text, value, directory) => {
        const result = editSettings(text, { name: "pet", value, projectKeys: directory ? [directory] : undefined });
        expect(flattenValues(result)).toEqual({ ...flattenValues(text), [`${directory}:pet`]: value });
        expect(listComments(result)).toEqual(listComments(text));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
