import { fenced, printable } from "../base/text.ts";
import { withCode } from "./markup.ts";

const ZERO_WIDTH = "&#8203;";

function breakAutolinks(text: string, inCode: boolean): string {
  // GitHub links nothing in code. The entity is for bots, which read the comment's source.
  if (inCode) {
    return text.replaceAll("@", "&#64;");
  }
  return text
    .replace(/(?:https?:\/\/|www\.)(?:[^\s&]|&amp;)+|@(?=\S)|#(?=\d)|\bGH-(?=\d)/gi, (found) =>
      found.length > 3 ? `<code>${found.replaceAll("@", "&#64;")}</code>` : found + ZERO_WIDTH,
    )
    .replaceAll("[", "&#91;");
}

/**
 * Makes safe HTML inert on GitHub: no mention, no reference to an issue, no link. It is all one
 * line, because GitHub would go back to reading Markdown after an empty one.
 */
export function escapeForGitHub(html: string): string {
  let depth = 0;
  return html.replace(/<[^>]*>|[^<]+/g, (part) => {
    if (/^<(?:code|pre)>/.test(part)) {
      depth++;
    }
    if (/^<\/(?:code|pre)>/.test(part)) {
      depth--;
    }
    return part.startsWith("<")
      ? part
      : breakAutolinks(part, depth > 0).replaceAll("\n", depth > 0 ? "&#10;" : " ");
  });
}

export function paragraphForGitHub(text: string): string {
  return `<p>${escapeForGitHub(withCode(text).source)}</p>`;
}

export function codeBlock(text: string, language = "text"): string {
  return fenced(printable(text), language);
}
