import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { host } from "../base/host.ts";
import { parseChoice } from "../base/text.ts";
import { DEFAULT_LEVEL, LEVELS, type Level } from "../policy/guidance.ts";

const KEPT_DAYS = 30;
const CLAIM_MILLISECONDS = 10_000;
const MAX_NAME = 200;

/**
 * The levels that a user has chosen. Each is a file that holds one word, so two conversations never
 * write the same file.
 */
export class HookState {
  readonly folder: string;

  constructor(home = host.home) {
    this.folder = join(home, ".cursor", "proffer-state");
  }

  defaultLevel(): Level {
    return this.read(join(this.folder, "default")) ?? DEFAULT_LEVEL;
  }

  saveDefault(level: Level): void {
    this.write(join(this.folder, "default"), level);
  }

  levelOf(conversation: string | undefined): Level {
    return (conversation ? this.read(this.fileOf(conversation)) : undefined) ?? this.defaultLevel();
  }

  saveLevel(conversation: string, level: Level): void {
    this.write(this.fileOf(conversation), level);
    this.prune(dirname(this.fileOf(conversation)), KEPT_DAYS * 86_400_000);
  }

  /**
   * The user's hook and the project's both get each event. Returns false if the other one has just
   * taken this one.
   */
  claim(occasion: string, hook = process.argv[1] ?? ""): boolean {
    const path = this.fileOf(occasion, "answered");
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.prune(dirname(path), CLAIM_MILLISECONDS);
      writeFileSync(path, hook, { flag: "wx" });
      return true;
    } catch {
      return !existsSync(path) || readFileSync(path, "utf8") === hook;
    }
  }

  private prune(folder: string, milliseconds: number): void {
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      if (
        (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) <
        Date.now() - milliseconds
      ) {
        rmSync(path, { force: true });
      }
    }
  }

  /** An id is not trusted as a file name. */
  private fileOf(conversation: string, folder = "conversations"): string {
    const name = conversation.replace(
      /[^a-z0-9-]/g,
      (unit) => `_${unit.charCodeAt(0).toString(16)}_`,
    );
    return join(this.folder, folder, `c${name.slice(-MAX_NAME)}`);
  }

  private read(path: string): Level | undefined {
    try {
      return parseChoice(readFileSync(path, "utf8"), LEVELS);
    } catch {
      return undefined;
    }
  }

  // Not the shared helper: that loads node:crypto, and this runs before every message.
  private write(path: string, level: Level): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, `${level}\n`);
    renameSync(`${path}.${process.pid}`, path);
  }
}
