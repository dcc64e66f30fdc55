export interface MakeRule {
  targets: string[];
  prerequisites: string[];
  /** The recipe as a shell script. */
  script: string;
  /** The indexes of the rule's lines in the file. */
  lines: number[];
}

const RULE = /^([^\s#:=][^#:=]*)::?(?![:=])([^;#]*)(?:;(.*))?/;

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** A reading of the rules, with no conditionals or functions. */
export function rulesIn(makefile: string): MakeRule[] {
  const rules: MakeRule[] = [];
  let open: MakeRule | undefined;
  for (const [at, line] of makefile.split("\n").entries()) {
    const [, targets, prerequisites = "", recipe = ""] = RULE.exec(line) ?? [];
    if (open && (line.startsWith("\t") || open.script.trimEnd().endsWith("\\"))) {
      open.script += `${line.replace(/^\t[@+-]*/, "")}\n`;
      open.lines.push(at);
    } else if (targets) {
      open = {
        targets: wordsOf(targets),
        prerequisites: wordsOf(prerequisites),
        script: `${recipe}\n`,
        lines: [at],
      };
      rules.push(open);
    } else if (!/^\s*(?:#|$)/.test(line)) {
      open = undefined;
    }
  }
  return rules;
}

/** A recipe with the Makefile's plain variables filled in, as the shell would get it. */
export function expandRecipe({ script }: MakeRule, makefile: string): string {
  const assignments = makefile.matchAll(/^(\w+)\s*[:?]?=\s*(.*)$/gm);
  const values = new Map([
    ["MAKE", "make"],
    ...[...assignments].map(([, name, value]) => [name!, value!] as const),
  ]);
  return script.replace(/\$\$|\$[({](\w+)[)}]/g, (written, name?: string) =>
    name ? (values.get(name) ?? written) : "$",
  );
}

export function defaultTarget(makefile: string): string[] {
  const first = rulesIn(makefile).find(({ targets }) => !/^\.|%/.test(targets[0] ?? ""));
  return first?.targets.slice(0, 1) ?? [];
}
