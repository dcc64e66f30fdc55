import fc from "fast-check";
import { result } from "./programs.ts";

const text = fc.string({
  unit: fc.constantFrom(
    "a",
    " ",
    '"',
    "\\",
    ":",
    "{",
    "]",
    "\n",
    "é",
    "\u2028",
    "\x85",
    "😀",
    "\ufeff",
  ),
  maxLength: 6,
});
const key = fc.constantFrom('"a"', '"\\u0061"', '"b"', '"c"', '"type"', '"__proto__"', '"x:y"');
const atom = fc.oneof(
  { weight: 30, arbitrary: text.map((value) => JSON.stringify(value)) },
  { weight: 30, arbitrary: fc.constantFrom("0", "-1.5e3", "true", "null") },
  fc.constantFrom("NaN", "-Infinity", "1e999", "01", '"\\ud800"'),
);

const { object } = fc.letrec<{ value: string; object: string }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3, depthSize: "small" },
    atom,
    tie("object"),
    fc.array(tie("value"), { maxLength: 3 }).map((items) => `[${items.join(",")}]`),
  ),
  object: fc
    .array(fc.tuple(key, fc.constantFrom(":", " : "), tie("value")), { maxLength: 3 })
    .map((members) => `{${members.map((member) => member.join("")).join(",")}}`),
}));

const change = fc.constantFrom(
  {},
  {},
  {},
  {},
  { is_error: true },
  { is_error: 0 },
  { subtype: "error" },
  { result: 7 },
  { result: "\ud800" },
  { extra: [1] },
);
const terminal = fc
  .tuple(text, change)
  .map(([answer, more]) => JSON.stringify(result(answer, more)));
const separator = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom("\n", "\r\n", "\n \t\r\n") },
  fc.constantFrom("\r", "\n\u00a0\n", "\u2028", "\n\f\n"),
);
const rarely = <T>(arbitrary: fc.Arbitrary<T>) =>
  fc
    .option(arbitrary, { freq: 6 })
    .chain((value) => fc.constantFrom(null, null, null, null, value));

/**
 * Agent output that is valid about as often as not, and otherwise wrong in one of the ways that
 * matter.
 */
export const agentOutput = fc
  .record({
    format: fc.constantFrom("json", "stream-json", "stream-json"),
    events: fc.array(fc.tuple(object, separator), { maxLength: 3 }),
    terminal,
    ending: fc.constantFrom("", "\n", "\r\n", "\n\n"),
    after: rarely(fc.oneof(object, terminal)),
    damage: rarely(fc.tuple(fc.nat(), fc.constantFrom("cut", 0xff, 0x00, 0x0a))),
  })
  .map(({ format, events, terminal: last, ending, after, damage }) => {
    let bytes = Buffer.from(
      (format === "json" ? "" : events.flat().join("")) + last + ending + (after ?? ""),
    );
    if (damage?.[1] === "cut") {
      bytes = bytes.subarray(0, damage[0] % bytes.length);
    } else if (damage) {
      bytes[damage[0] % bytes.length] = damage[1];
    }
    return { format, bytes };
  });
