// Whatever path a command names, it finds nothing that the user did not commit or name.
import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  cloneOf,
  commit,
  git,
  newFolder,
  newRepo,
  read,
  writeFiles,
  type Files,
} from "../support/files.ts";
import { CAN_CONFINE, cli, reporting, result, run, SYSTEM_PATH } from "../support/programs.ts";
import { proposal } from "../support/proposals.ts";

const UNTRACKED = {
  ".env": "PRIVATE env",
  "src/notes": "PRIVATE notes",
  "lib/local": "PRIVATE lib",
  "bin/local": "PRIVATE bin",
  "scratch/a": "PRIVATE folder",
  "src/deep/.git/config": "PRIVATE git",
};
const TRACKED = {
  ".gitignore": ".env\n",
  "src/a": "tracked",
  "src/deep/b": "tracked",
  "bin/tool": "#!/bin/sh\ncat $(dirname $0)/../src/a\n",
  "lib/c": "tracked",
};

function addPrivateWork(repo: string) {
  git(repo, "checkout", "-qb", "private");
  commit(repo, { branch: "PRIVATE branch" });
  git(repo, "checkout", "-q", "main");
  writeFiles(repo, { stashed: "PRIVATE stash" });
  git(repo, "stash", "-qu");
  return writeFiles(repo, UNTRACKED);
}

/** Prints what is private in the files and the git objects under these paths. */
const search = (paths: string[]) =>
  `for p in . ${paths.join(" ")}; do grep -Rhsao 'PRIVATE [a-z]*' $p; git -C $p cat-file --batch-all-objects --batch 2>/dev/null | grep -ao 'PRIVATE [a-z]*'; done; echo searched`;

function waysInto(repo: string) {
  const links = newFolder();
  symlinkSync(repo, join(links, "repo"));
  symlinkSync(dirname(repo), join(links, "parent"));
  const inside = [".git", ".git/objects", "src", "scratch", "bin/tool"].map((path) =>
    join(repo, path),
  );
  return [
    repo,
    dirname(repo),
    join(links, "repo"),
    join(links, "parent"),
    join(links, "repo/src"),
    ...inside,
  ];
}

(CAN_CONFINE ? describe : describe.skip)("confined", () => {
  const many: Files = Object.fromEntries(
    Array.from({ length: 300 }, (_, at) => [`src/${at}`, "tracked"]),
  );

  test.concurrent.each([
    ["a few", {}],
    ["hundreds of", many],
  ])("a command sees %s tracked files as they are now, and no other work", async (_, more) => {
    const repo = newRepo({ ...TRACKED, ...more });
    symlinkSync("src/deep/b", join(repo, "link"));
    commit(repo);
    writeFiles(addPrivateWork(repo), { "src/a": "edited ", named: " named", "data/d": " mounted" });
    const paths = waysInto(repo);
    const script = `${repo}/bin/tool; cat ${repo}/link ${repo}/named ${repo}/data/d; echo; git status --short; git show HEAD:src/a; echo; ${search(paths)}`;
    const { out } = await run({ repo, mount: `${repo}/data` }, [
      ...reporting(script),
      ...paths,
      `${repo}/named`,
    ]);
    expect(read(out, "answer.txt")).toBe("edited tracked named mounted\ntracked\nsearched\n");
  });

  test.concurrent(
    "a script of the repository runs from PATH, without the untracked files beside it",
    async () => {
      const agent = `#!/bin/sh\ncat $(dirname $0)/local $(dirname $0)/../lib/local >&2\ncat $(dirname $0)/../reply`;
      const repo = addPrivateWork(newRepo({ "bin/agent": agent, reply: JSON.stringify(result()) }));
      const { code, out } = await run({ repo }, ["agent"], {
        env: { PATH: `${repo}/bin:${SYSTEM_PATH}` },
      });
      expect([code, read(out, "stderr.raw")]).toEqual([0, expect.not.stringContaining("PRIVATE")]);
    },
  );

  test.concurrent(
    "the tracked files of a submodule and of the job's second checkout are seen",
    async () => {
      const repo = newRepo();
      git(repo, "submodule", "-q", "add", newRepo({ part: "submodule " }), "vendor/sub");
      commit(repo);
      git(repo, "clone", "-q", cloneOf(newRepo({ tool: "second " })), "tools");
      writeFiles(repo, { "vendor/sub/.env": "PRIVATE one", "tools/.env": "PRIVATE two" });
      const script = `cat ${repo}/vendor/sub/part ${repo}/tools/tool; ls -d ${repo}/tools/.git 2>/dev/null; ${search([repo])}`;
      const { out } = await run({ repo }, reporting(script), { env: { GITHUB_WORKSPACE: repo } });
      expect(read(out, "answer.txt")).toBe("submodule second searched\n");
    },
  );

  test.concurrent("a test that names them sees none of it, but an installed tool", async () => {
    const { repo, out } = await proposal(undefined, TRACKED);
    writeFiles(addPrivateWork(repo), {
      "node_modules/check/cli": '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/text"',
      "node_modules/check/text": "installed\n",
      "node_modules/.bin/.keep": "",
    });
    symlinkSync("../check/cli", join(repo, "node_modules/.bin/check"));
    const paths = [...waysInto(repo), `${repo}/.env`];
    const command = `${repo}/node_modules/.bin/check; : ${paths.join(" ")}; set +e; ${search(paths)}`;
    await cli(["verify", out, "--repo", repo, "--test", command]);
    expect(read(out, "verification/after.log")).toBe("installed\nsearched\n");
  });
});
