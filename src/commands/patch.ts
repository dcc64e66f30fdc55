import { AGENT_FILES } from "../agents/index.ts";
import { readUserText } from "../base/files.ts";
import { withLineFeeds } from "../base/text.ts";
import { openSource } from "../demo/synthetic.ts";
import { searchIn } from "../git/search.ts";
import type { Request } from "../options/request.ts";
import { MAX_REPLY_BYTES } from "../patch/extract.ts";
import { proposeFromReply, type Proposal } from "../patch/propose.ts";
import { withScratch } from "../process/scratch.ts";
import { requirePosix } from "../process/supervisor.ts";
import { secretsOfRequest } from "../secrets/known-secrets.ts";

/** The checked patch in a model's reply. Nothing in the repository changes. */
export function patchFromFile(
  answerFile: string,
  request: Request,
  signal: AbortSignal,
): Promise<Proposal> {
  requirePosix();
  const { repo, ref = "HEAD" } = request.source;
  const written = readUserText(answerFile, "reply", MAX_REPLY_BYTES);
  // Beside line feeds a carriage return can be part of the patch. Without any, it ends the lines.
  const reply = written.includes("\n") ? written : withLineFeeds(written);
  return withScratch(async (scratch) => {
    const source = await openSource(repo, scratch, signal);
    const store = source.openStore(scratch);
    const commit = await source.resolve(ref);
    const secrets = secretsOfRequest(request);
    secrets.exemptCommitted(searchIn(store.folder, [commit]));
    return proposeFromReply([reply], {
      store,
      commit,
      policy: {
        globs: request.permissions.paths,
        subfolder: source.subfolder,
        agentFiles: AGENT_FILES,
      },
      secrets,
    });
  });
}
