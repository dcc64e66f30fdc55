import { explain } from "../base/errors.ts";
import { listSome } from "../base/text.ts";
import { readFindings } from "../brief/findings.ts";
import { FILES } from "../evidence/names.ts";
import type { Outcome } from "../evidence/verdict.ts";
import type { Checkout } from "../git/checkout.ts";
import type { FileUpdate } from "../git/object-store.ts";
import { proposeFromEdits, proposeFromReply, withoutPatch, type PatchTarget, type Proposal } from "../patch/propose.ts";
import { isWithheld } from "../policy/agent-files.ts";
import type { Attempt } from "./attempt.ts";
import { changesIn, ignoredAmong, type Changes } from "./changes.ts";
import type { RunContext } from "./context.ts";
import type { Subject } from "./subject.ts";

/** Keeps changes that cannot become a patch: a read-only agent's, or those of a run that failed. */
async function keepChanges(
  { evidence, secrets, options }: RunContext,
  { store, commit }: Checkout,
  { updates }: Changes,
): Promise<void> {
  if (updates.size === 0) return;
  // Git compresses a binary file in a diff, so secrets are replaced before that.
  const clean = [...updates].map(([path, update]): [string, FileUpdate] => [
    path,
    update && { ...update, content: secrets.redactBytes(update.content) },
  ]);
  evidence.add(
    FILES.workspaceDiff,
    secrets.redactBytes(await store.patchBetween(commit, await store.commit(commit, new Map(clean)))),
  );
  const what =
    options.access === "read"
      ? "The agent was to read only, but changed its checkout"
      : "The agent's edits gave no patch";
  evidence.warn(
    `${what}: ${listSome([...updates.keys()])}. The changes are in ${FILES.workspaceDiff} and are applied nowhere.`,
  );
}

/** With `access: edit`, Proffer's own substitutions and build output are not the agent's to propose. */
function changesOf({ options, evidence }: RunContext, checkout: Checkout): Promise<Changes> | Changes {
  if (options.access === "edit") {
    return changesIn(checkout, async (paths) => [
      ...paths.filter((path) => isWithheld(path) || checkout.planted.has(path) || checkout.absent.has(path)),
      ...(await ignoredAmong(paths, checkout)),
    ]);
  }
  // A confined checkout was mounted read-only.
  return evidence.status.confinement.active ? { updates: new Map(), skipped: [], leftOut: [] } : changesIn(checkout);
}

async function findPatch(
  context: RunContext,
  subject: Subject,
  { checkout, lastMessage }: Attempt,
  answer: string,
  changes: Changes,
): Promise<Proposal> {
  const { options, secrets } = context;
  const policy = { globs: options.paths ?? [], subfolder: checkout.subfolder };
  const target: PatchTarget = {
    store: subject.store,
    commit: subject.shown,
    publishAgainst: subject.commit,
    policy,
    secrets,
  };
  if (options.access === "edit" && changes.skipped.length > 0)
    return withoutPatch("refused", `It would lack the changes to ${listSome(changes.skipped)}.`);
  if (options.access === "edit" && changes.updates.size > 0) return proposeFromEdits(changes.updates, target);
  return proposeFromReply(lastMessage && lastMessage !== answer ? [lastMessage, answer] : [answer], target);
}

async function examine(context: RunContext, subject: Subject, attempt: Attempt): Promise<Outcome> {
  const { options, evidence } = context;
  const { outcome, checkout } = attempt;
  const changes = await changesOf(context, checkout);
  if (changes.leftOut.length > 0)
    evidence.warn(
      `These changes are left out of the patch, because the files are withheld or ignored: ${listSome(changes.leftOut.sort())}.`,
    );
  if (changes.skipped.length > 0)
    evidence.warn(
      `These changes in the checkout are too large or not plain files, and were not kept: ${listSome(changes.skipped)}.`,
    );
  if (outcome.verdict !== "review_ready") return keepChanges(context, checkout, changes).then(() => outcome);

  const [proposal, found] = await Promise.all([
    findPatch(context, subject, attempt, outcome.answer, changes),
    readFindings(outcome.answer, checkout.subfolder, (paths) => subject.store.read(subject.shown, paths)),
  ]);
  if (options.access === "read" || !proposal.patch) await keepChanges(context, checkout, changes);
  evidence.warn(...proposal.warnings, ...found.warnings);
  Object.assign(evidence.status, { patch: proposal.status, findings: found.findings });
  return { ...outcome, patch: proposal.patch };
}

/** Turns what a try left behind into a patch and findings. A failure here never costs the verdict or the answer. */
export async function takeProposal(context: RunContext, subject: Subject, attempt: Attempt): Promise<Outcome> {
  const { evidence, signal } = context;
  try {
    return await examine(context, subject, attempt);
  } catch (error) {
    if (signal.aborted) throw error;
    const { detail } = explain(error);
    if (attempt.outcome.verdict === "review_ready") evidence.status.patch = withoutPatch("refused", detail).status;
    else evidence.warn(`The checkout could not be examined. ${detail}`);
    return attempt.outcome;
  }
}
