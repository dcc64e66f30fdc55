// The team's current state: the branch's head, and the accepted patches that are not in it yet.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { sha256 } from "../base/files.ts";
import { splitDiff } from "../git/diff.ts";
import { asText } from "../git/git.ts";
import { mergePatch } from "../git/merge-patch.ts";
import { ObjectStore } from "../git/object-store.ts";
import { Source } from "../git/source.ts";
import { COMMIT_ID } from "../github/event.ts";
import type { Request } from "../options/request.ts";
import { withScratch } from "../process/scratch.ts";
import type { Board } from "./board.ts";
import { acceptOf, hasPatch, isAccepted, listIn, patchesBefore, type Entry } from "./entry.ts";
import { ownPatchPathOf, patchPathOf } from "./folder.ts";

/** How many of the commits that touch a patch's files are searched for it. */
const MAX_COMMITS_SEARCHED = 50;

function checkedFile(board: Board, path: string, digest: string | undefined): Buffer {
  const file = join(board.dir, path);
  const content = existsSync(file) ? readFileSync(file) : undefined;
  if (content && sha256(content) === digest) {
    return content;
  }
  throw new UserError(
    `${file} is missing, or is not the patch that was verified.`,
    "Restore it, or reject that task's patch.",
    "evidence_changed",
  );
}

/** In the order of acceptance, but each after those that it was built on. */
export function acceptedPatches({ entries }: Board): Entry[] {
  const accepted = entries.filter((entry) => hasPatch(entry) && isAccepted(entry));
  const byFile = new Map(accepted.map((entry) => [entry.task.file, entry]));
  const [seen, ordered] = [new Set<Entry>(), [] as Entry[]];
  const add = (entry: Entry | undefined): void => {
    if (entry && !seen.has(entry)) {
      seen.add(entry);
      for (const file of builtOn(entry)) {
        add(byFile.get(file));
      }
      ordered.push(entry);
    }
  };
  for (const entry of accepted.toSorted((a, b) => acceptOf(a)!.localeCompare(acceptOf(b)!))) {
    add(entry);
  }
  return ordered;
}

/** The task files whose patches this one's checkout held. The first release did not list them. */
export function builtOn(entry: Entry): string[] {
  const isListed = entry.report?.fields.has("built_on");
  return isListed
    ? listIn(entry.report, "built_on")
    : patchesBefore(entry).map(({ task }) => task.file);
}

/** A commit that patches are merged into, one after another. */
export class Line {
  /** The patches that it holds, whether the head had them or not. */
  readonly held: Entry[] = [];
  /** Those of them that changed it, each with the commit that came of it. */
  readonly steps: { entry: Entry; patched: string }[] = [];
  readonly clashing: Entry[] = [];

  private constructor(
    private readonly board: Board,
    readonly store: ObjectStore,
    readonly head: string,
  ) {}

  /** Calls `use` with the line that `patches` give on `ref`. It lasts until then. */
  static async with<T>(
    board: Board,
    { repo, ref = "HEAD" }: Pick<Request["source"], "repo" | "ref">,
    patches: readonly Entry[],
    use: (line: Line) => T | Promise<T>,
  ): Promise<T> {
    const source = new Source(repo);
    const head = await source.resolve(ref);
    return withScratch(async (scratch) => {
      const line = new Line(board, source.openStore(scratch), head);
      for (const patch of patches) {
        await line.add(patch, patches);
      }
      return use(line);
    });
  }

  get commit(): string {
    return this.steps.at(-1)?.patched ?? this.head;
  }

  /** All that the line changes in the head, as one patch. */
  async difference(): Promise<Buffer | undefined> {
    const patch =
      this.commit === this.head ? undefined : await this.store.patchBetween(this.head, this.commit);
    return patch?.length ? patch : undefined;
  }

  /** The commit that `patch` would give on top of `commit`. Undefined for a clash. */
  async merged(commit: string, patch: Entry): Promise<string | undefined> {
    // A patch that undoes an earlier one would seem to be in every commit that lacks both.
    const standsOnUnlanded = this.steps.some(({ entry }) =>
      builtOn(patch).includes(entry.task.file),
    );
    if (!standsOnUnlanded && (await this.hasLanded(patch))) {
      return commit;
    }
    const merged = await mergePatch(this.store, commit, await this.ownPatchOf(patch));
    return merged ?? (standsOnUnlanded && (await this.hasLanded(patch)) ? commit : undefined);
  }

  private async add(entry: Entry, all: readonly Entry[]): Promise<void> {
    const merged = await this.merged(this.commit, entry);
    if (merged && merged !== this.commit) {
      this.steps.push({ entry, patched: merged });
    }
    // One commit may hold this patch together with a later one that rewrote its lines.
    let isHeld = !!merged;
    for (const later of isHeld
      ? []
      : all.filter((other) => builtOn(other).includes(entry.task.file))) {
      isHeld ||= await this.hasLanded(later);
    }
    (isHeld ? this.held : this.clashing).push(entry);
  }

  /** Whether a person has committed the patch, even if they changed or reverted it afterwards. */
  private async hasLanded(entry: Entry): Promise<boolean> {
    const { store, head } = this;
    const base = entry.report!.fields.get("commit") ?? "";
    if (base === head) {
      return false;
    }
    const patch = await this.ownPatchOf(entry);
    const files = splitDiff(patch.toString()).flatMap(({ path, oldPath }) => [path, oldPath]);
    const since = COMMIT_ID.test(base) && (await store.hasCommit(base)) ? [`^${base}`] : [];
    const args = [
      "--literal-pathspecs",
      "rev-list",
      "--reverse",
      head,
      ...since,
      "--",
      ...files.slice(0, 200),
    ];
    const commits = asText(await store.git(args))
      .split("\n")
      .filter(Boolean);
    for (const commit of commits.slice(0, MAX_COMMITS_SEARCHED)) {
      const merged = await mergePatch(store, commit, patch);
      if (
        merged &&
        (merged === commit || (await store.patchBetween(commit, merged)).length === 0)
      ) {
        return true;
      }
    }
    return false;
  }

  /** What a task changed, without the earlier work that its whole patch holds too. */
  private async ownPatchOf(entry: Entry): Promise<Buffer> {
    const { board, store } = this;
    const wholeOf = ({ report }: Entry): Buffer =>
      checkedFile(board, patchPathOf(report!.path), report!.fields.get("patch_sha256"));
    const { path, fields } = entry.report!;
    if (fields.has("own_sha256")) {
      return checkedFile(board, ownPatchPathOf(path), fields.get("own_sha256"));
    }
    const earlier = fields.has("built_on") ? [] : patchesBefore(entry);
    if (earlier.length === 0) {
      return wholeOf(entry);
    }
    // The first release kept only the whole patch.
    const commit = fields.get("commit")!;
    let base = commit;
    for (const patch of earlier) {
      base = (await mergePatch(store, base, wholeOf(patch))) ?? base;
    }
    return store.patchBetween(base, await store.apply(commit, wholeOf(entry)));
  }
}
