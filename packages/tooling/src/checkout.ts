import { join, resolve } from "node:path";

/** The root of the checkout that contains this file, independent of the working directory. */
export const checkoutRoot: string = resolve(import.meta.dirname, "..", "..", "..");
export const extensionDirectory: string = join(checkoutRoot, "packages", "pi");
export const evidenceRoot: string = join(checkoutRoot, "packages", "support");
