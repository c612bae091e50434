import { hash } from "node:crypto";

/** Returns the first 48 bits of the SHA-256 of `text`, in hex. */
export const computeShortHash = (text: string): string => hash("sha256", text).slice(0, 12);
