const maxItems = 8;

/** Joins the first `maxItems` of `items` with commas, and appends the count of the rest. */
export function formatTruncatedList(items: string[]): string {
  const joined = items.slice(0, maxItems).join(", ");
  return items.length > maxItems ? `${joined} and ${items.length - maxItems} more` : joined;
}
