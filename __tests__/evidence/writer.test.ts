import { expect, test } from "@jest/globals";
import { join } from "node:path";
import { has, newFolder, newRepo, readJson } from "../support/files.ts";
import { answering, cli, expectEmptied, preloading } from "../support/programs.ts";
import { change } from "../support/proposals.ts";

/** Kills Proffer at the moment when it would put its final status in place, or just after. */
const killing = (when: "before" | "after") =>
  preloading(`const fs = require("fs"), rename = fs.renameSync;
    fs.renameSync = (from, to) => {
      const isFinal = to.endsWith("/out/status.json") && fs.existsSync(to.replace("status.json", "answer.txt"));
      if (isFinal && ${when === "before"}) process.kill(process.pid, "SIGKILL");
      rename(from, to);
      if (isFinal) process.kill(process.pid, "SIGKILL");
    };`);

test.concurrent.each([
  ["before", [], false],
  ["before", ["--test", "true"], false],
  ["after", [], true],
] as const)(
  "killed %s the final status (%j), an answer is left only if the status has one",
  async (when, flags, isLeft) => {
    const [out, TMPDIR] = [join(newFolder(), "out"), newFolder()];
    const agent = answering(`\`\`\`diff\n${change("value", "wrong", "right")}\`\`\``);
    const inputs = [
      "--repo",
      newRepo({ value: "wrong\n" }),
      "--out",
      out,
      "--confine",
      "off",
      ...flags,
    ];
    const { code } = await cli(["run", ...inputs, "--", ...agent], {
      env: { TMPDIR, ...killing(when) },
    });
    await expectEmptied(TMPDIR);
    expect([code, readJson(out, "status.json").finished]).toEqual([null, isLeft]);
    expect([has(out, "answer.txt"), has(out, "proposed.patch")]).toEqual([isLeft, isLeft]);
  },
);
