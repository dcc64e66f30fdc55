// Follows the test command through package.json, Makefiles and shell scripts, on the commit without
// the patch.
import { posix } from "node:path";
import { objectIn, textIn, textsIn } from "../../base/json.ts";
import { CommitFiles } from "../../git/commit-files.ts";
import { EXPECTED_OUTPUT } from "../split/file-names.ts";
import { defaultTarget, expandRecipe, rulesIn } from "./makefile.ts";
import { commandsIn, type ShellCommand } from "./parse.ts";
import { filesRunBy, inlineScriptOf, isShell, withoutWrappers } from "./programs.ts";
import picomatch from "picomatch";

/** Everything that the test command leads to. */
export interface CommandPlan {
  /** The words of every command on the way. */
  words: string[];
  /** Files that the commands run as tests, or compare output with. */
  testFiles: Set<string>;
  /** For each package.json and Makefile, the scripts or targets that lead to the tests. */
  tasks: Map<string, Set<string>>;
}

const BUILD_NAME =
  /(?:^|[^a-z])(?:build|compile|bundle|gen(?:erate)?|codegen|setup|install|configure|prepare|clean|all)(?:[^a-z]|$)/i;
const TEST_NAME = /test|check|spec|verif|(?:^|[^a-z])(?:ci|unit|e2e|lint)(?:[^a-z]|$)/i;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun|run-s|run-p|npm-run-all)$/;
const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];

class Follower {
  readonly plan: CommandPlan = { words: [], testFiles: new Set(), tasks: new Map() };
  private readonly seen = new Set<string>();

  constructor(private readonly base: CommitFiles) {}

  /** `script` is the file that holds the text, if any. */
  async follow(text: string, folder: string, script?: string): Promise<void> {
    const key = `${folder}\0${text}`;
    if (this.seen.has(key)) {
      return;
    }
    this.seen.add(key);
    for (const command of commandsIn(text, folder)) {
      this.plan.words.push(...command.words);
      await this.followCommand({ ...command, words: withoutWrappers(command.words) }, script);
    }
  }

  private async followCommand(command: ShellCommand, script: string | undefined): Promise<void> {
    const { words, folder } = command;
    const [program = "", ...args] = words;
    const inline = inlineScriptOf(words);
    if (inline) {
      await this.follow(inline, folder, script);
    } else if (PACKAGE_MANAGER.test(program)) {
      await this.followPackageScripts(args, folder);
    } else if (/^g?make$/.test(program)) {
      await this.followMake(args, folder);
    } else if (program === "diff" || program === "cmp") {
      this.noteExpectedOutput(args, folder, script);
    } else {
      await this.followFiles(command, script);
    }
  }

