import {
  isPlaceholder,
  listSettingValues,
  maxLabelLength,
  maxPetNameLength,
  type SettingName,
  settingDefinitions,
} from "../src/settings/definitions.ts";
import { parseSettingValue } from "../src/settings/values.ts";

/** For the settings that have a placeholder. */
const constraintsByName: Partial<Record<SettingName, object>> = {
  pet: { minLength: 1, maxLength: maxPetNameLength },
  label: { minLength: 1, maxLength: maxLabelLength },
  minRunSeconds: { minimum: 0 },
};

const properties = Object.fromEntries(
  settingDefinitions.map(({ name, description, values }) => {
    const lines = [description, ...values.map((entry) => `${entry.value}: ${entry.description}`)];
    const literalValues = listSettingValues(name)
      .filter((value) => !isPlaceholder(value))
      .map((value) => parseSettingValue(name, value));
    const [defaultValue] = literalValues;
    const constraints = constraintsByName[name]
      ? { ...constraintsByName[name], examples: literalValues }
      : { enum: literalValues };
    return [name, { type: typeof defaultValue, description: lines.join("\n"), default: defaultValue, ...constraints }];
  }),
);

/** The JSON Schema of `openpets.json`, which the site serves to editors. Unknown keys are allowed, and kept. */
export const settingsSchema: Record<string, unknown> = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "OpenPets for Pi settings",
  // Keywords of VS Code's JSON support.
  allowComments: true,
  allowTrailingCommas: true,
  type: "object",
  properties: {
    ...properties,
    projects: {
      type: "object",
      description: "Settings by a directory's full path. They hold below that directory, and the nearest wins.",
      propertyNames: { pattern: String.raw`^([/\\]|~$|(~|[A-Za-z]:)[/\\])` },
      additionalProperties: { type: "object", properties },
    },
  },
};
