import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { shortId } from "../base/files.ts";
import { shortCommit } from "../base/text.ts";
import { asText, git, GitError, ignoreGitError, type GitCall } from "./git.ts";
import { quotePath } from "./paths.ts";

export const LINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";

export interface TreeEntry {
  mode: string;
  id: string;
}
export type Tree = ReadonlyMap<string, TreeEntry>;

/** Links and submodules are not files. */
export function filesAmong(paths: Iterable<string>, tree: Tree): string[] {
  return [...new Set(paths)].filter((path) => tree.get(path)?.mode.startsWith("100"));
}

/** A file's new content, or null to delete it. */
export type FileUpdate = { mode: string; content: Buffer } | null;

/**
 * `info/attributes` outranks every .gitattributes. With `none`, files hold their committed bytes
 * and no change can hide as binary.
 */
const ATTRIBUTE_OVERRIDES = {
  none: "* -filter -text -ident -working-tree-encoding !eol !diff\n",
  "line-ends": "* -filter -ident -working-tree-encoding\n",
  all: "",
};

export interface GitFolderSpec {
  objectFormat: string;
  borrowFrom: readonly string[];
  head?: string;
  /** Commits whose parents are absent. */
  shallow?: string;
  links?: boolean;
  /** What to obey of .gitattributes. No filter runs even so, since none is configured. */
  attributes?: keyof typeof ATTRIBUTE_OVERRIDES;
}

/**
 * Writes a git directory from nothing: no template, hook, remote, credential or filter can come
 * along.
 */
export function writeGitFolder(folder: string, spec: GitFolderSpec): void {
  for (const part of ["objects/info", "refs", "info"]) {
    mkdirSync(join(folder, part), { recursive: true });
  }
  const sha1 = spec.objectFormat === "sha1";
  const files = {
    HEAD: `${spec.head ?? "ref: refs/heads/main"}\n`,
    config:
      `[core]\n\trepositoryformatversion = ${sha1 ? 0 : 1}\n\tbare = false\n\tsymlinks = ${spec.links ?? false}\n` +
      (sha1 ? "" : `[extensions]\n\tobjectformat = ${spec.objectFormat}\n`),
    "info/attributes": ATTRIBUTE_OVERRIDES[spec.attributes ?? "none"],
    "objects/info/alternates": spec.borrowFrom.map((path) => `${path}\n`).join(""),
    shallow: spec.shallow ?? "",
  };
  for (const [name, content] of Object.entries(files)) {
    if (content) {
      writeFileSync(join(folder, name), content);
    }
  }
}

const AUTHOR = "Proffer <proffer@localhost> 946684800 +0000";
const DIFF = ["diff-tree", "-r", "-p", "-M", "--no-ext-diff", "--no-textconv"];

/**
 * Proffer's own git directory. It borrows the source's objects, and everything new is written here.
 */
export class ObjectStore {
  private readonly trees = new Map<string, Promise<Tree>>();
  private readonly kept = new Map<string, Promise<string[]>>();

  constructor(
    readonly folder: string,
    readonly spec: GitFolderSpec,
    readonly signal?: AbortSignal,
  ) {
    writeGitFolder(folder, spec);
  }

  /** Every folder that git reads this store's objects from. */
  get objectFolders(): string[] {
    return [join(this.folder, "objects"), ...this.spec.borrowFrom];
  }

  git(args: readonly string[], call: GitCall = {}): Promise<Buffer> {
    // Nothing here has to survive a crash of the machine.
    return git(["-c", "core.fsync=none", `--git-dir=${this.folder}`, ...args], {
      cwd: this.folder,
      signal: this.signal,
      ...call,
    });
  }

  async hasCommit(id: string): Promise<boolean> {
    return (await this.git(["cat-file", "-t", id]).then(asText).catch(ignoreGitError)) === "commit";
  }

  tree(commit: string): Promise<Tree> {
    if (!this.trees.has(commit)) {
      this.trees.set(commit, this.listTree(commit));
    }
    return this.trees.get(commit)!;
  }

  private async listTree(commit: string): Promise<Tree> {
    const tree = new Map<string, TreeEntry>();
    for (const line of (await this.git(["ls-tree", "-r", "-z", commit])).toString().split("\0")) {
      const tab = line.indexOf("\t");
      if (tab > 0) {
        tree.set(line.slice(tab + 1), {
          mode: line.slice(0, 6),
          id: line.slice(line.indexOf(" ", 7) + 1, tab),
        });
      }
    }
    return tree;
  }

