import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ScenarioAssertionError } from "../assertion-error.ts";
import type { ScenarioContext } from "../context/context.ts";
import { createActionFactory, type Step } from "../step.ts";

const getSettingsPath = ({ sandbox }: ScenarioContext): string => join(sandbox.agentDirectory, "openpets.json");

/** Replaces `<project>` with the JSON-escaped project directory, and `<private>` with the prompt canary. */
function expandPlaceholders(template: string, { sandbox, canaries }: ScenarioContext): string {
  const projectDirectory = JSON.stringify(join(sandbox.root, "project")).slice(1, -1);
  return template.replaceAll("<project>", () => projectDirectory).replaceAll("<private>", canaries.prompt);
}

/** The extension's settings file. */
export const settings = {
  /** `description` completes the step's text, "saves settings …". An object as `content` is serialized as JSON. */
  writeFile: (description: string, content: string | object): Step =>
    createActionFactory("user")(`saves settings ${description}`, async (context) => {
      const template = typeof content === "string" ? content : JSON.stringify(content);
      await mkdir(context.sandbox.agentDirectory, { recursive: true });
      await writeFile(getSettingsPath(context), expandPlaceholders(template, context));
    }),

  expectContent: (expected: string): Step => ({
    async run(context) {
      const actual = await readFile(getSettingsPath(context), "utf8");
      if (actual !== expandPlaceholders(expected, context))
        throw new ScenarioAssertionError("the settings file was modified", actual);
    },
  }),
};
