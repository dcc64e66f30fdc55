import { join } from "node:path";
import { writeIfAbsent } from "../base/files.ts";
import { FOLDERS } from "./folder.ts";
import { renderDocument } from "./front-matter.ts";
import { DEFAULT_ROLES, type Role } from "./roles.ts";

const SETTINGS: Record<Role["kind"], (keyof Role)[]> = {
  plan: ["agent", "model"],
  code: ["agent", "model", "paths", "setup", "check"],
  deploy: ["agent", "model", "setup", "deploy", "health"],
  test: ["agent", "model", "setup", "check"],
};

/** Creates the team's folders and role files, and returns the paths of those that were missing. */
export function scaffoldTeam(dir: string, given: Partial<Role>): string[] {
  const roleFiles = DEFAULT_ROLES.map(({ name, kind, next, instructions }) => {
    const settings = SETTINGS[kind];
    const fields = {
      type: "role",
      kind,
      next,
      ...Object.fromEntries(settings.map((key) => [key, given[key]])),
    };
    return [`${name}-01.md`, renderDocument(fields, instructions)] as const;
  });
  const keepers = Object.values(FOLDERS).map((folder) => [`${folder}/.gitkeep`, ""] as const);
  const files = [...roleFiles, ...keepers, [".gitignore", ".lock.*\n.obstacle.*\n"] as const];
  return files
    .filter(([path, content]) => writeIfAbsent(join(dir, path), content))
    .map(([path]) => join(dir, path));
}
