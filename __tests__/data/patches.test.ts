import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { git, newFolder, newRepo, read, writeFiles } from "../support/files.ts";
import { cli, eachAtOnce } from "../support/programs.ts";
import { dataPath } from "./location.ts";

test("recovers every usable patch from real replies, and none wrongly", async () => {
  const cases = read(dataPath("patches/cases.jsonl"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const score: Record<string, number> = {};
  const faults: string[] = [];
  await eachAtOnce(cases, 3, async ({ id, answer, files, expect: label }) => {
    const repo = newRepo(files);
    const folder = writeFiles(newFolder(), { reply: answer });
    const { code, bytes, stderr } = await cli(["patch", join(folder, "reply"), "--repo", repo]);
    let outcome = code === 22 ? "refused" : `exit ${code}`;
    if (code === 0) {
      git(repo, "apply", "--index", join(writeFiles(folder, { patch: bytes }), "patch"));
      const changed = git(repo, "diff", "--cached", "--name-only").split("\n");
      const right = (path: string) =>
        createHash("sha256")
          .update(readFileSync(join(repo, path)))
          .digest("hex") === label.files?.[path];
      outcome =
        changed.every(right) && changed.length === Object.keys(label.files).length
          ? "applied"
          : "wrong";
    }
    score[`${label.kind} ${outcome}`] = (score[`${label.kind} ${outcome}`] ?? 0) + 1;
    const allowed = { applies: ["applied"], either: ["applied", "refused"], refuse: ["refused"] }[
      label.kind as string
    ];
    if (!allowed?.includes(outcome)) {
      faults.push(`${id}: ${outcome}: ${stderr.slice(0, 300)}`);
    }
  });
  process.stderr.write(`${JSON.stringify(score)}\n`);
  expect(faults).toEqual([]);
  expect(score["applies applied"]).toBe(167);
});
