import { readFile, writeFile } from "node:fs/promises";
import { generatedFiles, regenerateSections, statusLines } from "./generated.ts";
import { settingsSchema } from "./settings-schema.ts";

for (const file of [generatedFiles.readme, generatedFiles.guide])
  await writeFile(file, regenerateSections(await readFile(file, "utf8")));
await writeFile(generatedFiles.schema, JSON.stringify(settingsSchema));
await writeFile(generatedFiles.statusLines, `${JSON.stringify(Object.fromEntries(statusLines), null, 2)}\n`);
