import { expect, test } from "@jest/globals";
import { structuredPatch } from "diff";
import { extractPatch } from "../../src/patch/extract.ts";
import { Notes, Refusal } from "../../src/patch/model.ts";
import { resolveTargets } from "../../src/patch/targets.ts";
import { buildUpdates } from "../../src/patch/updates.ts";
import fc from "fast-check";

function applied(before: string, reply: string) {
  const [notes, tree] = [new Notes(), new Map([["f", { mode: "100644", id: "" }]])];
  try {
    const files = resolveTargets(extractPatch(reply, notes) ?? [], tree, "", notes);
    return buildUpdates(files, tree, new Map([["f", Buffer.from(before)]]), notes)
      .get("f")
      ?.content.toString();
  } catch (error) {
    if (error instanceof Refusal) {
      return undefined;
    }
    throw error;
  }
}

// Few distinct lines, so that hunks often fit in several places, and some that look like the diff's
// own syntax.
const line = fc.constantFrom(
  "a",
  "b",
  "c",
  "d",
  "}",
  "",
  "  x",
  "é ",
  "```",
  "-- q",
  "++ r",
  "@@",
  "- item",
  "</patch>",
);
const change = fc
  .tuple(
    fc.array(line, { minLength: 1, maxLength: 40, size: "max" }),
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(line, { maxLength: 3 })), {
      minLength: 1,
      maxLength: 3,
    }),
    fc.constantFrom("\n", "\n", "\r\n"),
  )
  .map(([lines, edits, eol]) => {
    const edited = edits.reduce(
      (text, [at, removed, added]) => text.toSpliced(at % (text.length + 1), removed, ...added),
      lines,
    );
    const [before, after] = [lines, edited].map((text) => text.map((one) => one + eol).join(""));
    return {
      before,
      after,
      hunks: structuredPatch("f", "f", before, after, "", "", { context: 3 }).hunks,
    };
  })
  .filter(({ hunks }) => hunks.length > 0);

const WRAPPERS = [
  (diff: string) => `Fix:\n\`\`\`diff\n${diff}\`\`\`\nDone.`,
  (diff: string) => `<patch>\n${diff}</patch>`,
  (diff: string) => diff,
];
type Hunks = ReturnType<typeof structuredPatch>["hunks"];
const header = (hunk: Hunks[0], shift = 0, miscount = 0) =>
  `@@ -${hunk.oldStart + shift},${Math.max(0, hunk.oldLines + miscount)} +${hunk.newStart},${Math.max(0, hunk.newLines + miscount)} @@`;
const render = (
  hunks: Hunks,
  head: (hunk: Hunks[0]) => string = header,
  body = (text: string) => text,
  names = "--- a/f\n+++ b/f",
) => `${[names, ...hunks.flatMap((hunk) => [head(hunk), ...hunk.lines.map(body)])].join("\n")}\n`;

test("a true diff gives the true result", () => {
  fc.assert(
    fc.property(change, fc.constantFrom(...WRAPPERS), ({ before, after, hunks }, wrap) =>
      expect(applied(before, wrap(render(hunks)))).toBe(after),
    ),
  );
});

test("a damaged diff mostly gives the true result, and otherwise a refusal", () => {
  const results: boolean[] = [];
  const damage = fc.record({
    numbers: fc.constantFrom("right", "far off", "absent"),
    miscount: fc.integer({ min: -2, max: 2 }),
    blankLosesSpace: fc.boolean(),
    trailingSpaceLost: fc.boolean(),
    carriageReturnsLost: fc.boolean(),
    unprefixed: fc.boolean(),
  });
  fc.assert(
    fc.property(
      change,
      damage,
      fc.constantFrom(...WRAPPERS),
      ({ before, after, hunks }, how, wrap) => {
        const head = (hunk: Hunks[0]) =>
          how.numbers === "absent"
            ? "@@"
            : header(hunk, how.numbers === "right" ? 0 : 100, how.miscount);
        const body = (written: string) => {
          const text = how.carriageReturnsLost ? written.replace("\r", "") : written;
          if (text === " " && how.blankLosesSpace) {
            return "";
          }
          return how.trailingSpaceLost && !text.startsWith("+") ? text.replace("é ", "é") : text;
        };
        const got = applied(
          before,
          wrap(render(hunks, head, body, how.unprefixed ? "--- f\n+++ f" : undefined)),
        );
        expect([after, undefined]).toContain(got);
        results.push(got === after);
      },
    ),
  );
  expect(results.filter(Boolean).length / results.length).toBeGreaterThan(0.6);
});

test("a fenced reply that is cut inside a hunk is never applied in part", () => {
  fc.assert(
    fc.property(change, fc.nat(), ({ before, after, hunks }, cut) => {
      fc.pre(hunks.length === 1);
      const diff = render(hunks);
      expect([after, undefined]).toContain(
        applied(before, `\`\`\`diff\n${diff.slice(0, cut % diff.length)}`),
      );
    }),
  );
});

test("no text makes the reader fail with anything but a refusal", () => {
  const piece = fc.constantFrom(
    "--- a/f",
    "+++ b/f",
    "--- /dev/null",
    "diff --git a/f b/g",
    "rename from f",
    "@@",
    "@@ -1 +1 @@",
    " a",
    "-a",
    "+b",
    "",
    "\\ x",
    "```",
    "```diff",
    "<patch>",
    "*** Begin Patch",
    "*** Update File: f",
    "*** End Patch",
    "Wait",
    "new mode 1",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 16, size: "max" }), (lines) =>
      expect(() => applied("a\n", lines.join("\n"))).not.toThrow(),
    ),
  );
});
