import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { errorCode, messageOf, UserError } from "../base/errors.ts";
import { isFolder } from "../base/files.ts";
import { readDocument, type Document } from "./front-matter.ts";
import { baseRole, nameReader, normaliseRole, type TaskName } from "./names.ts";
import { PLANNER, roleFor, type Roles } from "./roles.ts";

export const FOLDERS = {
  tasks: "tasks",
  reports: "reports",
  log: "log",
  issues: "issues",
  testCases: "test-cases",
} as const;

/** A task or a report. */
export interface TeamFile extends Document {
  file: string;
  /** From the team's folder. */
  path: string;
  name: TaskName;
  archived: boolean;
}

export interface Problem {
  file: string;
  cause: string;
}

export interface TeamFiles {
  tasks: TeamFile[];
  reports: TeamFile[];
  problems: Problem[];
}

function pathsUnder(dir: string, folder: string): string[] {
  if (!isFolder(join(dir, folder))) {
    return [];
  }
  return readdirSync(join(dir, folder), { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .flatMap((entry) =>
      entry.isDirectory()
        ? pathsUnder(dir, `${folder}/${entry.name}`)
        : [`${folder}/${entry.name}`],
    );
}

function routeProblems({ fields, name, path }: TeamFile): Problem[] {
  const differs = (keys: string[], role: string): boolean =>
    keys.some(
      (key) =>
        fields.get(key) &&
        baseRole(normaliseRole(fields.get(key)!.split(/[\s.(]/)[0]!)) !== baseRole(role),
    );
  const disagrees = differs(["from", "sender"], name.from) || differs(["to", "recipient"], name.to);
  return disagrees
    ? [
        {
          file: path,
          cause: "its front matter names another route than its name does; the name counts",
        },
      ]
    : [];
}

function declaredKind({ name, path, fields }: TeamFile): "task" | "report" | undefined {
  const type = (fields.get("type") ?? fields.get("kind") ?? "").toLowerCase();
  if (name.prefix !== "TASK" || path.startsWith(`${FOLDERS.reports}/`) || type.endsWith("report")) {
    return "report";
  }
  return type === "task" ? "task" : undefined;
}

/**
 * Two files with one id and swapped roles are a task and its report. The sender of higher rank sent
 * the task.
 */
function splitKinds(
  files: readonly TeamFile[],
  roles: Roles,
): Pick<TeamFiles, "tasks" | "reports"> {
  const rank = (role: string): number => {
    const isPerson = !roleFor(roles, role) && /^(?:ADMIN|ME)$/.test(baseRole(role));
    if (isPerson) {
      return 2;
    }
    return baseRole(role) === PLANNER ? 1 : 0;
  };
  const kinds = new Map(files.map((file) => [file, declaredKind(file)]));
  const routes = new Map(
    files
      .filter((file) => kinds.get(file) !== "report")
      .map((file) => [`${file.name.id} ${file.name.from} ${file.name.to}`, file]),
  );
  const isReport = (file: TeamFile): boolean => {
    if (kinds.get(file)) {
      return kinds.get(file) === "report";
    }
    const twin = routes.get(`${file.name.id} ${file.name.to} ${file.name.from}`);
    return (
      twin !== undefined &&
      (kinds.get(twin) === "task" || rank(file.name.from) < rank(file.name.to))
    );
  };
  return { tasks: files.filter((file) => !isReport(file)), reports: files.filter(isReport) };
}

/** Reads every task and report, and lists the files that look like one and cannot be used. */
export function readTeamFiles(dir: string, roles: Roles): TeamFiles {
  const readName = nameReader([...roles.keys()]);
  const files: TeamFile[] = [];
  const problems: Problem[] = [];
  for (const path of [FOLDERS.tasks, FOLDERS.reports, FOLDERS.log]
    .flatMap((folder) => pathsUnder(dir, folder))
    .sort()) {
    const file = basename(path);
    const name = readName(file);
    if (typeof name === "string") {
      if (/^(?:TASK|REPORT)-/i.test(file) && !file.endsWith(".patch")) {
        problems.push({ file: path, cause: name });
      }
      continue;
    }
    try {
      const archived = path.startsWith(`${FOLDERS.log}/`) || /\/_?archive[ds]?\//i.test(path);
      files.push({ ...readDocument(join(dir, path)), file, path, name, archived });
    } catch (error) {
      // Another patrol may have moved it since the folder was listed.
      if (errorCode(error) !== "ENOENT") {
        problems.push({ file: path, cause: messageOf(error) });
      }
    }
  }
  return {
    ...splitKinds(files, roles),
    problems: [...problems, ...files.filter((file) => !file.archived).flatMap(routeProblems)],
  };
}

/** The file beside a report that holds its patch. */
export function patchPathOf(reportPath: string): string {
  return reportPath.replace(/\.md$/, ".patch");
}

/** The file that holds only the task's own change, where its patch holds earlier work too. */
export function ownPatchPathOf(reportPath: string): string {
  return reportPath.replace(/\.md$/, ".own.patch");
}

export function requireTeamFolder(dir: string): void {
  if (!isFolder(join(dir, FOLDERS.tasks))) {
    throw new UserError(
      `${join(dir, FOLDERS.tasks)} does not exist.`,
      "Run `proffer init --team`, or name the team's folder with `dir`.",
    );
  }
}