  /**
   * The files of the commit that a word can mean. `$(dirname "$0")/x` may be beside the script or
   * at the top.
   */
  private filesNamed(word: string, folder: string, script: string | undefined): string[] {
    const path = word.replace(/^.*\$(?:\(.*\)|\{.*\}|\w+)\//s, "");
    const folders = script ? [folder, posix.dirname(script), "."] : [folder];
    const paths = folders.map((from) => posix.join(from, path));
    if (!/[*?]/.test(path)) {
      return paths.filter((candidate) => this.base.tree.has(candidate));
    }
    const matches = picomatch(paths, { dot: true });
    return [...this.base.tree.keys()].filter((candidate) => matches(candidate));
  }

  /** Of two files that are compared, the one in the commit is the expectation, unless both are. */
  private noteExpectedOutput(
    args: readonly string[],
    folder: string,
    script: string | undefined,
  ): void {
    const operands = args
      .map((arg) => this.filesNamed(arg, folder, script))
      .filter((files) => files.length > 0);
    const expectations = args.filter((arg) => EXPECTED_OUTPUT.test(posix.basename(arg)));
    const isElsewhere = expectations.some(
      (arg) => this.filesNamed(arg, folder, script).length === 0,
    );
    if (operands.length === 1 && !isElsewhere) {
      for (const path of operands[0]!) {
        this.plan.testFiles.add(path);
      }
    }
  }

  private async followFiles(
    { words, folder, isObserved }: ShellCommand,
    script: string | undefined,
  ): Promise<void> {
    const { files, hasArguments } = filesRunBy(words);
    const entryPoints = await this.entryPointsIn(folder);
    for (const path of files.flatMap((file) => this.filesNamed(file, folder, script))) {
      const name = posix.basename(path);
      const isSourced = words[0] === "." || words[0] === "source";
      const isProgram =
        isSourced ||
        isObserved ||
        (hasArguments && !!script) ||
        entryPoints.includes(path) ||
        BUILD_NAME.test(name);
      if (isProgram && !TEST_NAME.test(name)) {
        continue;
      }
      this.plan.testFiles.add(path);
      const text = await this.base.text(path);
      const isShellScript =
        isShell(words[0]!) || /\.(?:ba)?sh$/.test(path) || /^#!.*sh\b/.test(text);
      if (isShellScript) {
        await this.follow(text, folder, path);
      }
    }
  }

  /**
   * The programs that a package.json publishes. Running one tests it, and does not make it a test.
   */
  private async entryPointsIn(folder: string): Promise<string[]> {
    const { bin, main } = await this.base.json(posix.join(folder, "package.json"));
    return textsIn([main, bin, ...Object.values(objectIn(bin))]).map((path) =>
      posix.join(folder, path),
    );
  }

  /** Returns false for a task that was followed before. */
  private noteTask(file: string, name: string): boolean {
    const names = this.plan.tasks.get(file) ?? new Set();
    this.plan.tasks.set(file, names);
    return !names.has(name) && !!names.add(name);
  }

  private async followPackageScripts(args: readonly string[], from: string): Promise<void> {
    const elsewhere = args.find((_, at) =>
      /^(?:--prefix|--dir|--cwd|-C)$/.test(args[at - 1] ?? ""),
    );
    const inWorkspaces = args.some((arg) =>
      /^(?:-w|-ws|--workspaces?|-r|--recursive|--filter|-F|workspaces?)(?:=|$)/.test(arg),
    );
    const own = posix.join(from, elsewhere ?? "", "package.json");
    const manifests = inWorkspaces ? this.filesNamed("**/package.json", from, undefined) : [own];
    const wanted = args.filter((arg) => /^\w/.test(arg)).map((arg) => (arg === "t" ? "test" : arg));
    if (wanted.length === 0) {
      return;
    }

    const isWanted = picomatch(wanted.flatMap((name) => [name, `pre${name}`, `post${name}`]));
    for (const manifest of manifests) {
      const scripts = objectIn((await this.base.json(manifest)).scripts);
      for (const name of Object.keys(scripts).filter((candidate) => isWanted(candidate))) {
        const onlyBuilds = BUILD_NAME.test(name.replace(/^all$/, "")) && !TEST_NAME.test(name);
        if (!onlyBuilds && this.noteTask(manifest, name)) {
          await this.follow(textIn(scripts[name]), posix.dirname(manifest));
        }
      }
    }
  }

  private async followMake(args: readonly string[], from: string): Promise<void> {
    const valueOf = (flag: string): string | undefined =>
      args.find((_, at) => args[at - 1] === flag);
    const folder = posix.join(from, valueOf("-C") ?? "");
    const candidates = [valueOf("-f") ?? [], MAKEFILES]
      .flat()
      .map((name) => posix.join(folder, name));
    const path = candidates.find((candidate) => this.base.tree.has(candidate));
    if (!path) {
      return;
    }
    const makefile = await this.base.text(path);
    const rules = rulesIn(makefile);
    const named = args.filter((arg) => rules.some(({ targets }) => targets.includes(arg)));

    // The loop also visits the targets that it adds.
    const targets = named.length > 0 ? named : defaultTarget(makefile);
    for (const target of targets) {
      if ((BUILD_NAME.test(target) && !TEST_NAME.test(target)) || !this.noteTask(path, target)) {
        continue;
      }
      for (const rule of rules.filter((candidate) => candidate.targets.includes(target))) {
        targets.push(...rule.prerequisites.filter((name) => TEST_NAME.test(name)));
        await this.follow(expandRecipe(rule, makefile), folder);
      }
    }
  }
}

export async function followTestCommand(
  command: string,
  subfolder: string,
  base: CommitFiles,
): Promise<CommandPlan> {
  const follower = new Follower(base);
  await follower.follow(command, subfolder || ".");
  return follower.plan;
}
