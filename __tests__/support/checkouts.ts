import { expect } from "@jest/globals";
import { read } from "./files.ts";
import { reporting, run } from "./programs.ts";

export async function seen(repo: string, script: string, inputs = {}, launch = {}) {
  const ran = await run({ repo, ...inputs }, reporting(script), launch);
  expect(ran.status.detail).toContain("a complete answer");
  return { ...ran, answer: read(ran.out, "answer.txt") };
}

export const LIST = "find . -path ./.git -prune -o ! -type d -print | sort";
