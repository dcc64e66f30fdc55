import { existsSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { UserError } from "../base/errors.ts";
import { isFolder, namesIn, realPath, textOrEmpty } from "../base/files.ts";
import { asText, git, ignoreGitError } from "./git.ts";
import { findGitLayout, type GitLayout } from "./layout.ts";
import { ObjectStore } from "./object-store.ts";

function withAlternates(objects: string, seen = new Set<string>()): string[] {
  if (!seen.has(objects)) {
    seen.add(objects);
    const listed = textOrEmpty(join(objects, "info/alternates"))
      .split("\n")
      .filter((line) => line && !line.startsWith("#"));
    for (const line of listed) {
      withAlternates(realPath(resolve(objects, line)), seen);
    }
  }
  return [...seen];
}

/** The user's repository. Only `NewBranch` ever writes to it. */
export class Source {
  readonly layout: GitLayout;
  /** From the root, with forward slashes; empty for the root itself. */
  readonly subfolder: string;

  constructor(
    folder: string,
    private readonly signal?: AbortSignal,
  ) {
    if (!isFolder(folder)) {
      throw new UserError(
        `The folder ${folder} does not exist.`,
        "Set `repo` to a folder in a git repository.",
      );
    }
    const layout = findGitLayout(folder);
    if (!layout) {
      throw new UserError(
        `${resolve(folder)} is not in a git repository.`,
        "Check the repository out first (actions/checkout), or set `repo`.",
      );
    }
    this.layout = layout;
    this.subfolder = relative(layout.root, realPath(folder)).replaceAll(sep, "/");
  }

  /** Whether some objects were left on the server, as in a sparse checkout. */
  get isPartial(): boolean {
    return namesIn(join(this.layout.commonFolder, "objects/pack")).some((name) =>
      name.endsWith(".promisor"),
    );
  }

  /** `--git-dir` skips git's `safe.directory` check, for this repository and this call alone. */
  private ask(args: string[]): Promise<string | undefined> {
    const call = { cwd: this.layout.root, signal: this.signal };
    return git([`--git-dir=${this.layout.gitFolder}`, ...args], call).then(asText, ignoreGitError);
  }

  find(ref: string): Promise<string | undefined> {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }

  /** The commit that a name means. actions/checkout often has a branch only as `origin/NAME`. */
  async resolve(ref: string): Promise<string> {
    const commit =
      (await this.find(ref)) ?? (ref === "HEAD" ? undefined : await this.find(`origin/${ref}`));
    if (commit) {
      return commit;
    }
    const next =
      ref === "HEAD"
        ? "Commit something first: the agent gets a commit, not the working tree."
        : "Check the name, or fetch it; in a workflow, check out with `fetch-depth: 0`.";
    throw new UserError(`${this.layout.root} has no commit ${JSON.stringify(ref)}.`, next);
  }

  /** Every tag, in the format of `packed-refs`. */
  tags(): Promise<string | undefined> {
    return this.ask(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]);
  }

  /** The submodule at `path`, with a store in `scratch`, if this clone has that commit of it. */
  async openSubmodule(
    path: string,
    commit: string,
    scratch: string,
  ): Promise<{ source: Source; store: ObjectStore } | undefined> {
    const root = join(this.layout.root, path);
    if (!existsSync(join(root, ".git"))) {
      return undefined;
    }
    const source = new Source(root, this.signal);
    const store = source.openStore(scratch);
    return (await store.hasCommit(commit)) ? { source, store } : undefined;
  }

  setting(name: string): Promise<string | undefined> {
    return this.ask(["config", "--get", name]);
  }

  /**
   * A store of our own in `scratch`. Unless `borrow` is false it reads this repository's objects in
   * place.
   */
  openStore(scratch: string, borrow = true): ObjectStore {
    const { commonFolder } = this.layout;
    const objectFormat =
      /^\s*objectformat\s*=\s*(\w+)/im.exec(textOrEmpty(join(commonFolder, "config")))?.[1] ??
      "sha1";
    const borrowFrom = borrow ? withAlternates(realPath(join(commonFolder, "objects"))) : [];
    const shallow = borrow ? textOrEmpty(join(commonFolder, "shallow")) : "";
    return new ObjectStore(
      join(scratch, "store.git"),
      { objectFormat, borrowFrom, shallow },
      this.signal,
    );
  }
}
