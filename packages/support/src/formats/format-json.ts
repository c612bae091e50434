/**
 * Serializes `stored` for small diffs: one line for each array item, and one line for any other field.
 * The metadata that differs between runs therefore changes a single line.
 */
export function formatJson(stored: object): string {
  function formatValue(value: unknown, indent: string, multiline: boolean): string {
    const innerIndent = `${indent}  `;
    const formatBlock = (open: string, lines: string[], close: string): string =>
      `${open}\n${lines.map((line) => innerIndent + line).join(",\n")}\n${indent}${close}`;
    if (Array.isArray(value) && value.length > 0) {
      const items = value.map((item) => formatValue(item, innerIndent, hasObjectArray(item)));
      return formatBlock("[", items, "]");
    }
    if (!multiline) return JSON.stringify(value);
    const fields = Object.entries(value as object).filter(([, fieldValue]) => fieldValue !== undefined);
    const lines = fields.map(
      ([key, fieldValue]) => `${JSON.stringify(key)}: ${formatValue(fieldValue, innerIndent, false)}`,
    );
    return formatBlock("{", lines, "}");
  }
  return `${formatValue(stored, "", true)}\n`;
}

function hasObjectArray(value: object): boolean {
  return Object.values(value).some((fieldValue) => Array.isArray(fieldValue) && typeof fieldValue[0] === "object");
}
