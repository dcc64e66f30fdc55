import { plural } from "../base/text.ts";
import type { PatchStatus } from "../evidence/status-schema.ts";
import { countChanges, hunksOf, splitDiff, type FileDiff } from "../git/diff.ts";
import { withLineEndRules } from "../git/line-ends.ts";
import type { FileUpdate, ObjectStore } from "../git/object-store.ts";
import type { PathPolicy } from "../policy/patch-paths.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { extractPatch } from "./extract.ts";
import { Notes, Refusal } from "./model.ts";
import { requirePermitted } from "./permit.ts";
import { resolveTargets } from "./targets.ts";
import { buildUpdates } from "./updates.ts";

const MAX_LISTED_REPAIRS = 200;

export interface PatchTarget {
  store: ObjectStore;
  /** What the agent saw. */
  commit: string;
  /** What the patch is for, where the agent saw that commit with earlier patches on top. */
  publishAgainst?: string;
  policy: PathPolicy;
  secrets: Secrets;
}

export interface Proposal {
  status: PatchStatus;
  /** Written by git. Present exactly when the state is `proposed`. */
  patch?: Buffer;
  /** The commit with the patch, in the store. */
  patched?: string;
}

export function withoutPatch(state: "none" | "refused", detail: string): Proposal {
  return { status: { state, detail, files: [], repairs: [] } };
}

/** What a patch brings in. Git compresses a binary file in a patch, so there it is the content. */
function addedText(
  { path, text, header }: FileDiff,
  updates: ReadonlyMap<string, FileUpdate>,
): string {
  if (text.includes("\nGIT binary patch\n")) {
    return `${path}\n${updates.get(path)?.content.toString("latin1") ?? ""}`;
  }
  const lines = hunksOf(text).flatMap((hunk) => hunk.lines);
  const added = lines.filter((line) => line.startsWith("+")).map((line) => line.slice(1));
  const isNewName = /^(?:new file|rename to) /m.test(header);
  return [...(isNewName ? [path] : []), ...added].join("\n");
}

async function checkedProposal(
  updates: Map<string, FileUpdate>,
  target: PatchTarget,
  notes: Notes,
): Promise<Proposal> {
  const { store, commit, secrets } = target;
  requirePermitted(updates, await store.tree(commit), target.policy);
  const patched = await store.commit(commit, updates);
  const whole = await store.patchBetween(target.publishAgainst ?? commit, patched);
  // To undo all of a team's earlier work is a change too.
  const patch = whole.length > 0 ? whole : await store.patchBetween(commit, patched);
  if (patch.length === 0) {
    throw new Refusal("The patch changes nothing.");
  }

  const diffs = splitDiff(patch.toString());
  for (const diff of diffs) {
    const source = secrets.sourceOfSecretIn(addedText(diff, updates));
    if (source) {
      throw new Refusal(`${diff.path}: the patch holds a secret (${source}).`);
    }
  }

  const files = diffs.map((diff) => ({ path: diff.path, ...countChanges(diff) }));
  const total = (side: "added" | "removed"): number =>
    files.reduce((sum, file) => sum + file[side], 0);
  const repairs = [...notes.repairs];
  if (repairs.length > MAX_LISTED_REPAIRS) {
    repairs.splice(MAX_LISTED_REPAIRS, Infinity, `and ${repairs.length - MAX_LISTED_REPAIRS} more`);
  }
  const detail = `${plural(files.length, "file")}, +${total("added")} -${total("removed")}`;
  return {
    status: { state: "proposed", detail, files, repairs },
    patch,
    patched,
  };
}

function asRefused(error: unknown): Proposal {
  if (error instanceof Refusal) {
    return withoutPatch("refused", error.message);
  }
  throw error;
}

async function fromTexts(texts: readonly string[], target: PatchTarget): Promise<Proposal> {
  for (const text of texts) {
    const notes = new Notes();
    const written = extractPatch(text, notes);
    if (!written) {
      continue;
    }
    const tree = await target.store.tree(target.commit);
    const files = resolveTargets(written, tree, target.policy.subfolder, notes);
    const contents = await target.store.read(
      target.commit,
      files.flatMap((file) => file.from ?? []),
    );
    return checkedProposal(buildUpdates(files, tree, contents, notes), target, notes);
  }
  return withoutPatch("none", "The answer holds no diff.");
}

/** The checked patch in the first of `texts` that holds a diff. */
export function proposeFromReply(texts: readonly string[], target: PatchTarget): Promise<Proposal> {
  return fromTexts(texts, target).catch(asRefused);
}

/** The same checks for changes that an agent made in its checkout. */
export async function proposeFromEdits(
  updates: Map<string, FileUpdate>,
  target: PatchTarget,
): Promise<Proposal> {
  const recorded = await withLineEndRules(target.store, target.commit, updates);
  return checkedProposal(recorded, target, new Notes()).catch(asRefused);
}
