// The one place that writes into the user's repository: some objects, and a branch that did not
// exist.
import { UserError } from "../base/errors.ts";
import { host, hostVariables, type Environment } from "../base/host.ts";
import { asText, git, ignoreGitError, type GitCall } from "./git.ts";
import { fetchEnvironment, type RemoteAccess } from "./history.ts";
import { ObjectStore } from "./object-store.ts";
import { Source } from "./source.ts";

/** The person's own name, and their way to reach their remote. */
function usersEnvironment(): Environment {
  return {
    ...hostVariables((name) => /^(?:GIT_(?:AUTHOR|COMMITTER|SSH|CONFIG)|EMAIL$|TZ$)/.test(name)),
    HOME: host.home,
    XDG_CONFIG_HOME: host.configHome,
  };
}

export class NewBranch {
  private readonly ref: string;

  constructor(
    private readonly source: Source,
    private readonly name: string,
    private readonly signal: AbortSignal,
  ) {
    this.ref = `refs/heads/${name}`;
  }

  async requireFree(): Promise<void> {
    const { name, ref } = this;
    const isValid =
      !/^-|^HEAD$/.test(name) &&
      !!(await this.git(["check-ref-format", ref]).catch(ignoreGitError));
    if (!isValid) {
      throw new UserError(
        `${JSON.stringify(name)} cannot be the name of a branch.`,
        "Choose another.",
      );
    }
    const current = await this.git(["symbolic-ref", "-q", "HEAD"]).then(asText, ignoreGitError);
    const branches = asText(
      await this.git(["for-each-ref", "--format=%(refname)", "refs/heads"]),
    ).split("\n");
    // Git cannot have both `a` and `a/b`.
    const taken = [...branches, current ?? ""].find(
      (other) => `${other}/`.startsWith(`${ref}/`) || ref.startsWith(`${other}/`),
    );
    if (taken) {
      throw new UserError(
        taken === ref
          ? `The branch ${name} already exists.`
          : `The branch ${taken.slice("refs/heads/".length)} exists, and stands in the way of ${name}.`,
        "Choose another name.",
      );
    }
  }

  /** A pull request's commit is often not in a maintainer's clone. No name of theirs is changed. */
  async fetchIfMissing(commit: string, access: RemoteAccess | undefined): Promise<void> {
    if (await this.source.find(commit)) {
      return;
    }
    const flags = [
      "--quiet",
      "--no-tags",
      "--no-write-fetch-head",
      "--no-recurse-submodules",
      "--no-auto-gc",
    ];
    const env = fetchEnvironment(access);
    await this.git(["fetch", ...flags, "origin", commit], { env }).catch(ignoreGitError);
    if (!(await this.source.find(commit))) {
      throw new UserError(
        `${this.source.layout.root} lacks commit ${commit}, which the run read.`,
        `Run \`git fetch origin ${commit}\` there, or name another clone with --repo.`,
        "missing_commit",
      );
    }
  }

  /**
   * Makes one commit for each step on top of `base`, with the files of `patched`, a commit in
   * `store`.
   */
  async create(
    store: ObjectStore,
    base: string,
    steps: readonly { patched: string; message: string }[],
  ): Promise<void> {
    const [author, committer] = [await this.identity("AUTHOR"), await this.identity("COMMITTER")];
    let commit = base;
    for (const { patched, message } of steps) {
      const tree = asText(await store.git(["rev-parse", `${patched}^{tree}`]));
      const input: string = `tree ${tree}\nparent ${commit}\nauthor ${author}\ncommitter ${committer}\n\n${message}`;
      commit = asText(await store.git(["hash-object", "-t", "commit", "-w", "--stdin"], { input }));
    }
    const pack = await store.git(
      ["pack-objects", "--quiet", "--revs", "--stdout", "--missing=allow-any"],
      {
        input: `${commit}\n^${base}\n`,
      },
    );
    await this.git(["unpack-objects", "-q"], { input: pack });
    // The empty old value makes git refuse if the branch has appeared meanwhile.
    await this.git(["update-ref", "-m", "proffer: accept", this.ref, commit, ""]);
  }

  private async identity(role: "AUTHOR" | "COMMITTER"): Promise<string> {
    const identity = await this.git(["var", `GIT_${role}_IDENT`]).then(asText, ignoreGitError);
    if (!identity) {
      throw new UserError(
        "Git does not know your name, and the commit is to be yours.",
        "Set user.name and user.email with `git config`.",
      );
    }
    return identity;
  }

  private git(args: string[], { env, ...call }: GitCall = {}): Promise<Buffer> {
    const { gitFolder, root } = this.source.layout;
    return git([`--git-dir=${gitFolder}`, ...args], {
      cwd: root,
      signal: this.signal,
      env: { ...usersEnvironment(), ...env },
      ...call,
    });
  }
}
