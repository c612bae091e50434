import type { Speech } from "../speech/phrases.ts";
import { normalizeName } from "../system/text.ts";

export const maxLabelLength = 40;

/**
 * The single source of the `Settings` type, the JSON Schema and the docs tables. The first of each `values` is the
 * default. A value in angle brackets is a placeholder for free text.
 */
export const settingDefinitions = [
  {
    name: "reactions",
    envVar: "OPENPETS_PI",
    description: "How much the pet shows.",
    values: [
      { value: "all", description: "Shows all that Pi does." },
      { value: "quiet", description: "Shows only questions and outcomes." },
      { value: "off", description: "Shows nothing by itself." },
    ],
  },
  {
    name: "pet",
    envVar: "OPENPETS_PI_PET",
    description: "Which pet shows it.",
    values: [
      { value: "default", description: "The app's default pet." },
      { value: "pool", description: "The next free pet of the app's pool, so each window has its own." },
      { value: "<pet>", description: "An installed pet, by its id or name." },
    ],
  },
  {
    name: "errorSpeech",
    envVar: "OPENPETS_PI_ERROR_SPEECH",
    description: "Whether the pet speaks when a tool fails.",
    values: [
      { value: "off", description: "A failed tool only shows as an error." },
      { value: "on", description: "It also speaks one of a few fixed lines, at most once in 20 s." },
    ],
  },
  {
    name: "label",
    envVar: "OPENPETS_PI_LABEL",
    description: "What the pet calls this session.",
    values: [
      { value: "none", description: "The pet names no session." },
      {
        value: "<text>",
        description:
          `The pet says it with questions and outcomes, as in "Shop needs you". At most ${maxLabelLength} characters.` as string,
      },
    ],
  },
  {
    name: "minRunSeconds",
    envVar: "OPENPETS_PI_MIN_RUN_SECONDS",
    description: "How long a task must take for quiet mode to show its success.",
    values: [
      { value: "0", description: "Quiet mode shows every success." },
      {
        value: "<seconds>",
        description: "In quiet mode, a shorter task shows no success. Questions and errors always show.",
      },
    ],
  },
] as const;

/** Options that can be set only in the environment. */
export const envOnlyOptions = [
  {
    name: "OPENPETS_PI_LOG",
    value: "<file>",
    description: "Appends event names, decisions and error codes to the file. At 1 MB it becomes <file>.1.",
  },
  {
    name: "OPENPETS_DISCOVERY_FILE",
    value: "<file>",
    description: "Where the desktop app's discovery file is. It is how WSL reaches a Windows desktop.",
  },
  {
    name: "OPENPETS_PI_DEBUG",
    value: "1",
    description: "Also prints the log's lines on stderr.",
  },
  {
    name: "OPENPETS_REMOTE_ENDPOINT",
    value: "tcp://<IPv4>:<port>",
    description: "The app's remote service. Nothing then goes to a local app.",
  },
  {
    name: "OPENPETS_REMOTE_TOKEN",
    value: "<token>",
    description: "The token of a client that you paired in the app.",
  },
  {
    name: "OPENPETS_REMOTE_CLIENT_ID",
    value: "<id>",
    description: "That client's id. It is optional.",
  },
] as const;

export type SettingDefinition = (typeof settingDefinitions)[number];
export type SettingName = SettingDefinition["name"];

/** The type that each entry of `values` resolves to, unless that is the literal itself. */
interface ValueTypes {
  "<pet>": string;
  "<text>": Speech;
  "<seconds>": number;
  none: undefined;
  "0": number;
}
type ValueType<Value> = Value extends keyof ValueTypes ? ValueTypes[Value] : Value;
export type Settings = {
  [Definition in SettingDefinition as Definition["name"]]: ValueType<Definition["values"][number]["value"]>;
};

export const reactionLevels: Settings["reactions"][] = settingDefinitions[0].values.map(({ value }) => value);

export const maxPetNameLength = 128;

export const isPlaceholder = (value: string): boolean => value.startsWith("<");

/** Finds a setting by `name`, ignoring case, white space, "_" and "-". */
export function findSetting(name: SettingName): SettingDefinition;
export function findSetting(name: string): SettingDefinition | undefined;
export function findSetting(name: string): SettingDefinition | undefined {
  const normalizedName = normalizeName(name);
  return settingDefinitions.find((definition) => definition.name.toLowerCase() === normalizedName);
}

/** Returns the values of the setting `name` in table order, including any placeholder. */
export const listSettingValues = (name: SettingName): string[] => findSetting(name).values.map(({ value }) => value);
