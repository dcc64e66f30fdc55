import { findBlocks, type Block } from "./blocks.ts";
import { chooseBlocks, type Candidate } from "./choose.ts";
import { requireComplete } from "./completeness.ts";
import { isEnvelope, parseEnvelope } from "./envelope.ts";
import { Notes, Refusal, type FilePatch } from "./model.ts";
import { parseUnified } from "./unified.ts";

export const MAX_REPLY_BYTES = 64 * 1024 * 1024;
export const MAX_BLOCKS = 500;

function linesOf(reply: string): string[] {
  const text = reply.replace(/^\ufeff/, "");
  // Carriage returns on the diff's own headers come from how the reply was saved, not from the patched file.
  const savedWithCrlf =
    /^(?:@@[^\n]*@@|@@|diff --git [^\n]*|\+\+\+ [^\n]*|\*{3} Begin Patch)\r$/m.test(text) &&
    !/(?:^|[^\r])\n/.test(text);
  const lines = text.split(savedWithCrlf ? "\r\n" : "\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

function read(block: Block, endsMidLine: boolean): Candidate {
  const notes = new Notes();
  try {
    const files = isEnvelope(block) ? parseEnvelope(block, notes) : parseUnified(block, notes);
    requireComplete(block, files, endsMidLine, notes);
    return { block, files, notes };
  } catch (error) {
    if (error instanceof Refusal) return { block, files: [], refusal: error, notes };
    throw error;
  }
}

/** The patch that a reply proposes, as it was written, or nothing if it holds no diff. */
export function extractPatch(reply: string, notes: Notes): FilePatch[] | undefined {
  if (!/^[ \t]*(?:@@|diff --git |\+\+\+ |\*{3} \w+ (?:File|Patch))/m.test(reply)) return undefined;
  const blocks = findBlocks(linesOf(reply));
  if (blocks.length === 0) return undefined;
  if (blocks.length > MAX_BLOCKS) throw new Refusal(`The reply holds more than ${MAX_BLOCKS} diff blocks.`);
  const candidates = blocks.map((block) => read(block, block === blocks.at(-1) && !reply.endsWith("\n")));

  return chooseBlocks(candidates, notes).flatMap((chosen) => {
    if (chosen.refusal) throw chosen.refusal;
    for (const repair of chosen.notes.repairs) notes.repairs.add(repair);
    for (const warning of chosen.notes.warnings) notes.warnings.add(warning);
    return chosen.files;
  });
}