  /**
   * The contents of the files among `paths` that the commit has. Links and submodules are not
   * files.
   */
  async read(commit: string, paths: Iterable<string>): Promise<Map<string, Buffer>> {
    const tree = await this.tree(commit);
    const files = filesAmong(paths, tree);
    const contents = new Map<string, Buffer>();
    if (files.length === 0) {
      return contents;
    }
    const output = await this.git(["cat-file", "--batch"], {
      input: files.map((path) => `${tree.get(path)!.id}\n`).join(""),
    });
    let at = 0;
    for (const path of files) {
      const start = output.indexOf(10, at) + 1;
      const [, type, size] = output.toString("latin1", at, start - 1).split(" ");
      at = type === "missing" ? start : start + Number(size) + 1;
      if (type !== "missing") {
        contents.set(path, output.subarray(start, at - 1));
      }
    }
    return contents;
  }

  /**
   * A commit in this store alone, with a fixed author and date, so that the same files give the
   * same id.
   */
  async commit(
    parent: string | undefined,
    updates: ReadonlyMap<string, FileUpdate>,
  ): Promise<string> {
    const opening = `commit refs/proffer/${shortId()}\nmark :1\ncommitter ${AUTHOR}\ndata 8\nproffer\n`;
    const parts: Buffer[] = [Buffer.from(opening + (parent ? `from ${parent}\n` : ""))];
    for (const [path, update] of updates) {
      if (!update) {
        parts.push(Buffer.from(`D ${quotePath(path)}\n`));
      }
    }
    for (const [path, update] of updates) {
      if (update) {
        parts.push(
          Buffer.from(
            `M ${update.mode} inline ${quotePath(path)}\ndata ${update.content.length}\n`,
          ),
          update.content,
          Buffer.from("\n"),
        );
      }
    }
    const input = Buffer.concat([...parts, Buffer.from("\nget-mark :1\n")]);
    return asText(
      await this.git(["-c", "fastimport.unpackLimit=0", "fast-import", "--quiet"], { input }),
    );
  }

  /**
   * The commit that results from a patch. `git apply` refuses paths outside the tree, in `.git` or
   * through a link.
   */
  async apply(commit: string, patch: Buffer, flags: readonly string[] = []): Promise<string> {
    const env = { GIT_INDEX_FILE: join(this.folder, `index-${shortId()}`) };
    await this.git(["read-tree", commit], { env });
    try {
      await this.git(["apply", "--cached", "--whitespace=nowarn", ...flags], { env, input: patch });
    } catch (error) {
      if (!(error instanceof GitError)) {
        throw error;
      }
      throw new UserError(
        `The patch does not apply to ${shortCommit(commit)}: ${error.said}.`,
        "Ask for a new run.",
        "patch_refused",
      );
    }
    const tree = await this.git(["write-tree", "--missing-ok"], { env }).then(asText);
    const input = `tree ${tree}\nparent ${commit}\nauthor ${AUTHOR}\ncommitter ${AUTHOR}\n\nproffer\n`;
    return asText(await this.git(["hash-object", "-t", "commit", "-w", "--stdin"], { input }));
  }

  /** Packs what `revisions` reach into a folder of objects. Returns the pack's id. */
  async packInto(objects: string, revisions: readonly string[]): Promise<string> {
    mkdirSync(join(objects, "pack"), { recursive: true });
    const flags = [
      "--quiet",
      "--revs",
      "--window=0",
      "--compression=0",
      "--delta-base-offset",
      "--missing=allow-any",
    ];
    const input = `${revisions.join("\n")}\n`;
    return asText(
      await this.git(["pack-objects", ...flags, join(objects, "pack/pack")], { input }),
    );
  }

  /**
   * Copies these commits, without their history, out of the source, which may then change or
   * vanish. Returns the files of the pack.
   */
  keep(commits: readonly string[]): Promise<string[]> {
    const key = commits.join();
    if (!this.kept.has(key)) {
      this.kept.set(key, this.packAlone(commits));
    }
    return this.kept.get(key)!;
  }

  private async packAlone(commits: readonly string[]): Promise<string[]> {
    const objects = join(this.folder, "objects");
    const id = await this.packInto(objects, [
      ...commits.map((commit) => `--shallow ${commit}`),
      ...commits,
    ]);
    return ["pack", "idx"].map((extension) => join(objects, `pack/pack-${id}.${extension}`));
  }

  /** A patch that plain `git apply` takes. */
  patchBetween(from: string, to: string): Promise<Buffer> {
    return this.git([...DIFF, "--binary", from, to]);
  }

  /** A diff for reading: binary files are only named, and paths are in their own script. */
  async diffBetween(from: string, to: string, folder: string): Promise<string> {
    if (from === to) {
      return "";
    }
    const args = [
      "-c",
      "core.quotePath=false",
      "--literal-pathspecs",
      ...DIFF,
      from,
      to,
      ...(folder ? ["--", folder] : []),
    ];
    return (await this.git(args)).toString();
  }
}
