import { describe, expect, test } from "@jest/globals";
import { parseDocument, renderDocument } from "../../src/team/front-matter.ts";
import fc from "fast-check";

describe("front matter", () => {
  test("reads the same however it was saved", () => {
    const clean =
      "---\nstatus: Done: really\ndepends_on: [001, 002]\npaths:\n  - src/**\ncheck: |\n  a\n  b\n---\nBody\n";
    const fields = {
      status: "Done: really",
      depends_on: "001\n002",
      paths: "src/**",
      check: "a\nb",
    };
    for (const saved of [
      clean,
      `\ufeff${clean.replaceAll("\n", "\r\n")}`,
      `\n\n${clean}\n`,
      `# Title\n\n${clean}`,
      `<!-- team -->\n${clean}`,
      clean.replace(/^(\w+):/gm, '"$1":'),
      clean.replace(/^(?!Body)(?=.)/gm, "  "),
      clean.replace(/^(\w+):/gm, "$1："),
      clean.replace(/(really|\]|\*\*)$/gm, "$1  # a comment"),
      clean.replace("status:", "Status :  "),
    ]) {
      expect(Object.fromEntries(parseDocument(saved).fields)).toEqual(fields);
    }
  });

  test.each([
    ['paths:\n  - "!db/**"  # reason\n  - !old/**\n  - **/*.md', "!db/**\n!old/**\n**/*.md"],
    ["paths: [**/*.md, src/**] # both", "**/*.md\nsrc/**"],
    ["check: [ -f x ] && echo 'a: b' # why", "[ -f x ] && echo 'a: b'"],
    ['check: "$TOOL" --all', '"$TOOL" --all'],
    ["title: Mend #12: the tags", "Mend #12: the tags"],
    ["health: # none yet", ""],
    ['paths: "src/**', undefined],
    ["paths: [src/**, docs", undefined],
  ])("%j gives %j", (line, value) => {
    const { fields, unreadable } = parseDocument(`---\n${line}\n---\n`);
    expect([[...fields.values()][0], unreadable.length]).toEqual([
      value,
      Number(value === undefined),
    ]);
  });

  test("a value that is written comes back, and can add no field", () => {
    const value = fc.string({
      unit: fc.constantFrom(
        "a",
        " ",
        "\n",
        "\r",
        "---",
        ": ",
        '"',
        "'",
        "\\",
        "[",
        "]",
        "|",
        "#",
        "\u2028",
      ),
      minLength: 1,
    });
    fc.assert(
      fc.property(value, (title) =>
        expect([...parseDocument(renderDocument({ title }, "status: passed")).fields]).toEqual([
          ["title", title],
        ]),
      ),
    );
  });
});
