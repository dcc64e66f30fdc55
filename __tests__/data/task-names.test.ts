import { expect, test } from "@jest/globals";
import { nameReader } from "../../src/team/names.ts";
import { newFolder, readJson, writeFiles } from "../support/files.ts";
import { cli } from "../support/programs.ts";
import { dataPath } from "./location.ts";

const lists = Object.values<any>(readJson(dataPath("task-names.json"))).filter(Array.isArray);
const roster: string[] = lists.find((list) => typeof list[0] === "string")!;
const cases: any[] = lists.find((list) => typeof list[0] === "object")!;

test.each(cases)("$name", ({ name, expect: label }) => {
  const reading = nameReader(roster)(name);
  expect(typeof reading === "string" ? "not a task" : reading).toEqual(label);
});

test("a folder with all of them opens, and each near miss is listed with its cause", async () => {
  const roles = roster.map((role) => [`${role}.md`, "---\nkind: test\n---\n"]);
  const dir = writeFiles(
    newFolder(),
    Object.fromEntries([...roles, ...cases.map(({ name }) => [`tasks/${name}`, "Text.\n"])]),
  );
  const { tasks, problems } = JSON.parse(
    (await cli(["tasks", "list", "--dir", dir, "--json"])).stdout,
  );
  const shown = [
    ...tasks.flatMap((task: any) => [task.path, task.report]),
    ...problems.map((problem: any) => problem.file),
  ];
  const lookAlike = cases.filter(
    ({ name, expect: label }) => label !== "not a task" || /^(?:TASK|REPORT)-/i.test(name),
  );
  expect(
    lookAlike.map(({ name }) => `tasks/${name}`).filter((path) => !shown.includes(path)),
  ).toEqual([]);
});
