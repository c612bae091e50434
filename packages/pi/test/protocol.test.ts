import { PassThrough } from "node:stream";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  decodeMessage,
  encodeMessage,
  followerMessageSchema,
  leaderMessageSchema,
} from "../src/coordinator/protocol.ts";
import { readLines } from "../src/system/sockets.ts";

const fuzzOptions = { seed: Number(process.env.MODEL_SEED ?? 21), numRuns: Number(process.env.MODEL_RUNS ?? 300) };

/** Returns the valid values of `schema`, so that a new field is covered without a change here. */
function createArbitrary(schema) {
  const hasAction = (type) => schema.pipe?.some((action) => action.type === type);
  const factories = {
    object: () =>
      fc.record(
        Object.fromEntries(Object.entries(schema.entries).map(([key, entry]) => [key, createArbitrary(entry)])),
      ),
    variant: () => fc.oneof(...schema.options.map(createArbitrary)),
    union: () => factories.variant(),
    optional: () => fc.option(createArbitrary(schema.wrapped), { nil: undefined }),
    array: () => fc.array(createArbitrary(schema.item), { maxLength: 2 }),
    literal: () => fc.constant(schema.literal),
    picklist: () => fc.constantFrom(...schema.options),
    boolean: () => fc.boolean(),
    number: () => (hasAction("safe_integer") ? fc.nat() : fc.integer()),
    string: () =>
      hasAction("regex")
        ? fc.stringMatching(schema.pipe.find(({ type }) => type === "regex").requirement)
        : fc.string(),
    custom: () => fc.string({ unit: "binary" }).filter(schema.check),
    record: () => fc.dictionary(fc.constantFrom("ok", "pets"), fc.string({ unit: "binary" })),
  };
  return factories[schema.type]();
}

/** Returns each value inside `root`, as its container and key. */
const listFields = (root) =>
  Object.entries(root).flatMap(([key, value]) => [
    { container: root, key },
    ...(value && typeof value === "object" ? listFields(value) : []),
  ]);

describe.each([
  ["follower", followerMessageSchema],
  ["leader", leaderMessageSchema],
])("a %s's message", (_role, schema) => {
  const messageArbitrary = createArbitrary(schema);

  function expectRejectedOrStable(line) {
    const message = decodeMessage(schema, line, 0);
    if (message)
      expect(encodeMessage(decodeMessage(schema, encodeMessage(message, 0), 0), 0)).toBe(encodeMessage(message, 0));
  }

  it("is one line, and arrives unchanged except that its times move to the receiver's clock", () => {
    fc.assert(
      fc.property(messageArbitrary, fc.nat(), fc.nat(), (message, senderNow, receiverNow) => {
        const line = encodeMessage(message, senderNow);
        const expected = structuredClone(message);
        const times = listFields(expected).filter(
          ({ container, key }) => key.endsWith("At") && container[key] !== undefined,
        );
        for (const { container, key } of times) container[key] += receiverNow - senderNow;
        expect(line.indexOf("\n")).toBe(line.length - 1);
        expect(decodeMessage(schema, line, receiverNow)).toEqual(expected);
      }),
      fuzzOptions,
    );
  });

  it("is never decoded from arbitrary bytes, arbitrary JSON or a truncated line", () => {
    const truncatedLine = fc.tuple(messageArbitrary, fc.nat()).map(([message, length]) => {
      const json = encodeMessage(message, 0).trimEnd();
      return json.slice(0, length % json.length);
    });
    const bytes = fc.uint8Array({ size: "medium" }).map((array) => Buffer.from(array).toString());
    fc.assert(
      fc.property(fc.oneof(bytes, fc.json(), truncatedLine), (line) => decodeMessage(schema, line, 0) === undefined),
      { ...fuzzOptions, examples: [["[".repeat(100_000) + "]".repeat(100_000)]] },
    );
  });

  it("with a replaced field or byte is rejected, or else can be relayed unchanged", () => {
    fc.assert(
      fc.property(messageArbitrary, fc.nat(), fc.jsonValue(), fc.nat(255), (message, index, value, byte) => {
        const bytes = Buffer.from(encodeMessage(message, 0));
        bytes[index % bytes.length] = byte;
        expectRejectedOrStable(bytes.toString());
        const mutated = structuredClone(message);
        const fields = listFields(mutated);
        const { container, key } = fields[index % fields.length];
        container[key] = value;
        expectRejectedOrStable(JSON.stringify(mutated));
      }),
      fuzzOptions,
    );
  });

  it("loses a field that its schema does not have", () => {
    fc.assert(
      fc.property(messageArbitrary, (message) => {
        expect(decodeMessage(schema, encodeMessage({ ...message, prompt: "text" }, 0), 0)).toEqual(message);
      }),
      fuzzOptions,
    );
  });
});

it("readLines returns the same lines for any chunking, up to the first that is too long", async () => {
  const maxLength = 12;
  const byteArbitrary = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), fc.constant("\n"));
  await fc.assert(
    fc.asyncProperty(fc.array(byteArbitrary), fc.integer({ min: 1, max: 40 }), async (parts, chunkBytes) => {
      const bytes = Buffer.concat([...parts, "\n"].map((part) => Buffer.from(part)));
      const stream = new PassThrough();
      const lines = [];
      readLines(stream, maxLength, (line) => lines.push(line));
      for (let offset = 0; offset < bytes.length; offset += chunkBytes)
        stream.write(bytes.subarray(offset, offset + chunkBytes));
      await new Promise((resolve) => stream.end().on("end", resolve));

      const expected = bytes
        .toString()
        .split("\n")
        .slice(0, -1)
        .map((line) => (line.length > maxLength ? undefined : line));
      // Every caller closes its socket at a line that is too long.
      const comparedCount = expected.indexOf(undefined) + 1 || Number.POSITIVE_INFINITY;
      expect(lines.slice(0, comparedCount)).toEqual(expected.slice(0, comparedCount));
    }),
    fuzzOptions,
  );
});
