/** What a file name says: `PREFIX-ID-[TAG-]FROM-to-TO[.SLOT][-SLUG].md`. */
export interface TaskName {
  prefix: "TASK" | "REPORT" | "QA-REPORT";
  id: string;
  from: string;
  to: string;
  slot: string | null;
  slug: string | null;
}

const SIMPLE_ROLE = String.raw`[A-Z]+(?:[-_]?\d\d)?`;

/** `PM01`, `PM-01` and `PM_01` are one name. */
export function normaliseRole(role: string): string {
  return role
    .trim()
    .toUpperCase()
    .replace(/[-_](\d\d)$/, "$1");
}

/** `DEV02` is an instance of the role `DEV`. */
export function baseRole(role: string): string {
  return role.replace(/\d\d$/, "");
}

export function isRoleName(role: string): boolean {
  return /^[A-Z]+(?:-[A-Z]+)*(?:\d\d)?$/.test(role);
}

function isCalendarDate(digits: string): boolean {
  const [year, month, day] = [digits.slice(0, 4), digits.slice(4, 6), digits.slice(6, 8)].map(
    Number,
  ) as [number, number, number];
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

/**
 * Returns a reader of names, which gives a name's parts or why it is not a task's. `roster` may
 * hold hyphenated roles.
 */
export function nameReader(roster: readonly string[]): (name: string) => TaskName | string {
  const hyphenated = roster
    .map(baseRole)
    .filter((role) => role.includes("-") && isRoleName(role))
    .sort((a, b) => b.length - a.length);
  const role = [...hyphenated.map((name) => String.raw`${name}(?:[-_]?\d\d)?`), SIMPLE_ROLE].join(
    "|",
  );
  // The tag is tried last, so that `LEAD-QA` is a role and not the tag LEAD with the role QA.
  const sender = new RegExp(`^(?:([A-Z]+)-)??(${role})$`);
  const recipient = new RegExp(String.raw`^(${role})(?:\.([A-Z0-9]+))?(?:-(.+))?$`, "s");

  return (name) => {
    const [, prefix, rest] = /^(TASK|REPORT|QA-REPORT)-(.*)\.md$/s.exec(name) ?? [];
    if (rest === undefined) {
      return "it must start with TASK-, REPORT- or QA-REPORT- and end in .md, in exactly that letter case";
    }
    const [, id, route = ""] =
      (prefix === "QA-REPORT"
        ? /^([A-Z0-9]+)-(.*)$/s
        : /^(\d{8}(?:-\d{6})?-[A-Z0-9]+)-(.*)$/s
      ).exec(rest) ?? [];
    if (!id) {
      return "it has no id of the form YYYYMMDD-NNN";
    }
    if (prefix !== "QA-REPORT" && !isCalendarDate(id)) {
      return `${id.slice(0, 8)} is not a date`;
    }
    const split = route.indexOf("-to-");
    if (split === -1) {
      return "it has no route of the form FROM-to-TO";
    }
    const [, tag, from] = sender.exec(route.slice(0, split)) ?? [];
    const [, to, slot = null, slug] = recipient.exec(route.slice(split + "-to-".length)) ?? [];
    if (!from || !to) {
      return `its ${from ? "recipient" : "sender"} is not a role, such as PM01`;
    }
    return {
      prefix: prefix as TaskName["prefix"],
      id,
      from: normaliseRole(from),
      to: normaliseRole(to),
      slot,
      slug: slug ?? tag ?? null,
    };
  };
}

/**
 * The name of a task's report. A task to oneself would give its own name, so that report has
 * another prefix.
 */
export function reportNameOf({ id, from, to, slot, slug }: TaskName): string {
  return `${from === to ? "REPORT" : "TASK"}-${id}-${[to, "to", from, slot, slug].filter(Boolean).join("-")}.md`;
}

/**
 * The task ids in free text: `20260329-001`, or a bare number such as `042` or `TASK-042` that
 * stands alone.
 */
export function idsIn(text: string): string[] {
  return text.split(/[,;\n]/).flatMap((item) => {
    const full = [...item.matchAll(/([A-Z]+-)?(\d{8}(?:-\d{6})?-[A-Z0-9]+)/g)];
    if (full.length > 0) {
      return full.flatMap(([, prefix = "TASK-", id]) =>
        /^(?:TASK|REPORT)-$/.test(prefix) ? id! : [],
      );
    }
    return /^\s*(?:TASK-|#)?(\d{1,5})(?:\s*\(.*)?\s*$/i.exec(item)?.[1] ?? [];
  });
}
