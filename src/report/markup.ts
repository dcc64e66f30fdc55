import { printable } from "../base/text.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign]!);
}

/** HTML that is known to be safe. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) {
    return part.source;
  }
  if (typeof part === "string" || typeof part === "number") {
    return escapeHtml(String(part));
  }
  return part ? part.map(sourceOf).join("") : "";
}

/**
 * A template in which every value is text unless it is itself markup, so nothing can be left
 * unescaped by mistake.
 */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(
    strings.reduce((source, string, at) => source + sourceOf(parts[at - 1]) + string),
  );
}

/** A sentence in which `backticks` mark code. */
export function withCode(text: string): Markup {
  const parts = text.split(/(?<!`)`([^`\n]+)`(?!`)/);
  return markup`${parts.map((part, at) => (at % 2 === 0 ? part : markup`<code>${part}</code>`))}`;
}
