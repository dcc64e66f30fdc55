import { escapeRegExp } from "../base/text.ts";

/** The files of a repository that one agent reads by itself. Each path counts at any depth. */
export interface AgentFileLists {
  /**
   * Text that it loads as instructions. `X.md` also stands for `X.local.md` and `X.override.md`.
   */
  instructions: readonly string[];
  /** Folders whose Markdown files it loads as instructions. */
  ruleFolders?: readonly string[];
  /**
   * Files and folders that can make it run a program, or send its key elsewhere, before any
   * permission check.
   */
  configuration: readonly string[];
}

/** What the lists of all agents together say about a path. */
export interface AgentFiles {
  /** The names of the Markdown files with instructions, for the brief. */
  instructionNames: readonly string[];
  isInstructionFile(path: string): boolean;
  /** No agent gets it. */
  isWithheld(path: string): boolean;
  /** A patch may touch it only if `paths` names it outright. */
  isProtected(path: string): boolean;
}

const WORKFLOWS = /^\.github\/workflows(?:\/|$)/i;

function anyOf(paths: readonly string[]): string {
  return `(?:${paths.map(escapeRegExp).join("|")})`;
}

/** Letter case is ignored, because the file systems of macOS and Windows ignore it. */
function atAnyDepth(pattern: string): RegExp {
  return new RegExp(`(?:^|/)${pattern}`, "is");
}

export function combineAgentFiles(lists: readonly AgentFileLists[]): AgentFiles {
  const instructions = [...new Set(lists.flatMap((list) => list.instructions))].sort();
  const variants = instructions.flatMap((name) => [
    name,
    name.replace(/\.md$/, ".local.md"),
    name.replace(/\.md$/, ".override.md"),
  ]);
  const ruleFolders = anyOf(lists.flatMap((list) => list.ruleFolders ?? []));
  const instructionFile = atAnyDepth(`(?:${anyOf(variants)}|${ruleFolders}/.+\\.mdc?)$`);
  const ruleFolder = new RegExp(`${ruleFolders}/`, "i");
  const configuration = atAnyDepth(`${anyOf(lists.flatMap((list) => list.configuration))}(?:/|$)`);

  return {
    instructionNames: instructions.filter((name) => name.endsWith(".md")),
    isInstructionFile: (path) => instructionFile.test(path),
    isProtected: (path) => WORKFLOWS.test(path) || configuration.test(path),
    isWithheld(path) {
      // A rule is only text, so its own folder does not count. Another configuration folder on its
      // path does.
      const judged = instructionFile.test(path) ? path.replace(ruleFolder, "") : path;
      return configuration.test(judged);
    },
  };
}
