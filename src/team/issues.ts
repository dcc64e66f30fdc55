// The team's records of faults.
import { join } from "node:path";
import { messageOf } from "../base/errors.ts";
import { namesIn } from "../base/files.ts";
import type { Board } from "./board.ts";
import { depthOf, readPriority, threadOf, type Entry } from "./entry.ts";
import { FOLDERS } from "./folder.ts";
import { readDocument, setField, type Document } from "./front-matter.ts";

export interface OpenIssue {
  file: string;
  title: string;
  priority: number;
  /** The task that found it. */
  foundIn: string | undefined;
}

function isClosed({ fields, text }: Document): boolean {
  const status = fields.get("status") ?? "";
  return (
    /^(?:closed|fixed|resolved|done|won'?t ?fix|已修复|已关闭|已完成)/i.test(status) ||
    /\[(?:已修复|fixed)/i.test(fields.has("origin") ? "" : text)
  );
}

/** The most urgent first. A file that cannot be read is listed by its name. */
export function openIssues(dir: string): OpenIssue[] {
  const folder = join(dir, FOLDERS.issues);
  const issues = namesIn(folder)
    .filter((name) => /^ISSUE-.*\.md$/i.test(name))
    .sort()
    .flatMap((file): OpenIssue[] => {
      let document: Document;
      try {
        document = readDocument(join(folder, file));
      } catch (error) {
        return [{ file, title: messageOf(error), priority: 2, foundIn: undefined }];
      }
      const { fields, body } = document;
      const title = fields.get("title") ?? /^#+ +(.+)$/m.exec(body)?.[1] ?? "";
      return isClosed(document)
        ? []
        : [{ file, title, priority: readPriority(document) ?? 2, foundIn: fields.get("found_in") }];
    });
  return issues.sort((a, b) => a.priority - b.priority);
}

/**
 * A test that passed closes what its request found or names, if a later patch of it is among the
 * `tested`.
 */
export function closeIssues({ dir, entries }: Board, test: Entry, tested: readonly string[]): void {
  const request = entries.filter((entry) => threadOf(entry) === threadOf(test));
  const lastFix = Math.max(
    -1,
    ...request.filter(({ task }) => tested.includes(task.file)).map(depthOf),
  );
  for (const { file, foundIn } of openIssues(dir)) {
    const finder = request.find(({ task }) => task.file === foundIn);
    const id = /^ISSUE-\d+-\d+/i.exec(file)?.[0] ?? file;
    const isNamed = request.some(({ task }) => task.text.includes(id));
    if (finder ? depthOf(finder) < lastFix : isNamed && lastFix >= 0) {
      const path = join(dir, FOLDERS.issues, file);
      setField(path, "status", "closed");
      setField(path, "closed_by", test.task.file);
    }
  }
}
