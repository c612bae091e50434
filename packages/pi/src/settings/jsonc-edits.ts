// Text edits of one property. jsonc-parser's own `modify` deletes or moves the comments beside the property.
import { createScanner, type Edit, type Node } from "./jsonc.ts";

const getEnd = ({ offset, length }: Node): number => offset + length;
const hasLineBreak = (text: string): boolean => /[\r\n]/.test(text);
const createInsertion = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const createDeletion = (start: number, end: number): Edit => ({ offset: start, length: end - start, content: "" });

export const detectLineEnding = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

const getLineStart = (text: string, offset: number): number =>
  Math.max(text.lastIndexOf("\n", offset - 1), text.lastIndexOf("\r", offset - 1)) + 1;

const getIndentation = (text: string, { offset }: Node): string =>
  /^[ \t]*/.exec(text.slice(getLineStart(text, offset), offset))?.[0] ?? "";

/** Returns the offset of the comma that follows `property`, if it has one. */
function findCommaAfter(text: string, property: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(getEnd(property));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Whether `object` has a line for each property. An empty object follows its parent. */
function isMultiline(text: string, object: Node): boolean {
  const lastProperty = object.children?.at(-1);
  if (lastProperty) return hasLineBreak(text.slice(object.offset, lastProperty.offset));
  return !object.parent?.parent || isMultiline(text, object.parent.parent);
}

/** Returns the edits that append `key` with the JSON text `value` to `object`, in the style of its other properties. */
export function appendProperty(text: string, object: Node, key: string, value: string): Edit[] {
  const entry = `${JSON.stringify(key)}: ${value}`;
  const lastProperty = object.children?.at(-1);
  if (!isMultiline(text, object))
    return [
      lastProperty ? createInsertion(getEnd(lastProperty), `, ${entry}`) : createInsertion(object.offset + 1, entry),
    ];

  const lineEnding = detectLineEnding(text);
  // After any comments, so that each stays beside its property.
  const offset = text.slice(0, getEnd(object) - 1).trimEnd().length;
  if (!lastProperty) {
    const outerIndentation = getIndentation(text, object);
    const indentationUnit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const closing = hasLineBreak(text.slice(offset, getEnd(object))) ? "" : lineEnding + outerIndentation;
    return [createInsertion(offset, lineEnding + outerIndentation + indentationUnit + entry + closing)];
  }
  const line = lineEnding + getIndentation(text, lastProperty) + entry;
  if (findCommaAfter(text, lastProperty) !== undefined) return [createInsertion(offset, `${line},`)];
  return [createInsertion(getEnd(lastProperty), ","), createInsertion(offset, line)];
}

/** Returns the edits that remove `property` with one comma, and its line if nothing else is on it. */
export function removeProperty(text: string, property: Node): Edit[] {
  const siblings = property.parent?.children ?? [];
  const previousProperty = siblings[siblings.indexOf(property) - 1];
  const comma = findCommaAfter(text, property) ?? (previousProperty && findCommaAfter(text, previousProperty));
  const [suffix = ""] = /^[ \t]*,?[ \t]*/.exec(text.slice(getEnd(property))) ?? [];
  const end = getEnd(property) + suffix.length;

  const lineStart = getLineStart(text, property.offset);
  const prefix = text.slice(lineStart, property.offset);
  const lineEnding = /^(\r\n?|\n)/.exec(text.slice(end))?.[0];
  let deletion = createDeletion(property.offset, end);
  if (prefix.trim() === "" && lineEnding) deletion = createDeletion(lineStart, end + lineEnding.length);
  else if (prefix.trim() !== "" && (lineEnding || !suffix.includes(",")))
    deletion = createDeletion(lineStart + prefix.trimEnd().length, getEnd(property) + suffix.trimEnd().length);
  const includesComma = comma === undefined || suffix.includes(",");
  return includesComma ? [deletion] : [deletion, createDeletion(comma, comma + 1)];
}

export const replaceValue = ({ offset, length }: Node, value: string): Edit[] => [{ offset, length, content: value }];
