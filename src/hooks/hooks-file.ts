import { existsSync, lstatSync, readFileSync } from "node:fs";
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { UserError } from "../base/errors.ts";
import { readUserText } from "../base/files.ts";
import { objectIn, textIn } from "../base/json.ts";
import { appendTo, removeFrom } from "./json-edits.ts";
import { HOOK_EVENTS, type HookEvent } from "./respond.ts";

const MAX_BYTES = 1024 * 1024;
const HOOK_TIMEOUT_SECONDS = 5;
const BLANK = '{\n  "version": 1,\n  "hooks": {}\n}\n';
const OURS = /proffer[/\\]hook(?:\.cmd)?'? (?:sessionStart|beforeSubmitPrompt)$/;

/** A `hooks.json` that other tools share. Every edit touches only Proffer's own entries. */
export class HooksFile {
  private text: string;
  private readonly bom: string;

  constructor(readonly path: string) {
    if (!existsSync(path) && lstatSync(path, { throwIfNoEntry: false })) {
      throw this.broken("is a link to a file that does not exist");
    }
    const written = existsSync(path) ? readUserText(path, "file", MAX_BYTES) : "";
    this.bom = written && readFileSync(path)[0] === 0xef ? "\ufeff" : "";
    this.text = written.trim() === "" ? BLANK : written;
    this.requireUsable();
  }

  get content(): string {
    this.requireUsable();
    return this.bom + this.text;
  }

  /** Whether nothing but the frame is left. */
  get isEmpty(): boolean {
    return /^\{(?:"version":1,)?"hooks":\{\}(?:,"version":1)?\}$/.test(
      this.text.replace(/\s/g, ""),
    );
  }

  get hasVersion(): boolean {
    return this.find("version") !== undefined;
  }

  get events(): string[] {
    return this.keysOf(this.find("hooks"));
  }

  commandsFor(event: HookEvent): string[] {
    return this.entriesFor(event).map(({ command }) => command);
  }

  install(event: HookEvent, command: string): void {
    // Cursor ignores a file without a version.
    if (!this.hasVersion) {
      this.text = appendTo(this.text, this.root(), "version", 1);
    }
    if (!this.find("hooks")) {
      this.text = appendTo(this.text, this.root(), "hooks", {});
    }
    if (this.commandsFor(event).join("\n") === command) {
      return;
    }
    this.removeEntries(event);
    const entry = { command, timeout: HOOK_TIMEOUT_SECONDS };
    const list = this.find("hooks", event);
    this.text = list
      ? appendTo(this.text, list, undefined, entry)
      : appendTo(this.text, this.find("hooks")!, event, [entry]);
  }

  /** Says whether there was anything to remove. */
  uninstall(event: HookEvent): boolean {
    if (this.entriesFor(event).length === 0) {
      return false;
    }
    this.removeEntries(event);
    const list = this.find("hooks", event)!;
    if (/^\[\s*\]$/.test(this.text.slice(list.offset, list.offset + list.length))) {
      this.text = removeFrom(this.text, list.parent!);
    }
    return true;
  }

  private removeEntries(event: HookEvent): void {
    // Each removal moves the later entries, so they are looked up again.
    while (this.entriesFor(event).length > 0) {
      this.text = removeFrom(this.text, this.entriesFor(event)[0]!.node);
    }
  }

  private entriesFor(event: HookEvent): { node: Node; command: string }[] {
    const entries = (this.find("hooks", event)?.children ?? []).map((node) => ({
      node,
      command: textIn(objectIn(getNodeValue(node)).command),
    }));
    return entries.filter(({ command }) => OURS.test(command));
  }

  private find(...path: string[]): Node | undefined {
    return findNodeAtLocation(this.root(), path);
  }

  private keysOf(object: Node | undefined): string[] {
    return (object?.children ?? []).map((property) => String(property.children?.[0]?.value));
  }

  private broken(problem: string): UserError {
    return new UserError(
      `${this.path} ${problem}, so it was left as it is.`,
      "Mend it, and run the command again.",
    );
  }

  private root(): Node {
    const errors: ParseError[] = [];
    let root: Node | undefined;
    try {
      root = parseTree(this.text, errors);
    } catch {
      throw this.broken("nests too deeply");
    }
    const [error] = errors;
    if (error) {
      throw this.broken(
        `is not valid JSON (${printParseErrorCode(error.error)} on line ${this.text.slice(0, error.offset).split("\n").length})`,
      );
    }
    if (root?.type !== "object") {
      throw this.broken("is not a JSON object");
    }
    return root;
  }

  private requireUsable(): void {
    const hooks = this.find("hooks");
    if (hooks && hooks.type !== "object") {
      throw this.broken('has a "hooks" that is not an object');
    }
    if ((this.find("version")?.type ?? "number") !== "number") {
      throw this.broken('has a "version" that is not a number');
    }
    const notAList = HOOK_EVENTS.find(
      (event) => (this.find("hooks", event)?.type ?? "array") !== "array",
    );
    if (notAList) {
      throw this.broken(`has a "${notAList}" that is not a list`);
    }
    for (const keys of [this.keysOf(this.root()), this.events]) {
      if (new Set(keys).size < keys.length) {
        throw this.broken("repeats a key");
      }
    }
  }
}
