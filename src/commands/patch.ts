import { readUserText } from "../base/files.ts";
import { withLineFeeds } from "../base/text.ts";
import { MAX_REPLY_BYTES } from "../patch/extract.ts";
import { proposeFromReply, type Proposal } from "../patch/propose.ts";
import { withScratch } from "../process/scratch.ts";
import { knownSecrets } from "../run/context.ts";
import { openSource } from "../run/subject.ts";

export interface PatchRequest {
  answerFile: string;
  repo: string;
  ref: string;
  globs: readonly string[];
  signal: AbortSignal;
}

/** The checked patch in a model's reply. Nothing in the repository changes. */
export function findPatch({ answerFile, repo, ref, globs, signal }: PatchRequest): Promise<Proposal> {
  const written = readUserText(answerFile, "reply", MAX_REPLY_BYTES);
  // Beside line feeds a carriage return can be part of the patch. Without any, it ends the lines.
  const reply = written.includes("\n") ? written : withLineFeeds(written);
  return withScratch(async (scratch) => {
    const source = await openSource(repo, scratch);
    const commit = await source.resolve(ref);
    const policy = { globs, subfolder: source.subfolder };
    return proposeFromReply([reply], {
      store: source.openStore(scratch, signal),
      commit,
      policy,
      secrets: knownSecrets(repo),
    });
  });
}
