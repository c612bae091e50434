import { randomBytes } from "node:crypto";

export const createRandomId = (): string => randomBytes(6).toString("hex");
