import { findBlocks, hasHunkHeader, namesFile, type Block } from "./blocks.ts";
import { baseQuoteTest, chooseBlocks, type Candidate } from "./choose.ts";
import { requireComplete } from "./completeness.ts";
import { isEnvelope, parseEnvelope } from "./envelope.ts";
import { Notes, Refusal, type FilePatch, type HunkLine } from "./model.ts";
import { refuseOtherForms } from "./other-forms.ts";
import { parseUnified } from "./unified.ts";
import { unwrap } from "./wrappers.ts";

export const MAX_REPLY_BYTES = 64 * 1024 * 1024;
const MAX_BLOCKS = 500;

/**
 * A reasoning model's drafts are not its answer. Their lines stay, empty, so that line numbers
 * hold.
 */
function withoutThoughts(reply: string): string {
  return reply
    .replace(/^\ufeff/, "")
    .replace(/^\s*<think>.*?<\/think>/s, (thought) => thought.replace(/[^\r\n]/g, ""));
}

function linesOf(reply: string): string[] {
  const text = withoutThoughts(reply);
  // Carriage returns on the diff's own headers come from how the reply was saved, not from the
  // patched file.
  const savedWithCrlf =
    /^(?:@@[^\n]*@@|@@|diff --git [^\n]*|\+\+\+ [^\n]*|\*{3} Begin Patch)\r$/m.test(text) &&
    !/(?:^|[^\r])\n/.test(text);
  const lines = text.split(savedWithCrlf ? "\r\n" : "\n");
  if (lines.at(-1) === "") {
    lines.pop();
  }
  return lines;
}

function read(found: Block, endsMidLine: boolean): Candidate {
  const notes = new Notes();
  try {
    const block = unwrap(found);
    const files = isEnvelope(block) ? parseEnvelope(block, notes) : parseUnified(block, notes);
    requireComplete(block, files, endsMidLine, notes);
    return { block, files, notes };
  } catch (error) {
    if (error instanceof Refusal) {
      return { block: found, files: [], refusal: error, notes };
    }
    throw error;
  }
}

/**
 * A block that names no file is harmless if it repeats part of the patch, or quotes what the patch
 * starts from.
 */
function requireAccountedFor(
  fragments: readonly Block[],
  files: readonly FilePatch[],
  patchStart: number,
): void {
  const keyOf = ({ sign, text }: HunkLine): string => sign + text.trim();
  const known = new Set(
    files.flatMap((file) => file.hunks.flatMap((hunk) => hunk.lines.map(keyOf))),
  );
  const quotesTheBase = baseQuoteTest(files);
  for (const fragment of fragments) {
    const lines = fragment.lines
      .filter((line) => /^[ +-]/.test(line))
      .map((line) => ({ sign: line[0], text: line.slice(1) }) as HunkLine);
    const harmless =
      lines.every((line) => line.sign === " " || known.has(keyOf(line))) || quotesTheBase(lines);
    const isSketch =
      fragment.firstLine < patchStart && files.length > 0 && !hasHunkHeader(fragment.lines);
    if (!harmless && !isSketch) {
      throw new Refusal(
        `The diff block at line ${fragment.firstLine} of the reply names no file, and its lines are not in the patch.`,
      );
    }
  }
}

/** The patch that a reply proposes, as it was written, or nothing if it holds no diff. */
export function extractPatch(reply: string, notes: Notes): FilePatch[] | undefined {
  if (
    !/^[ \t]*(?:@@|diff --git |\+\+\+ |\*{3} \w+ (?:File|Patch)|(?:`{3,}|~{3,}|<)(?:diff|patch)\b)/m.test(
      reply,
    )
  ) {
    refuseOtherForms(withoutThoughts(reply), false);
    return undefined;
  }
  const { blocks: found, outside } = findBlocks(linesOf(reply), MAX_BLOCKS);
  refuseOtherForms(outside.join("\n"), found.length > 0);
  if (found.length > MAX_BLOCKS) {
    throw new Refusal(`The reply holds more than ${MAX_BLOCKS} diff blocks.`);
  }
  const last = found.at(-1);
  if (last?.ending === "open" && !namesFile(last.lines)) {
    throw new Refusal(`The reply is cut off in the diff block at line ${last.firstLine}.`);
  }

  const candidates: Candidate[] = [];
  const fragments: Block[] = [];
  let prose: string[] = [];
  for (const block of found) {
    prose = prose.concat(block.before);
    if (!namesFile(block.lines)) {
      fragments.push(block);
    } else {
      candidates.push(read({ ...block, before: prose }, block === last && !reply.endsWith("\n")));
      prose = [];
    }
  }
  const chosen = candidates.length > 0 ? chooseBlocks(candidates, notes) : [];
  const files = chosen.flatMap((candidate) => {
    if (candidate.refusal) {
      throw candidate.refusal;
    }
    for (const repair of candidate.notes.repairs) {
      notes.repairs.add(repair);
    }
    return candidate.files;
  });
  // If a later block replaced the first, fragments before that later block are discarded with the
  // first.
  const [from = Infinity, revised] = [chosen[0]?.block.firstLine, chosen[0] !== candidates[0]];
  requireAccountedFor(
    fragments.filter(({ firstLine }) => !revised || firstLine > from),
    files,
    from,
  );
  return chosen.length > 0 ? files : undefined;
}
