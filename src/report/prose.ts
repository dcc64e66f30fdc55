import MarkdownIt from "markdown-it";
import { printable } from "../base/text.ts";
import { escapeHtml } from "./markup.ts";

// With these off, a model's Markdown yields only structure: no raw HTML, link or image, and no
// character by its number.
const parser = new MarkdownIt({ html: false, linkify: false }).disable([
  "link",
  "image",
  "autolink",
  "reference",
  "entity",
]);
const { rules } = parser.renderer;
const codeBlock = (content: string): string => `<pre><code>${escapeHtml(content)}</code></pre>\n`;

rules.fence = (tokens, at): string => {
  const { content, info } = tokens[at]!;
  // The checked patch is shown by itself, so the model's own copy is folded away.
  return /^\s*(?:diff|patch)\b/.test(info)
    ? `<details><summary>The diff as the agent wrote it</summary>${codeBlock(content)}</details>\n`
    : codeBlock(content);
};
// Models leave code such as __init__, src/*.ts and 2*3*4 unquoted. Its signs are no emphasis.
parser.core.ruler.push("signs_in_code", ({ tokens }) => {
  for (const children of tokens.map((token) => token.children ?? [])) {
    const areLiteral: boolean[] = [];
    for (const [at, token] of children.entries()) {
      if (token.tag !== "em" && token.tag !== "strong") {
        continue;
      }
      if (token.nesting === 1) {
        const followsWord = /[\w/)]$/.test(children[at - 1]?.content ?? "");
        areLiteral.push(token.markup.startsWith("_") || followsWord);
      }
      if (token.nesting === 1 ? areLiteral.at(-1) : areLiteral.pop()) {
        Object.assign(token, { type: "text", content: token.markup });
      }
    }
  }
});
// The answer's headings rank below the page's, and its tables carry no inline style.
rules.heading_open = (): string => "<h4>";
rules.heading_close = (): string => "</h4>\n";
rules.th_open = (): string => "<th>";
rules.td_open = (): string => "<td>";

/** A model's Markdown as HTML that can load nothing and lead nowhere. */
export function renderProse(markdown: string): string {
  return parser.render(printable(markdown));
}
