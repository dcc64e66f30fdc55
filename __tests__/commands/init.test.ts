import { expect, test } from "@jest/globals";
import { newRepo, read } from "../support/files.ts";
import { TOOLCHAIN_PROJECTS } from "../support/init-projects.ts";
import { cli } from "../support/programs.ts";

test("init writes a workflow once, and names the secret", async () => {
  const cwd = newRepo();
  const args = [
    "init",
    "--agent",
    "gemini",
    "--test",
    "make test: #1",
    "--uses",
    "acme/proffer@v1",
  ];
  expect((await cli(args, { cwd })).stdout).toContain("GEMINI_API_KEY");
  const written = read(cwd, ".github/workflows/proffer.yml");
  expect(written).toMatch(/uses: acme\/proffer@v1.*test: "make test: #1".*mode: publish/s);
  expect([(await cli(["init"], { cwd })).code, read(cwd, ".github/workflows/proffer.yml")]).toEqual(
    [24, written],
  );
});

test.concurrent.each(TOOLCHAIN_PROJECTS)(
  "init adds the toolchain for %s",
  async (_, files, flags, steps) => {
    const cwd = newRepo(files);
    const { stdout } = await cli(["init", ...flags], { cwd });
    expect(read(cwd, ".github/workflows/proffer.yml")).toMatch(steps);
    expect(stdout).toMatch(/left to do:\n  1\. .*replace.*\n  2\. .*gh secret set CURSOR_API_KEY/);
  },
);
