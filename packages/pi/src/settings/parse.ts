// Parses the settings file. Import values from this module only lazily, because it loads jsonc-parser.

import { findSetting } from "./definitions.ts";
import { findNodeAtOffset, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "./jsonc.ts";
import type { InvalidEntry, SettingsLayer } from "./resolve.ts";

/** Why no part of a settings file can be used. */
export interface SettingsError {
  kind: "syntax" | "shape" | "encoding" | "too_large" | "not_a_file" | "unreadable" | "no_parser";
  line?: number;
}

type LayerValues = Pick<SettingsLayer, "values" | "unknownKeys">;

export interface SettingsDocument {
  user: LayerValues;
  /** In file order. */
  projects: (LayerValues & { directory: string })[];
  invalidEntries: InvalidEntry[];
}

export type ParseResult = { document: SettingsDocument; error?: never } | { error: SettingsError };

export interface Property {
  key: string;
  node: Node;
  keyNode: Node;
  valueNode: Node;
}

/** These errors leave the string's extent, and so the rest of the file, unambiguous. */
const stringErrorNames = ["InvalidEscapeCharacter", "InvalidUnicode", "InvalidCharacter"];
const maxReportedEntries = 5;

export const getLineNumber = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

export const getSourceText = (text: string, { offset, length }: Node): string => text.slice(offset, offset + length);

/** Returns `undefined` if `text` holds only white space and comments. Appends any syntax errors to `errors`. */
export function parseSyntaxTree(text: string, errors: ParseError[] = []): Node | undefined {
  if (text.trim() === "") return undefined;
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  // The scanner drops an invalid escape, and what remains of the key must not match a setting or a directory.
  for (const { offset } of errors) {
    const node = root && findNodeAtOffset(root, offset);
    if (node?.type === "string") Object.assign(node, { value: "" });
  }
  return root;
}

/** Returns the properties of `object` in file order, including duplicates. */
export function listProperties(object: Node | undefined): Property[] {
  return (object?.type === "object" ? (object.children ?? []) : []).flatMap((node) => {
    const [keyNode, valueNode] = node.children ?? [];
    return keyNode && valueNode ? [{ key: keyNode.value, node, keyNode, valueNode }] : [];
  });
}

export const isProjectsProperty = ({ key }: Property): boolean => key.trim().toLowerCase() === "projects";

/** `$schema` is for editors, and `//` is the conventional comment key in strict JSON. */
const isAnnotation = ({ key }: Property): boolean => /^(\$|\/\/)/.test(key);

function buildDocument(text: string, root: Node | undefined, stringErrors: ParseError[]): SettingsDocument {
  const invalidEntries: InvalidEntry[] = [];
  const errorOffsets = new Set(stringErrors.map(({ offset }) => offset));

  function reportEntry(kind: InvalidEntry["kind"], { keyNode }: Property): false {
    const key = getSourceText(text, keyNode).slice(1, -1);
    if (invalidEntries.length < maxReportedEntries)
      invalidEntries.push({ kind, key, line: getLineNumber(text, keyNode.offset) });
    return false;
  }

  function listValidProperties(object: Node | undefined): Property[] {
    const seenKeys = new Set<string>();
    return listProperties(object).filter((property) => {
      if (errorOffsets.has(property.keyNode.offset) || errorOffsets.has(property.valueNode.offset))
        return reportEntry("escape", property);
      if (seenKeys.has(property.key) && !isAnnotation(property)) reportEntry("duplicate_key", property);
      seenKeys.add(property.key);
      return true;
    });
  }

  function extractLayerValues(properties: Property[]): LayerValues {
    const values: LayerValues["values"] = {};
    const unknownKeys: string[] = [];
    for (const { key, valueNode } of properties.filter((property) => !isAnnotation(property))) {
      const setting = findSetting(key);
      if (setting) values[setting.name] = getNodeValue(valueNode);
      else unknownKeys.push(key);
    }
    return { values, unknownKeys };
  }

  const hasObjectValue = (property: Property): boolean =>
    property.valueNode.type === "object" ||
    (property.valueNode.type !== "null" && !isAnnotation(property) && reportEntry("shape", property));

  const rootProperties = listValidProperties(root);
  const projects = rootProperties
    .filter((property) => isProjectsProperty(property) && hasObjectValue(property))
    .flatMap(({ valueNode }) => listValidProperties(valueNode).filter(hasObjectValue))
    .map(({ key, valueNode }) => ({ directory: key, ...extractLayerValues(listValidProperties(valueNode)) }));
  const user = extractLayerValues(rootProperties.filter((property) => !isProjectsProperty(property)));
  return { user, projects, invalidEntries: invalidEntries.sort((a, b) => a.line - b.line) };
}

/** Parses JSON with comments and trailing commas. An invalid entry is reported, and does not affect the others. */
export function parseSettings(text: string): ParseResult {
  const errors: ParseError[] = [];
  const root = parseSyntaxTree(text, errors);
  const syntaxError = errors.find(({ error }) => !stringErrorNames.includes(printParseErrorCode(error)));
  if (syntaxError) return { error: { kind: "syntax", line: getLineNumber(text, syntaxError.offset) } };
  if (root && root.type !== "object") return { error: { kind: "shape", line: getLineNumber(text, root.offset) } };
  return { document: buildDocument(text, root, errors) };
}
