import { expect, test } from "@jest/globals";
import { board, head, reply, task } from "../support/boards.ts";
import { newFolder, read, snapshot, writeFiles } from "../support/files.ts";
import { cli } from "../support/programs.ts";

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
