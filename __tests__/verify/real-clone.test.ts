import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { cloneOf, commit, git, newRepo, read, readJson, snapshot } from "../support/files.ts";
import { answering, cli, CONFINE_MODES, run } from "../support/programs.ts";
import { change } from "../support/proposals.ts";

const FIX = change("value", "wrong", "right");

describe.each(CONFINE_MODES)("with `confine: %s`, the tests", (confine) => {
  async function verify(repo: string, flags: string[], diff = FIX) {
    const { out } = await run({ repo }, answering(`\`\`\`diff\n${diff}\`\`\``));
    const source = snapshot(repo, "base64");
    await cli(["verify", out, "--repo", repo, "--confine", confine, ...flags]);
    expect(snapshot(repo, "base64")).toEqual(source);
    return {
      result: readJson(out, "verification.json").result,
      before: read(out, "verification/before.log"),
      after: read(out, "verification/after.log"),
    };
  }

  test.concurrent.each([[[]], [["--depth=2"]]])(
    "see the history and tags of a source cloned with %j",
    async (flags) => {
      const origin = newRepo({ value: "first\n" });
      commit(origin, { value: "released\n" });
      git(origin, "tag", "-a", "-m", "release", "v1.2.3");
      commit(origin, { value: "wrong\n" });
      const repo = cloneOf(origin, ...flags);
      const command = "git describe --dirty; git show v1.2.3:value; grep -q right value";
      const described = git(repo, "describe");
      expect(await verify(repo, ["--test", command])).toEqual({
        result: "fixed",
        before: `${described}\nreleased\n`,
        after: `${described}-dirty\nreleased\n`,
      });
    },
  );

  test.concurrent("find submodules, which a setup may update without a network", async () => {
    const repo = newRepo({ value: "wrong\n" });
    const library = newRepo({ expected: "right\n" });
    git(repo, "submodule", "add", "-q", library, "lib");
    commit(repo);
    const flags = ["--setup", "git submodule update --init", "--test"];
    const command = 'git -C lib rev-parse HEAD; grep -q "$(cat lib/expected)" value';
    expect(await verify(repo, [...flags, command])).toMatchObject({
      result: "fixed",
      after: `${git(library, "rev-parse", "HEAD")}\n`,
    });
  });

  test.concurrent("get a patched file with the line ends of its attributes", async () => {
    const repo = newRepo({ value: "wrong\n", ".gitattributes": "value eol=crlf\n" });
    expect(await verify(repo, ["--test", "cat value"])).toMatchObject({
      before: "wrong\r\n",
      after: "right\r\n",
    });
  });

  test.concurrent("run in bash, and may commit without touching the source", async () => {
    const repo = newRepo({ value: "wrong\n", "env.sh": "WANTED=right\n" });
    const command = `source env.sh
      git -c user.name=a -c user.email=a@example.invalid commit -q --allow-empty -m test
      git gc -q
      [[ $(git show HEAD:value) == "$WANTED" ]]`;
    expect(await verify(repo, ["--test", command])).toMatchObject({ result: "fixed" });
  });

  test.concurrent("read the clone where the command names the working tree", async () => {
    const repo = newRepo({ value: "wrong\n" });
    const command = `cat ${join(repo, "value")}; cd "${repo}" && cat value`;
    expect(await verify(repo, ["--test", command])).toMatchObject({ after: "right\nright\n" });
  });
});
