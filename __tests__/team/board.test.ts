import { describe, expect, test } from "@jest/globals";
import { parseDocument, renderDocument } from "../../src/team/front-matter.ts";
import { nameReader } from "../../src/team/names.ts";
import { newFolder, read, snapshot, writeFiles, type Files } from "../support/files.ts";
import { cli } from "../support/programs.ts";
import fc from "fast-check";

const task = (number: number, route = "PM01-to-DEV01") => `TASK-20260501-00${number}-${route}.md`;
const reply = (number: number) => `reports/${task(number, "DEV01-to-PM01")}`;
const head = (fields: string) => `---\n${fields}\n---\nText.\n`;

async function board(files: Files) {
  const dir = writeFiles(newFolder(), files);
  const { tasks, problems } = JSON.parse(
    (await cli(["tasks", "list", "--dir", dir, "--json"])).stdout,
  );
  return {
    dir,
    tasks,
    states: tasks.map((one: any) => one.state),
    problems: problems.map((one: any) => `${one.file}: ${one.cause}`),
  };
}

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
      clean.replace("status:", "Status :  "),
    ]) {
      expect(Object.fromEntries(parseDocument(saved).fields)).toEqual(fields);
    }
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

describe("the board", () => {
  test("derives each state from the files", async () => {
    const { states } = await board({
      [`log/${task(1)}`]: head("status: Pending"),
      [`tasks/${task(2)}`]: Buffer.from("not UTF-8: \xe9", "latin1"),
      [`tasks/${task(3)}`]: "x",
      [reply(3)]: `\ufeff${head("Status: Completed").replaceAll("\n", "\r\n")}`,
      [`tasks/${task(4)}`]: "x",
      [reply(4)]: head("status: Completed\nresult: Fail"),
      [`tasks/${task(5)}`]: head("depends_on: TASK-20260501-004 (the fix)"),
      [`tasks/${task(6, "PM01-to-ADMIN")}`]: "x",
      [`tasks/${task(7)}`]: head("depends_on: 008"),
      [`tasks/${task(8)}`]: head("depends_on: 007"),
      [`tasks/${task(9, "PM01-to-OPS01")}`]: "x",
    });
    expect(states).toEqual([
      "archived",
      "pending",
      "reported",
      "failed",
      "waiting",
      "waiting",
      "waiting",
      "waiting",
      "waiting",
    ]);
  });

  test("an empty task does not start", async () => {
    const { tasks } = await board({ [`tasks/${task(1)}`]: "\n", [`tasks/${task(2)}`]: "Do it." });
    expect(tasks).toMatchObject([
      { state: "pending", ready: false, why: "its file is empty" },
      { ready: true },
    ]);
  });

  test("a report that may be a task's keeps that task from being paid for, and an issue is no task", async () => {
    const { states } = await board({
      [`tasks/${task(1)}`]: "x",
      [reply(1).replace("0501", "0502")]: head("status: done"),
      [`tasks/${task(2)}`]: "x",
      [reply(2)]: head("references: issues/ISSUE-20260501-003-crash.md\nresult: Pass, 0 failures"),
      [`tasks/${task(3)}`]: head("depends_on: TASK-20260501-002, 001"),
      [`tasks/${task(4)}`]: head("depends_on: ISSUE-20260501-001"),
    });
    expect(states).toEqual(["waiting", "reported", "waiting", "pending"]);
  });

  test("pairs by reference before name, finds a report kept in tasks/, and does not guess", async () => {
    const { states, problems } = await board({
      [`tasks/${task(1)}`]: "x",
      [`tasks/${task(2)}`]: "x",
      [reply(1)]: head("references: TASK-20260501-002\nstatus: done"),
      [`tasks/${task(3)}`]: "x",
      [`tasks/${task(3, "DEV01-to-PM01")}`]: "x",
      [`tasks/${task(4, "PM01-to-DEV01-a")}`]: "x",
      [`tasks/${task(4, "PM01-to-DEV01-b")}`]: head("from: DEV-01"),
      [reply(4)]: "x",
      "tasks/TASK-20260231-001-PM01-to-DEV01.md": "x",
      "tasks/notes.md": "x",
    });
    expect(states).toEqual(["pending", "reported", "reported", "waiting", "waiting"]);
    expect(problems).toEqual([
      expect.stringContaining("not a date"),
      expect.stringContaining("another route"),
      expect.stringContaining("ambiguous"),
    ]);
  });
});

test("tasks new numbers safely under concurrency, past what the archive holds", async () => {
  const dir = newFolder();
  const create = async (text: string) =>
    JSON.parse((await cli(["tasks", "new", text, "--to", "dev", "--dir", dir, "--json"])).stdout)
      .id;
  const first = await create("First");
  writeFiles(dir, { [`log/2027/TASK-${first.slice(0, 8)}-041-PM01-to-QA01.md`]: "x" });
  const ids = await Promise.all(Array.from({ length: 12 }, (_, at) => create(`Task ${at}`)));
  expect(ids.map((id) => Number(id.slice(9))).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 12 }, (_, at) => 42 + at),
  );
});

test("tasks archive moves only complete, accepted pairs, and never overwrites", async () => {
  const accepted = head("status: accepted");
  const tasks = Object.fromEntries([1, 2, 3, 4].map((number) => [`tasks/${task(number)}`, "open"]));
  const { dir } = await board({
    ...tasks,
    [reply(1)]: accepted,
    [reply(2)]: head("status: done"),
    [reply(3)]: accepted,
    [`log/${task(3)}`]: "precious",
  });
  const archive = async (...names: string[]) =>
    JSON.parse((await cli(["tasks", "archive", ...names, "--dir", dir, "--json"])).stdout);
  const { moved, kept } = await archive();
  expect(moved).toEqual([task(1), task(1, "DEV01-to-PM01")]);
  expect(kept.map((one: any) => one.cause)).toEqual([
    expect.stringContaining("nobody has accepted"),
    expect.stringContaining("already has"),
    expect.stringContaining("no report"),
  ]);
  expect((await archive("20260501-002", task(4))).moved).toHaveLength(2);
  expect([read(dir, `log/${task(3)}`), Object.keys(snapshot(dir)).length]).toEqual(["precious", 8]);
});
