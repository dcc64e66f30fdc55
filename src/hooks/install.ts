import { chmodSync, existsSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import {
  bundledFile,
  namesIn,
  realPath,
  sha256,
  textOrEmpty,
  writeWithFolders,
} from "../base/files.ts";
import { shellWord, withLineFeeds } from "../base/text.ts";
import { findGitLayout } from "../git/layout.ts";
import { guidanceText, LEVELS, RULE_FILE, type Level } from "../policy/guidance.ts";
import { HooksFile } from "./hooks-file.ts";
import { LAUNCHERS } from "./launchers.ts";
import { HOOK_EVENTS, type HookEvent } from "./respond.ts";
import { HookState } from "./state.ts";

/** Where one installation lives: in the user's home, or in a project. */
export class Scope {
  readonly folder: string;

  constructor(readonly isProject: boolean) {
    this.folder = join(isProject ? projectRoot() : homedir(), ".cursor");
  }

  get hooksPath(): string {
    return join(this.folder, "hooks.json");
  }

  get programFolder(): string {
    return join(this.folder, "proffer");
  }

  /** Where Cursor runs this scope's commands. */
  get cwd(): string {
    return this.isProject ? join(this.folder, "..") : this.folder;
  }

  /**
   * A project's command holds no path of this machine. PowerShell finds `hook.cmd` by the same
   * words.
   */
  commandFor(event: HookEvent): string {
    if (this.isProject) {
      return `.cursor/proffer/hook ${event}`;
    }
    return `${process.platform === "win32" ? "./proffer/hook.cmd" : shellWord(join(this.programFolder, "hook"))} ${event}`;
  }
}

export function projectRoot(): string {
  return findGitLayout(".")?.root ?? realPath(".");
}

export function programFiles(): Record<string, string | Buffer> {
  return { ...LAUNCHERS, "hook.cjs": readFileSync(bundledFile("hook.js")) };
}

/** The state is shared by a user's installations, and goes with the last of them. */
function registrationOf(scope: Scope): string {
  return join(new HookState(homedir()).folder, "installs", sha256(scope.folder).slice(0, 16));
}

/** Writes through a link and keeps the permissions, as dotfile managers need. */
function save(file: HooksFile): void {
  const { content } = file;
  const path = realPath(file.path);
  const mode = existsSync(path) ? statSync(path).mode & 0o777 : undefined;
  if (mode !== undefined && readFileSync(path, "utf8") === content) {
    return;
  }
  writeWithFolders(path, content, mode);
  if (mode !== undefined) {
    chmodSync(path, mode);
  }
}

/**
 * Copies the hook next to `hooks.json`, so that it does not depend on where Proffer is, and
 * registers it.
 */
export function installHooks(scope: Scope): void {
  const file = new HooksFile(scope.hooksPath);
  for (const event of HOOK_EVENTS) {
    file.install(event, scope.commandFor(event));
  }
  for (const [name, content] of Object.entries(programFiles())) {
    writeWithFolders(join(scope.programFolder, name), content, name === "hook" ? 0o755 : undefined);
  }
  writeWithFolders(join(new HookState(homedir()).folder, "node"), `${process.execPath}\n`);
  writeWithFolders(registrationOf(scope), `${scope.folder}\n`);
  save(file);
}

function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && realPath(folder) === folder && namesIn(folder).length === 0) {
    rmdirSync(folder);
  }
}

/** Says whether any entry was installed. */
export function uninstallHooks(scope: Scope): boolean {
  const file = new HooksFile(scope.hooksPath);
  const removed = HOOK_EVENTS.map((event) => file.uninstall(event)).includes(true);
  if (
    removed &&
    file.isEmpty &&
    realPath(file.path) === join(realPath(scope.folder), "hooks.json")
  ) {
    rmSync(file.path);
  } else if (removed) {
    save(file);
  }

  for (const name of Object.keys(programFiles())) {
    rmSync(join(scope.programFolder, name), { force: true });
  }
  rmSync(registrationOf(scope), { force: true });
  const { folder } = new HookState(homedir());
  const others = namesIn(join(folder, "installs")).map((name) =>
    readFileSync(join(folder, "installs", name), "utf8").trim(),
  );
  if (!others.some((other) => existsSync(join(other, "proffer")))) {
    rmSync(folder, { recursive: true, force: true });
  }
  for (const leftover of [scope.programFolder, ...(scope.isProject ? [scope.folder] : [])]) {
    removeIfEmpty(leftover);
  }
  return removed;
}

/** Writes the rule file that fixes one level for a whole team. Returns its path. */
export function writeRuleFile(level: Level): string {
  const text = guidanceText(level);
  if (!text) {
    throw new UserError(
      "The level off has no text to put in a rule file.",
      `Choose another level, or delete ${RULE_FILE}.`,
    );
  }
  const path = join(projectRoot(), RULE_FILE);
  const ruleOf = (guidance: string | undefined): string =>
    `---\ndescription: How small a change should be\nalwaysApply: true\n---\n\n${guidance}\n`;
  const present = withLineFeeds(textOrEmpty(path));
  if (present === "" || LEVELS.some((one) => present === ruleOf(guidanceText(one)))) {
    writeWithFolders(path, ruleOf(text));
    return path;
  }
  throw new UserError(`${path} has been edited.`, "Delete it first if it is to be replaced.");
}
