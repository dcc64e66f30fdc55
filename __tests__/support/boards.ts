import { newFolder, writeFiles, type Files } from "./files.ts";
import { cli } from "./programs.ts";

export const task = (number: number, route = "PM01-to-DEV01") =>
  `TASK-20260501-00${number}-${route}.md`;

export const reply = (number: number) => `reports/${task(number, "DEV01-to-PM01")}`;

export const head = (fields: string) => `---\n${fields}\n---\nText.\n`;

export async function board(files: Files) {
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
