import { describe, expect, test } from "@jest/globals";
import { board, head, reply, task } from "../support/boards.ts";
import type { Files } from "../support/files.ts";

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

  test("a task with comments after its values runs, and Chinese statuses count", async () => {
    const { tasks, problems } = await board({
      [`tasks/${task(1)}`]: head(
        "type: task   # task / report\nfrom: PM-01\npriority: P0  # P0 / P1\nstatus: 待执行  # 待执行 / 已完成",
      ),
      [`tasks/${task(2)}`]: head("status: 已完成"),
      [`tasks/${task(3)}`]: head("priority: high"),
      [reply(3)]: head("status: 通过"),
      [`tasks/${task(4)}`]: head("depends_on: 002, 003  # both"),
    });
    expect([tasks.map(({ ready, priority }: any) => [ready, priority]), problems]).toEqual([
      [
        [true, "P0"],
        [false, "P2"],
        [false, "P1"],
        [true, "P2"],
      ],
      [],
    ]);
  });

  test.each<[Files, RegExp]>([
    ...["title: Dev\npaths = b", "paths: b\npaths: a", "guard:\n  paths: b"].map(
      (fields): [Files, RegExp] => [
        { [`tasks/${task(1)}`]: "x", "DEV-01.md": head(fields) },
        /`paths` must stand once/,
      ],
    ),
    [{ [`tasks/${task(1)}`]: "x", "DEV-01.md": head("kind: cod") }, /`kind` must be/],
    [{ [`tasks/${task(1)}`]: "---\ndepends_on: 002\n\nText." }, /never closed/],
    [{ [`tasks/${task(1)}`]: head("depend_on: 002") }, /write `depends_on`/],
    [{ [`tasks/${task(1)}`]: "x", "DEV-01.md": head("path: src/**") }, /DEV-01\.md.*write `paths`/],
    [{ [`tasks/${task(1)}`]: "x", "DEV-01.md": head('paths: "src/**') }, /`paths` cannot be read/],
  ])("a slip in front matter holds the task, and is named (%#)", async (files, cause) => {
    const { tasks, problems } = await board(files);
    expect(tasks).toMatchObject([
      { state: "waiting", ready: false, why: expect.stringMatching(cause) },
    ]);
    expect(problems).toEqual([expect.stringMatching(cause)]);
  });

  test("in a batch written by hand, QA waits for DEV", async () => {
    const files = ["DEV01", "OPS01", "QA01"].map((to, at) => [
      `tasks/${task(at + 1, `PM01-to-${to}`)}`,
      "x",
    ]);
    const { tasks } = await board(Object.fromEntries(files));
    expect(tasks.map(({ ready }: any) => ready)).toEqual([true, false, false]);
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
