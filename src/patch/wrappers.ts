import { isDiffLine, startsFile, type Block } from "./blocks.ts";
import { Refusal } from "./model.ts";

const DELIMITER = /(?:<\/(?:patch|diff)>|\*{3} End Patch|`{3,})$/i;
const LIST_ITEM = /^(?:-{3,}\s*$|[-*] [^\s*])/;

/** Whether the last hunk has exactly the lines that its header promises. */
function countsAreMet(lines: readonly string[]): boolean {
  const header = lines.findLastIndex((line) => line.startsWith("@@"));
  const [found, oldCount = "1", newCount = "1"] =
    /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))?/.exec(lines[header] ?? "") ?? [];
  const body = lines
    .slice(header + 1, lines.findLastIndex((line) => line !== "") + 1)
    .filter((line) => !line.startsWith("\\"));
  const without = (sign: string): number => body.filter((line) => !line.startsWith(sign)).length;
  return !!found && without("+") === Number(oldCount) && without("-") === Number(newCount);
}

function cutAt(block: Block, end: number): Block {
  return {
    ...block,
    lines: block.lines.slice(0, end),
    after: [...block.lines.slice(end), ...block.after],
  };
}

/** A shell's here-document, a mail's head, a tag or a comment that stands before the first file. */
function withoutPreamble(block: Block): Block {
  const { lines } = block;
  const first = lines.findIndex((line, at) => startsFile(lines, at) || line.startsWith("*** "));
  const preamble = lines.slice(0, Math.max(0, first));
  const isMail = /^From [0-9a-f]+ /.test(preamble[0] ?? "");
  if (
    preamble.every(isDiffLine) ||
    (!isMail && preamble.some((line) => /^(?:[+-]|@@)/.test(line)))
  ) {
    return block;
  }
  const word = /<<-?\s*['"]?(\w+)/.exec(preamble.join("\n"))?.[1];
  const end = word ? lines.indexOf(word, first) : -1;
  const rest = {
    ...block,
    lines: lines.slice(first),
    firstLine: block.firstLine + first,
    oddDelimiter: "left out the lines before the first file header",
  };
  return end === -1 ? rest : { ...cutAt(rest, end - first), fence: undefined };
}

/** The `-- ` and version that end `git format-patch` output. */
function withoutSignature(block: Block): Block {
  const at = block.lines.findLastIndex((line) => line !== "" && !/^\d+\.\d+/.test(line));
  const signed =
    block.lines[at] === "-- " && /^\d+\.\d+/.test(block.lines[at + 1] ?? block.after[0] ?? "");
  return signed
    ? {
        ...block,
        lines: block.lines.slice(0, at),
        after: block.after.slice(block.ending === "bare" ? 1 : 0),
      }
    : block;
}

/** With no closing fence, a diff ends at the empty line before prose, a rule or a list. */
function withoutTrailingProse(block: Block): Block {
  const { lines, ending } = block;
  if (ending === "closed") {
    return block;
  }
  const body = lines.findLastIndex((line) => line.startsWith("@@"));
  const stray = lines.findIndex((line, at) => at > body && !isDiffLine(line));
  const diff = stray === -1 ? lines : lines.slice(0, stray);
  if (body === -1 || (stray !== -1 && lines[stray - 1] !== "")) {
    return block;
  }
  let end = diff.length;
  for (
    let at = diff.length - 1;
    at > body && (diff[at] === "" || LIST_ITEM.test(diff[at]!));
    at--
  ) {
    if (diff[at] === "") {
      end = at + 1;
    }
  }
  return cutAt(block, countsAreMet(diff) ? diff.length : end);
}

/** A closing tag or fence that stuck to the last line, or was written as one. */
function withoutStuckDelimiter(block: Block): Block {
  const at = block.lines.findLastIndex((line) => line.trim() !== "");
  const last = block.lines[at]?.trimEnd() ?? "";
  const delimiter = DELIMITER.exec(last.slice(-20))?.[0];
  if (!delimiter || block.lines.some((line) => /^\*{3} \w+ File: /.test(line))) {
    return block;
  }
  const content = last.slice(0, -delimiter.length);
  const alone = /^[+ -]?\s*$/.test(content);
  const lines = [...block.lines.slice(0, at), ...(alone ? [] : [content])];
  const stripped: Block = {
    ...block,
    lines,
    ending: "closed",
    oddDelimiter: `left out the ${delimiter} that stuck to the diff`,
  };

  // In a fence that is never closed, only the counts can tell such a line from a reply that is cut
  // off there.
  if (block.ending === "open" && block.fence) {
    return countsAreMet(lines) ? stripped : block;
  }
  if (delimiter.startsWith("`")) {
    return block;
  }
  if (content === "") {
    return stripped;
  }
  // If the hunk header counts this line, it is the file's own text.
  if (alone && countsAreMet(block.lines)) {
    return block;
  }
  if (block.ending === "open") {
    return stripped;
  }
  if (alone && content.startsWith("+")) {
    throw new Refusal(
      `Line ${block.firstLine + at} of the reply may end the diff or belong to the file: ${last}.`,
    );
  }
  return block;
}

/** Removes the text around a diff inside its block, where it is unambiguous which text that is. */
export function unwrap(block: Block): Block {
  return withoutStuckDelimiter(withoutTrailingProse(withoutSignature(withoutPreamble(block))));
}
