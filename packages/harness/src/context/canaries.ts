import { randomBytes } from "node:crypto";

/** Random tokens that represent private data, keyed by where they are injected. None may leave Pi. */
export type Canaries = Record<"prompt" | "reply" | "tool arguments" | "tool output", string>;

/** Letters only: no speech filter or escaping alters them, and Pi retries any error whose text contains "500". */
const generateCanary = (): string => `canary${Array.from(randomBytes(16), (byte) => "abcdef"[byte % 6]).join("")}`;

export function createCanaries(): Canaries {
  return {
    prompt: generateCanary(),
    reply: generateCanary(),
    "tool arguments": generateCanary(),
    "tool output": generateCanary(),
  };
}

/** Returns `value` as plain text, as hex, and as base64 at each of its three alignments. */
function listEncodings(value: string): string[] {
  const bytes = Buffer.from(value);
  // Whole groups of three bytes, whose encoding does not depend on the bytes that follow.
  const length = Math.min(18, 3 * Math.floor((bytes.length - 2) / 3));
  return [
    value,
    bytes.toString("hex"),
    ...[0, 1, 2].map((offset) => bytes.subarray(offset, offset + length).toString("base64")),
  ];
}

/** Whether `value` occurs in `text`, in any case and encoding. */
export function containsEncoded(text: string, value: string): boolean {
  const lowerCaseText = text.toLowerCase();
  return listEncodings(value).some((encoded) => lowerCaseText.includes(encoded.toLowerCase()));
}

/** Returns the keys of the `canaries` that occur in `text`, in any case and encoding. */
export function findCanaries(text: string, canaries: Canaries): string[] {
  return Object.entries(canaries)
    .filter(([, canary]) => containsEncoded(text, canary))
    .map(([source]) => source);
}
