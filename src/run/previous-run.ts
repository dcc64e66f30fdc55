import { join } from "node:path";
import { describeEarlierProposal, type EarlierProposal } from "../brief/earlier-proposal.ts";
import { FILES } from "../evidence/names.ts";
import { readIntactEvidence } from "../evidence/reader.ts";
import { findRun } from "../github/find-run.ts";
import { bestOf } from "./round-rules.ts";

/** What the run that this one redoes proposed. `location` is a RUN. */
export async function readPreviousProposal(
  location: string,
  signal: AbortSignal,
): Promise<EarlierProposal | undefined> {
  const evidence = readIntactEvidence(await findRun(location, signal));
  const { folder, status } = evidence;
  // A cancelled run has its finished rounds only in their own folders.
  const rounds = status.wrapper_exit === 0 ? [] : (status.rounds ?? []);
  const finished = rounds.map((_, at) =>
    readIntactEvidence(join(folder, FILES.rounds, String(at + 1))),
  );
  return describeEarlierProposal(bestOf([evidence, ...finished]));
}
