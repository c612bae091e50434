// Precedence of setting values. No other module decides which source wins.
import {
  type envOnlyOptions,
  listSettingValues,
  type SettingName,
  type Settings,
  settingDefinitions,
} from "./definitions.ts";
import { expandPath, parseSettingValue, parseSwitch, type StoredSettings } from "./values.ts";

/** In descending precedence. `invalid_file` stands in for a settings file that cannot be parsed. */
export const settingSources = ["command", "parent", "variable", "project", "user", "invalid_file", "default"] as const;
export type SettingSource = (typeof settingSources)[number];

/** An entry of the settings file that is ignored or, for `duplicate_key`, ambiguous. */
export interface InvalidEntry {
  kind: "escape" | "shape" | "duplicate_key";
  /** As it is written in the file. */
  key: string;
  line: number;
}

/** The unparsed values of one source. */
export interface SettingsLayer {
  source: SettingSource;
  /** The key in `projects`, if `source` is `project`. */
  directory?: string;
  values: Partial<Record<SettingName, unknown>>;
  /** Keys in the settings file that are not setting names. */
  unknownKeys?: string[];
  /** Of the whole file. Only the user layer has them. */
  invalidEntries?: InvalidEntry[];
  /** All keys in `projects`. Only the user layer has them. */
  projectKeys?: string[];
}

export interface ResolvedSettings {
  values: Settings;
  /** The layer that supplied each value. */
  sourceLayers: Record<SettingName, SettingsLayer>;
  /** Values that were skipped because they did not parse. */
  invalidValues: { name: SettingName; source: SettingSource }[];
  unknownKeys: string[];
  invalidEntries: InvalidEntry[];
  projectKeys: string[];
}

export interface ResolveOptions {
  env: NodeJS.ProcessEnv;
  /** The layers of the settings file, nearest project first. */
  fileLayers: readonly SettingsLayer[];
  /** True after `/openpets on`, false after `/openpets off`. */
  reactionsOverride: boolean | undefined;
  /** For a sub-agent, the parent's settings as "<reactions> <pet>". */
  parentSettings: string | undefined;
}

/** Returns the expanded path in `env[name]`, or undefined if it is unset or blank. */
export function getEnvPath(
  env: NodeJS.ProcessEnv,
  name: (typeof envOnlyOptions)[number]["name"] | "PI_CODING_AGENT_DIR",
): string | undefined {
  return expandPath(env[name] ?? "") || undefined;
}

export const isDebugEnabled = (env: NodeJS.ProcessEnv): boolean => parseSwitch(env.OPENPETS_PI_DEBUG ?? "") === true;

const isBlank = (rawValue: unknown): boolean =>
  typeof rawValue === "string" ? rawValue.trim() === "" : (rawValue ?? null) === null;

/** Ascending. The definition lists the `reactions` values from most to least verbose. */
const verbosityOrder = listSettingValues("reactions").toReversed();

/** Takes each setting from the first of `layers` that has a valid value for it. */
function mergeLayers(layers: readonly SettingsLayer[]): ResolvedSettings {
  const invalidValues: ResolvedSettings["invalidValues"] = [];
  const selections = settingDefinitions.map(({ name, values: [defaultValue] }) => {
    for (const layer of layers) {
      const rawValue = layer.values[name];
      const value = parseSettingValue(name, rawValue);
      if (value !== undefined) return { name, value, layer };
      if (!isBlank(rawValue)) invalidValues.push({ name, source: layer.source });
    }
    return { name, value: parseSettingValue(name, defaultValue.value), layer: { source: "default", values: {} } };
  });
  const stored = Object.fromEntries(selections.map(({ name, value }) => [name, value])) as StoredSettings;
  return {
    values: { ...stored, label: stored.label === "none" ? undefined : stored.label },
    sourceLayers: Object.fromEntries(selections.map(({ name, layer }) => [name, layer])) as Record<
      SettingName,
      SettingsLayer
    >,
    invalidValues,
    unknownKeys: layers.flatMap(({ unknownKeys }) => unknownKeys ?? []),
    invalidEntries: layers.flatMap(({ invalidEntries }) => invalidEntries ?? []),
    projectKeys: layers.flatMap(({ projectKeys }) => projectKeys ?? []),
  };
}

export function resolveSettings(options: ResolveOptions): ResolvedSettings {
  const values = Object.fromEntries(settingDefinitions.map(({ name, envVar }) => [name, options.env[envVar]]));
  const layers: SettingsLayer[] = [{ source: "variable", values }, ...options.fileLayers];
  const getReactionLevel = (): string => mergeLayers(layers).values.reactions;

  if (options.parentSettings !== undefined) {
    // A sub-agent uses its parent's pet, and its verbosity is capped at the parent's.
    const [parentLevel = "all", ...petWords] = options.parentSettings.split(" ");
    const isParentQuieter = verbosityOrder.indexOf(parentLevel) < verbosityOrder.indexOf(getReactionLevel());
    layers.unshift({
      source: "parent",
      values: { pet: petWords.join(" ") || "default", reactions: isParentQuieter ? parentLevel : "" },
    });
  }
  if (options.reactionsOverride === false || (options.reactionsOverride && getReactionLevel() === "off"))
    layers.unshift({ source: "command", values: { reactions: options.reactionsOverride } });
  return mergeLayers(layers);
}
