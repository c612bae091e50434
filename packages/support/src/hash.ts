import { createHash } from "node:crypto";

export const computeSha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

const sortObjectKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Returns the first 12 hex digits of the SHA-256 of `data` as JSON. Key order does not affect it. */
export const computeShortHash = (data: unknown): string =>
  computeSha256(JSON.stringify(data, sortObjectKeys)).slice(0, 12);
