import { describe, expect, test } from "@jest/globals";
import { read, readJson } from "../support/files.ts";
import { cli, fastClock } from "../support/programs.ts";
import { change, CONFINE, proposal } from "../support/proposals.ts";

const runNames = (out: string) =>
  readJson(out, "verification.json").runs.map((one: any) => one.name);

describe("the trees of one verification", () => {
  test("start from the first one's downloads, and never from what patched code wrote", async () => {
    const { out, verify } = await proposal(
      change("value", "wrong", "right") + change("tests/a", "old", "new"),
      { "tests/a": "old\n" },
    );
    const setup =
      "mkdir -p ~/.cache; cat value tests/a | xargs >> ~/.cache/seen; cat ~/.cache/seen";
    await verify("true", "--setup", setup);
    const seen = ["after", "old-tests", "new-tests"].map((name) =>
      read(out, `verification/setup-${name}.log`),
    );
    expect(seen).toEqual([
      "wrong old\nright new\n",
      "wrong old\nright old\n",
      "wrong old\nwrong new\n",
    ]);
  });

  test("do not inherit what the old code cached, which would hide the patch", async () => {
    const { verify } = await proposal();
    const cached =
      "mkdir -p ~/.cache/app; cp -n value ~/.cache/app || true; grep -q right ~/.cache/app/value";
    expect((await verify(cached)).stdout).toContain("Fixed");
  });

  test("are tested again without what the first run left behind", async () => {
    const { out, verify } = await proposal(undefined, { notes: "clean\n" });
    const command =
      'ls . ~ "$TMPDIR" | grep litter; cat notes; touch {.,~,"$TMPDIR"}/litter; echo dirty > notes; grep -q right value';
    await verify(command.replace("grep litter", "{ grep litter || true; }"));
    expect(read(out, "verification/after-again.log")).toBe("clean\n");
    expect(read(out, "verification/before-again.log")).toBe("clean\n");
  });

  const manifest = (more: object) =>
    JSON.stringify({ name: "a", version: "1.0.0", ...more }) + "\n";
  test.each([
    ["once if it only installs", {}, "", ["setup-before", "before", "after"]],
    [
      "for each tree if it may build",
      { scripts: { prepare: "echo built" } },
      "",
      ["setup-before", "before", "setup-after", "after"],
    ],
    [
      "for each tree if the patch changes a manifest",
      {},
      change("package.json", manifest({}).trim(), manifest({ private: true }).trim()),
      ["setup-before", "before", "setup-after", "after"],
    ],
  ])("run the setup %s", async (_, more, diff, names) => {
    const { out, verify } = await proposal(change("value", "wrong", "right") + diff, {
      "package.json": manifest(more),
    });
    await verify("true", "--setup", "npm install --offline --no-audit");
    expect(runNames(out)).toEqual(names);
  });
});

test("a test that wavers between two runs of the same code proves nothing", async () => {
  // A tool's cache outlives a run, so the test can tell its first run from its second.
  const script = `echo 'TAP version 13'; echo 'ok 1 - steady'
if [ -e ~/.npm/ran ]; then echo 'ok 2 - wavers'; else echo 'not ok 2 - wavers'; fi
mkdir -p ~/.npm; touch ~/.npm/ran; echo 1..2
`;
  const { out, verify } = await proposal(undefined, { "check.sh": script });
  await verify("sh check.sh");
  expect(readJson(out, "verification.json")).toMatchObject({
    result: "still_passing",
    basis: "tests",
    tests: { mended: [], flaky: ["wavers"] },
  });
});

test("a new test that hangs on the old code does not wait for the whole deadline", async () => {
  const diff =
    change("value", "wrong", "right") +
    change("tests/a.sh", "true", "grep -q right value || sleep 600");
  const { out, repo } = await proposal(diff, { "tests/a.sh": "true\n" });
  const flags = ["--repo", repo, "--test", "sh tests/a.sh", "--seconds", "9000", ...CONFINE];
  await cli(["verify", out, ...flags], { env: fastClock() });
  const { result, runs } = readJson(out, "verification.json");
  const hung = runs.find(({ name }: any) => name === "new-tests");
  expect([result, hung.passed, hung.seconds < 900]).toEqual(["fixed", false, true]);
});
