import { createHash } from "node:crypto";
import { expect, test } from "@jest/globals";
import { read } from "../support/files.ts";
import { run } from "../support/programs.ts";

test.each(["off", "lite", "full", "ultra"])(
  "in a run, the level %s is in the brief and the status",
  async (level) => {
    const { out, status } = await run({ agent: "simulator", level });
    const text = /# Guidance\n\n(.*?)\n\n/s.exec(read(out, "prompt.txt"))?.[1];
    expect(text?.split("\n")[0]).toBe(
      level === "off" ? undefined : `Proffer guidance level: ${level}`,
    );
    expect(status.guidance).toEqual({
      level,
      rule_file: null,
      sha256: text ? createHash("sha256").update(text).digest("hex") : null,
    });
  },
);
