import type { Node } from "jsonc-parser";

// The library's own editor reformats neighbouring lines, and corrupts a compact array when it
// removes the last item.

function endOf(node: Node): number {
  return node.offset + node.length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset))![0];
}

/**
 * Adds an item to an array, or a `"key": value` to an object, in the style of what is around it.
 */
export function appendTo(
  text: string,
  container: Node,
  key: string | undefined,
  value: unknown,
): string {
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const unit = /^([ \t]+)"/m.exec(text)?.[1];
  const last = container.children?.at(-1);
  const multiline = last
    ? text.slice(container.offset, last.offset).includes("\n")
    : unit !== undefined;
  const outer = indentAt(text, container.offset);
  const indent = last ? indentAt(text, last.offset) : outer + unit;
  const body = JSON.stringify(value, null, multiline ? (unit ?? "  ") : undefined).replaceAll(
    "\n",
    eol + indent,
  );
  const item = `${multiline ? eol + indent : ""}${key === undefined ? "" : `${JSON.stringify(key)}:${multiline ? " " : ""}`}${body}`;
  if (last) {
    return `${text.slice(0, endOf(last))},${item}${text.slice(endOf(last))}`;
  }
  const closing =
    multiline && !text.slice(container.offset, endOf(container)).includes("\n") ? eol + outer : "";
  return text.slice(0, container.offset + 1) + item + closing + text.slice(container.offset + 1);
}

/** Where the comma lies in the text between two items, which may also hold comments. */
function commaBetween(text: string, from: number, to: number): number {
  return (
    from +
    text
      .slice(from, to)
      .replace(/\/\/[^\n]*|\/\*.*?\*\//gs, (comment) => " ".repeat(comment.length))
      .indexOf(",")
  );
}

/** Takes an item or a property out, with its comma and the space before it. Comments stay. */
export function removeFrom(text: string, item: Node): string {
  const container = item.parent!;
  const siblings = container.children ?? [];
  const [previous, next] = [
    siblings[siblings.indexOf(item) - 1],
    siblings[siblings.indexOf(item) + 1],
  ];
  let before = text.slice(0, item.offset);
  let after = text.slice(endOf(item));
  // The line break that ends a comment has to stay.
  if (!/\/\/[^\n"]*\n\s*$/.test(before.slice(-500))) {
    before = before.trimEnd();
  }
  if (previous) {
    const comma = commaBetween(text, endOf(previous), item.offset);
    before = before.slice(0, comma) + before.slice(comma + 1);
  } else if (next) {
    const comma = commaBetween(text, endOf(item), next.offset) - endOf(item);
    after = after.slice(0, comma) + after.slice(comma + 1);
  } else if (before.length === container.offset + 1) {
    after = after.replace(/^\s+(?=[\]}])/, "");
  }
  return before + after;
}
