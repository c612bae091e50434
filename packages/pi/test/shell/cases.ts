import { readFileSync } from "node:fs";

/** Reads `cases/<name>.txt`: one command per line, under `## ` headings. The cases are model-labelled. */
export const readCommands = (name) =>
  readFileSync(new URL(`cases/${name}.txt`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("## "));

export const cases = ["tests", "openpets", "other"].flatMap((kind) =>
  readCommands(kind).map((command) => ({ command, kind })),
);

export const quoteArgument = (text) => `'${text.replaceAll("'", "'\\''")}'`;
