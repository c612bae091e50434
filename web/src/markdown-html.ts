// Transforms the HTML of the site's own Markdown. It must not receive text from a record or a receipt.
import { posix } from "node:path";

/**
 * Rewrites each relative link to a Markdown file, which works in a git host's file view, to that file's page. `entryId`
 * is the linking file's path in the content directory, without its extension.
 */
export function rewriteMarkdownLinks(html: string, entryId: string, basePath: string): string {
  return html.replace(
    /(?<=href=")([\w./-]+)\.md(?=["#])/g,
    (_link, path: string) => `${posix.join(basePath, posix.dirname(entryId), path)}/`,
  );
}

/** Wraps each flag in a `<code>` element, such as `--project`, because browsers break a line after any hyphen. */
export function wrapFlags(html: string): string {
  return html.replace(/<code[ >].*?<\/code>/gs, (code) =>
    code.replace(/(?<=>)[^<]+/g, (text) => text.replace(/(?<![\w-])--?[a-z][\w-]*/g, '<span class="flag">$&</span>')),
  );
}
