import { objectIn, parseJsonOrUndefined, type JsonObject } from "../base/json.ts";
import { asText, ignoreGitError } from "./git.ts";
import { ObjectStore, type Tree } from "./object-store.ts";

/** The files of one commit, read on demand. A file that it lacks reads as empty. */
export class CommitFiles {
  private readonly contents = new Map<string, Buffer | undefined>();

  private constructor(
    readonly store: ObjectStore,
    readonly commit: string,
    readonly tree: Tree,
  ) {}

  static async open(store: ObjectStore, commit: string): Promise<CommitFiles> {
    return new CommitFiles(store, commit, await store.tree(commit));
  }

  /** Reads many files with one call of git, ahead of `bytes`. */
  async load(paths: readonly string[]): Promise<void> {
    const wanted = paths.filter((path) => !this.contents.has(path));
    const found = await this.store.read(this.commit, wanted);
    for (const path of wanted) {
      this.contents.set(path, found.get(path));
    }
  }

  async bytes(path: string): Promise<Buffer> {
    await this.load([path]);
    return this.contents.get(path) ?? Buffer.alloc(0);
  }

  async text(path: string): Promise<string> {
    return new TextDecoder().decode(await this.bytes(path));
  }

  async json(path: string): Promise<JsonObject> {
    return objectIn(parseJsonOrUndefined(await this.text(path)));
  }

  /** The lines of text files that match an extended regular expression. */
  async grep(
    pattern: string,
    globs: readonly string[] = [],
  ): Promise<{ path: string; line: string }[]> {
    const args = ["grep", "-z", "-I", "-E", "-e", pattern, this.commit, "--", ...globs];
    const output = await this.store.git(args).then(asText, ignoreGitError);
    const matches = (output ?? "").matchAll(/^[0-9a-f]+:([^\0]*)\0(.*)$/gm);
    return [...matches].map(([, path = "", line = ""]) => ({ path, line }));
  }
}
