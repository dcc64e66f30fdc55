import { describe, expect, test } from "@jest/globals";
import { nameReader } from "../../src/team/names.ts";
import fc from "fast-check";

describe("names", () => {
  test("what is put together is read back", () => {
    const role = fc.constantFrom("PM", "DEV02", "QA-01", "LEAD-QA");
    const slug = fc.option(fc.constantFrom("x", "a-to-B", "v1.2.md", "修复"), { nil: null });
    fc.assert(
      fc.property(
        fc.date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true }),
        role,
        role,
        slug,
        (date, from, to, rest) => {
          const id = `${date.toISOString().slice(0, 10).replaceAll("-", "")}-007`;
          const name = nameReader(["LEAD-QA"])(
            `TASK-${id}-${from}-to-${to}${rest ? `-${rest}` : ""}.md`,
          );
          expect(name).toEqual({
            prefix: "TASK",
            id,
            from: from.replace("-01", "01"),
            to: to.replace("-01", "01"),
            slot: null,
            slug: rest,
          });
        },
      ),
    );
  });

  test("any other name gets a cause", () => {
    const part = fc.constantFrom(
      "TASK",
      "-",
      "-to-",
      "20260501",
      "20260231",
      "001",
      "PM",
      "01",
      ".",
      ".md",
      "é",
      "\n",
    );
    fc.assert(
      fc.property(fc.array(part, { maxLength: 14, size: "max" }), (parts) => {
        const name = nameReader([])(parts.join(""));
        expect(typeof name === "string" ? name : name.id).toMatch(/^it|not a date|^20260501-/);
      }),
    );
  });
});
