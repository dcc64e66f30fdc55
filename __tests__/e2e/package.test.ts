import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { cloneOf, newFolder, PROJECT } from "../support/files.ts";
import { start } from "../support/programs.ts";

const WORKS = { code: 0, stdout: expect.stringContaining("Fixed: 1 new test fails without") };

test("the demo runs from a bare clone", async () => {
  expect(
    await start(["node", "dist/cli.js", "demo", "--out", join(newFolder(), "out")], {
      cwd: cloneOf(PROJECT, "--depth=1"),
    }).done,
  ).toMatchObject(WORKS);
});

test.each(["npm pack", "a git URL"])(
  "it installs from %s with no network, and runs",
  async (source) => {
    const prefix = newFolder();
    const packed = async () =>
      join(
        prefix,
        (await start(["npm", "pack", "--silent", PROJECT], { cwd: prefix }).done).stdout.trim(),
      );
    const spec = source === "npm pack" ? await packed() : `git+file://${PROJECT}`;
    expect(
      await start(["npm", "install", "--global", "--offline", "--prefix", prefix, spec]).done,
    ).toMatchObject({
      code: 0,
    });
    expect(await start([join(prefix, "bin/proffer"), "demo", "--out", "out"]).done).toMatchObject(
      WORKS,
    );
  },
);
