// Generates sections of the guide and the README from the extension's tables.
import { join } from "node:path";
import { statusMessages } from "../src/commands/messages.ts";
import { subcommands } from "../src/commands/subcommands.ts";
import { reactions } from "../src/reactions.ts";
import { envOnlyOptions, settingDefinitions } from "../src/settings/definitions.ts";

const packageDirectory = join(import.meta.dirname, "..");
export const generatedFiles: Record<"readme" | "guide" | "schema" | "statusLines", string> = {
  readme: join(packageDirectory, "README.md"),
  guide: join(packageDirectory, "../../web/content/en/integrations/pi.md"),
  schema: join(packageDirectory, "../../web/public/integrations/pi/openpets.schema.json"),
  statusLines: join(packageDirectory, "../../web/src/generated/status-lines.json"),
};

/** Stands in for a message parameter. The site's search treats it as a wildcard. */
const placeholder = "…";

/** Every line that `/openpets status` can print, keyed by `<group>.<key>`, such as `failures.not_running`. */
export const statusLines: Map<string, string> = new Map(
  Object.entries(statusMessages).flatMap(([group, lines]) =>
    Object.entries<string | ((...args: string[]) => string)>(lines).map(([key, line]): [string, string] => [
      `${group}.${key}`,
      typeof line === "string" ? line : line(...Array<string>(line.length).fill(placeholder)),
    ]),
  ),
);

/** Text that needs a code span, because Markdown would convert `--` to a dash and parse `<file>` as a tag. */
const codeSpanPattern =
  /\/openpets (set reactions \w+( --project)?|set pet|\w+)|\/(compact|tree)|OPENPETS_\w+(=\w+)?|@[\w-]+\/\w+|<\w+>(\.\d)?/g;
const wrapCodeSpans = (text: string): string => text.replace(codeSpanPattern, "`$&`");

function renderTable(header: [string, string], rows: [string, string][]): string {
  const lines = [header, ["---", "---"], ...rows.map(([name, text]) => [name, wrapCodeSpans(text)])];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

function renderReactionsTable(renderImage: (name: string) => string): string {
  const busyFirst = reactions.toSorted((a, b) => Number(b.busy) - Number(a.busy));
  return renderTable(
    ["Reaction", "When"],
    busyFirst.map(({ name, when }) => [`${renderImage(name)}\`${name}\``, when]),
  );
}

function renderCommandsTable(): string {
  return renderTable(
    ["Command", "What it does"],
    subcommands.map(({ name, argument, description }) => [
      `\`${`/openpets ${name} ${argument}`.trim()}\``,
      description,
    ]),
  );
}

function renderSettingsTables(): string {
  const values = settingDefinitions.flatMap(({ name, values }) =>
    values.map(({ value, description }, index): [string, string] => [
      `\`${name} ${value}\``,
      index === 0 ? `${description} This is the default.` : description,
    ]),
  );
  const environment = [
    ...settingDefinitions.map(({ name, envVar }): [string, string] => [
      `\`${envVar}=<value>\``,
      `Overrides \`${name}\`.`,
    ]),
    ...envOnlyOptions.map(({ name, value, description }): [string, string] => [`\`${name}=${value}\``, description]),
  ];
  return `${renderTable(["Setting and value", "Effect"], values)}\n\n${renderTable(["Environment variable", "Effect"], environment)}`;
}

const renderers = new Map<string, () => string>([
  ["reactions", () => renderReactionsTable(() => "")],
  ["reactions-with-pets", () => renderReactionsTable((name) => `<!-- insert pet ${name} --> `)],
  ["commands", renderCommandsTable],
  ["settings", renderSettingsTables],
]);

/** Replaces the content between each `<!-- generated name -->` and the next `<!-- end generated -->`. */
export function regenerateSections(markdown: string): string {
  return markdown.replace(/<!-- generated (.+?) -->.*?<!-- end generated -->/gs, (_match, name: string) => {
    const renderSection = renderers.get(name);
    if (!renderSection)
      throw new Error(`Unknown generated section "${name}"; expected one of: ${[...renderers.keys()].join(", ")}`);
    return `<!-- generated ${name} -->\n\n${renderSection()}\n\n<!-- end generated -->`;
  });
}
