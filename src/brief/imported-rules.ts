// The files that an instruction file pulls in with `@path`. Claude Code does not follow those in
// its restricted mode, and the other agents would read them from a commit that is not trusted.
import { posix } from "node:path";
import { decodeUserText } from "../base/files.ts";
import { fenced, withLineFeeds, withoutCodeBlocks } from "../base/text.ts";
import { CommitFiles } from "../git/commit-files.ts";
import { LINK_MODE, type Tree } from "../git/object-store.ts";
import { parentsOf } from "../git/paths.ts";

const IMPORTING_FILES = ["CLAUDE.md", ".claude/CLAUDE.md"];
/** Claude Code's own limit. */
const MAX_HOPS = 5;
const MAX_QUOTED_BYTES = 40_000;
const CODE_OR_COMMENT = /`[^`\n]*`|<!--[^]{0,10000}?-->/gm;
const IMPORT = /(?<=(?:^|\s)[*_]{0,3})@((?:\\ |\S)+)/g;
const NOT_TEXT = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip)$/i;

export interface ImportedRules {
  /** Each file's text, by its path. */
  quoted: Map<string, string>;
  /** Too large for the brief, so only named. */
  named: string[];
}

function importsIn(text: string, importer: string, tree: Tree): string[] {
  return [...withoutCodeBlocks(text).replace(CODE_OR_COMMENT, "").matchAll(IMPORT)].flatMap(
    ([, written = ""]) => {
      const name = written.replaceAll("\\ ", " ").replace(/#.*/, "");
      const readings = [name, name.replace(/[.,;:!?)*_]{1,8}$/, "")].map((one) =>
        posix.join(posix.dirname(importer), one),
      );
      return (
        readings.find((path) => tree.has(path) && !name.startsWith("/") && !NOT_TEXT.test(path)) ??
        []
      );
    },
  );
}

/** The file that a path leads to, which `CLAUDE.md` as a link to `AGENTS.md` makes common. */
async function followLinks(files: CommitFiles, path: string): Promise<string> {
  let target = path;
  for (let hops = 0; hops < MAX_HOPS && files.tree.get(target)?.mode === LINK_MODE; hops++) {
    const link = await files.store.git(["cat-file", "blob", files.tree.get(target)!.id]);
    target = posix.join(posix.dirname(target), link.toString());
  }
  return target;
}

/** The rules that apply in `subfolder`, from the trusted commit. */
export async function importedRules(
  files: CommitFiles,
  subfolder: string,
  isWithheld: (path: string) => boolean,
): Promise<ImportedRules> {
  const folders = ["", ...(subfolder ? [...parentsOf(subfolder), subfolder] : [])];
  const roots = folders.flatMap((folder) =>
    IMPORTING_FILES.map((name) => posix.join(folder, name)),
  );
  let importers = roots.filter((path) => files.tree.has(path));
  const seen = new Set(importers);
  const rules: ImportedRules = { quoted: new Map(), named: [] };
  let room = MAX_QUOTED_BYTES;

  for (let hops = 0; hops <= MAX_HOPS && importers.length > 0; hops++) {
    const targets = await Promise.all(importers.map((path) => followLinks(files, path)));
    const readable = targets.filter((path) => files.tree.has(path) && !isWithheld(path));
    await files.load(readable);
    const next: string[] = [];
    for (const path of readable) {
      const bytes = await files.bytes(path);
      // One stray byte in a file that only some agents read is no reason to refuse every run.
      const isRoot = hops === 0 && !bytes.includes(0);
      const text = withLineFeeds(
        isRoot ? await files.text(path) : decodeUserText(bytes, `rule file ${path}`),
      );
      if (hops > 0 && bytes.length > room) {
        rules.named.push(path);
      } else if (hops > 0) {
        room -= bytes.length;
        rules.quoted.set(path, text.trim());
      }
      next.push(...importsIn(text, path, files.tree));
    }
    importers = [...new Set(next)].filter((path) => !seen.has(path));
    for (const path of importers) {
      seen.add(path);
    }
  }
  return rules;
}

export function describeRules({ quoted, named }: ImportedRules): string {
  const parts = [...quoted].map(
    ([path, text]) => `From ${JSON.stringify(path)}:\n\n${fenced(text)}`,
  );
  if (named.length > 0) {
    parts.push(`Read these too: ${named.map((path) => JSON.stringify(path)).join(", ")}.`);
  }
  return parts.join("\n\n");
}
