// Changes one setting in the file's text. Import values from this module only lazily, because it loads jsonc-parser.

import { findSetting, type SettingName } from "./definitions.ts";
import { applyEdits, type Edit, type Node, stripComments } from "./jsonc.ts";
import { appendProperty, detectLineEnding, removeProperty, replaceValue } from "./jsonc-edits.ts";
import {
  getLineNumber,
  getSourceText,
  isProjectsProperty,
  listProperties,
  type Property,
  parseSyntaxTree,
  type SettingsError,
} from "./parse.ts";

export interface SettingEdit {
  name: SettingName;
  /** Undefined removes the setting. */
  value: string | number | undefined;
  /** The keys in `projects` to edit. The first is added if none exists. Undefined selects the user settings. */
  projectKeys: string[] | undefined;
}

/** Returns the next edits for `text`, or `undefined` if it needs no more. */
type EditStep = (text: string, root: Node, edit: SettingEdit) => Edit[] | undefined;

const listProjectTables = (root: Node | undefined): Property[] => listProperties(root).filter(isProjectsProperty);

const listProjects = (root: Node | undefined): Property[] =>
  listProjectTables(root).flatMap(({ valueNode }) => listProperties(valueNode));

const listTargetProjects = (root: Node, { projectKeys }: SettingEdit): Property[] =>
  listProjects(root).filter(({ key }) => projectKeys?.includes(key));

/** The properties that must hold an object before a project's setting can be written. */
function listContainers(root: Node, edit: SettingEdit): Property[] {
  const projects = listTargetProjects(root, edit);
  return projects.length > 0 || !edit.projectKeys ? projects : listProjectTables(root).slice(-1);
}

const addProject: EditStep = (text, root, edit) => {
  const [projectKey] = edit.projectKeys ?? [];
  if (projectKey === undefined) return undefined;
  const containers = listContainers(root, edit);
  const nullContainer = containers.find(({ valueNode }) => valueNode.type === "null");
  if (nullContainer) return replaceValue(nullContainer.valueNode, "{}");
  if (listTargetProjects(root, edit).length > 0) return undefined;
  const [table] = containers;
  return appendProperty(text, table?.valueNode ?? root, table ? projectKey : "projects", "{}");
};

const writeValue: EditStep = (text, root, edit) => {
  const value = JSON.stringify(edit.value) as string | undefined;
  const objects = edit.projectKeys ? listTargetProjects(root, edit).map(({ valueNode }) => valueNode) : [root];
  for (const object of objects) {
    const matches = listProperties(object).filter(({ key }) => findSetting(key)?.name === edit.name);
    const [match] = matches;
    if (match && (value === undefined || matches.length > 1)) return removeProperty(text, match.node);
    if (value === undefined) continue;
    if (!match) return appendProperty(text, object, edit.name, value);
    if (getSourceText(text, match.valueNode) !== value) return replaceValue(match.valueNode, value);
  }
  return undefined;
};

const removeEmptyProject: EditStep = (text, root, edit) => {
  const emptyProperty = listContainers(root, edit).find(({ node, valueNode }) => {
    const source = getSourceText(text, node);
    return valueNode.type === "object" && valueNode.children?.length === 0 && stripComments(source) === source;
  });
  return emptyProperty && removeProperty(text, emptyProperty.node);
};

/** Parses `text` again after each step, because an edit moves the nodes that follow it. */
function applyUntilDone(text: string, edit: SettingEdit, step: EditStep): string {
  let result = text;
  for (;;) {
    const root = parseSyntaxTree(result);
    const edits = root && step(result, root, edit);
    if (!edits) return result;
    result = applyEdits(result, edits);
  }
}

/** Returns the keys of `projects`, including those whose value is invalid. */
export const listProjectKeys = (text: string): string[] => listProjects(parseSyntaxTree(text)).map(({ key }) => key);

/**
 * Returns `text` with `edit` applied and all else unchanged, or an error if that would overwrite another value.
 * `parseSettings` must have accepted `text`.
 */
export function editSettings(text: string, edit: SettingEdit): string | SettingsError {
  if (edit.value === undefined) {
    const result = applyUntilDone(text, edit, writeValue);
    return result === text ? text : applyUntilDone(result, edit, removeEmptyProject);
  }
  const root = parseSyntaxTree(text);
  if (!root) return editSettings([text.trim(), "{}", ""].slice(text.trim() ? 0 : 1).join(detectLineEnding(text)), edit);
  const invalidContainer = listContainers(root, edit).find(
    ({ valueNode }) => !["object", "null"].includes(valueNode.type),
  );
  if (invalidContainer) return { kind: "shape", line: getLineNumber(text, invalidContainer.node.offset) };
  return applyUntilDone(applyUntilDone(text, edit, addProject), edit, writeValue);
}
