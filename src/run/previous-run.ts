import { describeEarlierProposal, type EarlierProposal } from "../brief/earlier-proposal.ts";
import { locateRun } from "../evidence/locate.ts";
import { readIntactEvidence } from "../evidence/reader.ts";

/** What the run that this one redoes proposed. `location` is its evidence folder or zip. */
export async function readPreviousProposal(location: string): Promise<EarlierProposal | undefined> {
  return describeEarlierProposal(readIntactEvidence(await locateRun(location)));
}
