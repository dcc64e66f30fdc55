import { plural } from "../base/text.ts";
import type { PatchStatus } from "../evidence/status-schema.ts";
import { countChanges, splitDiff } from "../git/diff.ts";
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
  warnings: string[];
}

export function withoutPatch(state: "none" | "refused", detail: string): Proposal {
  return { status: { state, detail, files: [], repairs: [] }, warnings: [] };
}

async function checkedProposal(
  updates: Map<string, FileUpdate>,
  target: PatchTarget,
  notes: Notes,
): Promise<Proposal> {
  const { store, commit, secrets } = target;
  requirePermitted(updates, await store.tree(commit), target.policy);
  const patch = await store.patchBetween(
    target.publishAgainst ?? commit,
    await store.commit(commit, updates),
  );
  if (patch.length === 0) {
    throw new Refusal("The patch changes nothing.");
  }

  const diffs = splitDiff(patch.toString());
  // Git compresses a binary file in a patch, so its content is searched as well.
  const searched = (text: string, path: string): string =>
    text.includes("\nGIT binary patch\n")
      ? (updates.get(path)?.content.toString("latin1") ?? "")
      : text;
  const leaking = diffs.find(({ text, path }) => secrets.find(searched(text, path)).length > 0);
  if (leaking) {
    throw new Refusal(`${leaking.path}: the patch holds a secret.`);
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
    warnings: [...notes.warnings],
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
export function proposeFromEdits(
  updates: Map<string, FileUpdate>,
  target: PatchTarget,
): Promise<Proposal> {
  return checkedProposal(updates, target, new Notes()).catch(asRefused);
}
