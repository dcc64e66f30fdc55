import { expect, test } from "@jest/globals";
import { newRepo, read } from "../support/files.ts";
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
  expect(written).toMatch(
    /uses: acme\/proffer@v1.*mode: verify.*test: "make test: #1".*mode: publish/s,
  );
  expect([(await cli(["init"], { cwd })).code, read(cwd, ".github/workflows/proffer.yml")]).toEqual(
    [24, written],
  );
});
