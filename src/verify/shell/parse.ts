import { posix } from "node:path";
import { forEachChild, parse, type SyntaxNode } from "unbash";
import { escapeRegExp, withLineFeeds } from "../../base/text.ts";

/** One simple command of a shell script. Nothing is expanded. */
export interface ShellCommand {
  words: string[];
  /** Where it runs, as far as the `cd` commands before it say. */
  folder: string;
  /** Another command reads its output or tests its exit code, so it is not itself the verdict. */
  isObserved: boolean;
}

/** Piping into one of these only shows or saves the output. */
const PASSES_OUTPUT_ON = /^(?:tee|cat|tail|head|ts|tap-\w+|faucet)$/;

/** Keeps nested loops from multiplying without bound. */
const MAX_LOOP_COMMANDS = 50;

class Walker {
  readonly commands: ShellCommand[] = [];

  constructor(private folder: string) {}

  visit(node: SyntaxNode, isObserved: boolean): void {
    const { folder } = this;
    switch (node.type) {
      case "Command":
        this.visitCommand(node, isObserved);
        break;
      case "Pipeline":
        this.visitPipeline(node, isObserved);
        break;
      case "If":
        forEachChild(node, (child) => this.visit(child, isObserved || child === node.clause));
        break;
      case "For":
        this.visitLoop(node, isObserved);
        break;
      case "Subshell":
      case "CommandExpansion":
      case "ProcessSubstitution":
        forEachChild(node, (child) => this.visit(child, isObserved || node.type !== "Subshell"));
        this.folder = folder;
        break;
      default:
        forEachChild(node, (child) => this.visit(child, isObserved));
    }
  }

  private visitCommand(node: SyntaxNode & { type: "Command" }, isObserved: boolean): void {
    forEachChild(node, (child) => this.visit(child, isObserved));
    const words = [...node.prefix, node.name, ...node.suffix].flatMap((part) => {
      if (part?.type === "Assignment") {
        return part.text.replace(/["']/g, "");
      }
      return part?.type === "Word" ? part.value : [];
    });
    const savesOutput = node.suffix.some(
      (part) =>
        part.type === "Redirect" &&
        part.operator === ">" &&
        !part.descriptor &&
        !/log|^\/dev\//.test(part.target?.value ?? ""),
    );
    const [program, target = ""] = words;
    if (program === "cd" && !target.includes("$")) {
      this.folder = posix.isAbsolute(target) ? target : posix.join(this.folder, target);
    } else if (program) {
      this.commands.push({ words, folder: this.folder, isObserved: isObserved || savesOutput });
    }
  }

  private visitPipeline(
    { commands, prefixes }: SyntaxNode & { type: "Pipeline" },
    isObserved: boolean,
  ): void {
    const isNegated = prefixes.some(({ type }) => type === "Negation");
    for (const [at, command] of commands.entries()) {
      const isRead = commands
        .slice(at + 1)
        .some(
          (reader) => reader.type !== "Command" || !PASSES_OUTPUT_ON.test(reader.name?.value ?? ""),
        );
      this.visit(command, isObserved || isNegated || isRead);
    }
  }

  /** In the body of `for x in a b`, a command with `$x` counts once for each word. */
  private visitLoop(node: SyntaxNode & { type: "For" }, isObserved: boolean): void {
    const start = this.commands.length;
    forEachChild(node, (child) => this.visit(child, isObserved));
    const variable = new RegExp(
      `\\$(?:${escapeRegExp(node.name.value)}\\b|\\{${escapeRegExp(node.name.value)}\\})`,
      "g",
    );
    const usingVariable = this.commands
      .slice(start)
      .filter(({ words }) => words.join(" ").search(variable) !== -1);
    for (const command of usingVariable.slice(0, MAX_LOOP_COMMANDS)) {
      for (const { value } of node.wordlist ?? []) {
        this.commands.push({
          ...command,
          words: command.words.map((word) => word.replace(variable, () => value)),
        });
      }
    }
  }
}

/** Every simple command in a script, at any depth, in the order of the text. */
export function commandsIn(script: string, folder: string): ShellCommand[] {
  const walker = new Walker(folder);
  walker.visit(parse(withLineFeeds(script)), false);
  return walker.commands;
}

export function wordsIn(script: string): string[] {
  return commandsIn(script, ".").flatMap(({ words }) => words);
}
