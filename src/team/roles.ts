import { basename, join } from "node:path";
import { namesIn } from "../base/files.ts";
import { parseChoice } from "../base/text.ts";
import { flawsIn, readDocument, type Document } from "./front-matter.ts";
import { baseRole, isRoleName, normaliseRole } from "./names.ts";

/** What a role may return: new tasks, a patch, a deploy, or test results. */
const KINDS = ["plan", "code", "deploy", "test"] as const;

export interface Role {
  name: string;
  kind: (typeof KINDS)[number];
  instructions: string;
  /** The role that gets the work after a success. */
  next?: string;
  agent?: string;
  model?: string;
  paths?: string;
  setup?: string;
  check?: string;
  deploy?: string;
  health?: string;
  /** What is wrong with its file. Such a role does not run, since a guard may be among it. */
  flaw?: string;
}

export const PLANNER = "PM";

export const DEFAULT_ROLES: readonly Role[] = [
  {
    name: PLANNER,
    kind: "plan",
    instructions:
      "You plan the team's work. Split a request into the fewest tasks that can each be tested alone, with clear acceptance criteria. When work comes back failed, ask for a better try or explain why to stop. If the request is too unclear to plan, ask. When it is done, sum it up for the person who asked.",
  },
  {
    name: "DEV",
    kind: "code",
    next: "OPS",
    instructions:
      "You write the code. Read the acceptance criteria first, then propose one patch that meets them.",
  },
  {
    name: "OPS",
    kind: "deploy",
    next: "QA",
    instructions:
      "You look after releases. When a deploy or its health check fails, say what its output shows, and what a person should do.",
  },
  {
    name: "QA",
    kind: "test",
    next: PLANNER,
    instructions:
      "You test. Judge the patched code by the test output, the test cases and the acceptance criteria, and file an issue for each real fault.",
  },
];

export type Roles = ReadonlyMap<string, Role>;

const SETTINGS = ["agent", "model", "paths", "setup", "check", "deploy", "health"] as const;
const SYNONYMS = {
  test: "check",
  tests: "check",
  files: "paths",
  allowed_paths: "paths",
  health_check: "health",
  healthcheck: "health",
};

/** `rules` are the texts of the role's further files, such as `DEV-01-rules.md`. */
function roleFrom(name: string, path: string, document: Document, rules: readonly string[]): Role {
  const { fields, body } = document;
  const usual = DEFAULT_ROLES.find((role) => role.name === baseRole(name));
  const kind = fields.get("kind")
    ? parseChoice(fields.get("kind")!, KINDS)
    : (usual?.kind ?? "code");
  const kindFlaw = kind ? undefined : `its \`kind\` must be one of ${KINDS.join(", ")}`;
  const [flaw = kindFlaw] = flawsIn(document, [...SETTINGS, "kind", "next"], SYNONYMS);
  const settings = SETTINGS.map((key) => [key, fields.get(key) || undefined] as const);
  const next = fields.get("next") ? normaliseRole(fields.get("next")!) : usual?.next;
  return {
    name,
    kind: kind ?? "code",
    instructions: [body.trim() || usual?.instructions, ...rules].filter(Boolean).join("\n\n"),
    flaw: flaw && `${basename(path)}: ${flaw}`,
    next,
    ...Object.fromEntries(settings),
  };
}

/** The four defaults, and a role for each file such as `DEV-01.md` in the team's folder. */
export function readRoles(dir: string): Roles {
  const files = namesIn(dir)
    .filter((name) => /\.md$/i.test(name))
    .sort();
  const rulesOf = (name: string): string[] =>
    files
      .filter(
        (file) =>
          normaliseRole(/^([a-z-]+[-_]?\d\d)-.+/i.exec(file)?.[1] ?? "") === addressOf(name),
      )
      .map((file) => readDocument(join(dir, file)).body.trim());
  const roles = new Map<string, Role>(
    DEFAULT_ROLES.map((role) => [
      role.name,
      { ...role, instructions: [role.instructions, ...rulesOf(role.name)].join("\n\n") },
    ]),
  );
  // In reverse order, so that DEV-01.md is read after DEV-02.md and so defines plain DEV.
  for (const file of files.toReversed()) {
    const name = normaliseRole(file.slice(0, -".md".length));
    if (!isRoleName(name)) {
      continue;
    }
    const document = readDocument(join(dir, file));
    // README.md has a role's kind of name too, and so has ADMIN-01.md, who is a person.
    const declared =
      document.fields.has("kind") ||
      /^\s*kind\s*[:：]/im.test(document.unreadable.length > 0 ? document.text : "") ||
      document.fields.get("type")?.toLowerCase() === "role";
    if (!declared && !DEFAULT_ROLES.some((role) => role.name === baseRole(name))) {
      continue;
    }
    const role = roleFrom(name, join(dir, file), document, rulesOf(name));
    roles.set(name, role).set(baseRole(name), role);
  }
  for (const role of roles.values()) {
    if (role.next && !roleFor(roles, role.next)) {
      role.flaw ??= `the role ${role.name} hands over to ${role.next}, which is not a role`;
    }
  }
  return roles;
}

export function roleFor(roles: Roles, name: string): Role | undefined {
  return roles.get(name) ?? roles.get(baseRole(name));
}

/** How a role is written in a file name. */
export function addressOf(name: string): string {
  return name === baseRole(name) ? `${name}01` : name;
}

/** Who gets the work next. A deploying role with no deploy command is passed over. */
export function successorOf(roles: Roles, role: Role): Role | undefined {
  const passed = new Set<Role>();
  let next = roleFor(roles, role.next ?? PLANNER);
  while (next?.kind === "deploy" && !next.deploy && !passed.has(next)) {
    passed.add(next);
    next = roleFor(roles, next.next ?? PLANNER);
  }
  return next;
}
