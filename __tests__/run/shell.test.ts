// `access: shell`, with a command in the agent's place.
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  commit,
  git,
  has,
  newFolder,
  newRepo,
  numbered,
  read,
  readJson,
  snapshot,
} from "../support/files.ts";
import { CAN_CONFINE, reporting, run, shell, standIn } from "../support/programs.ts";
import { SIGN_PROJECT } from "../support/rounds.ts";

const FIX = "echo 'module.exports = Math.sign;' > sign.js";
const withShell = (files = {}, more = {}) => ({
  repo: newRepo({ ...SIGN_PROJECT, ...files }),
  access: "shell",
  ...more,
});
const pathsIn = (status: any) => status.patch.files.map(({ path }: any) => path);

test.concurrent.each([
  [{ agent: "cursor", model: "auto" }, /Cursor has no gate/],
  [{ agent: "claude", login: true }, /with `login`/],
  [{ agent: "claude", network: "open" }, /`network: open`/],
  [{ agent: "codex", "test-network": "open" }, /`test-network` is open/],
  [{ agent: "gemini", confine: "off" }, /`confine: off`/],
])("%j is refused a shell", async (inputs, reason) => {
  const { env } = standIn("claude", "");
  const { status } = await run(withShell({}, { prompt: "Go.", ...inputs }), [], { env });
  expect([status.wrapper_exit, status.detail]).toEqual([24, expect.stringMatching(reason)]);
});

(CAN_CONFINE ? describe : describe.skip)("a shell", () => {
  test.concurrent(
    "has what the setup made, at its paths, and none of it is in the patch",
    async () => {
      const setup = `mkdir -p node_modules gen ~/.local/bin; pwd > node_modules/where; echo made > gen/file
      printf '#!/bin/sh\\necho "tool $MODE"' > ~/.local/bin/tool; chmod +x ~/.local/bin/tool`;
      const script = `tool; [ "$(pwd)" = "$(cat node_modules/where)" ] && echo same place
      node --test > /dev/null || echo fails; ${FIX}; node --test > /dev/null && echo passes
      mkdir __pycache__; touch __pycache__/x node_modules/more gen/file`;
      const inputs = withShell(
        { ".gitignore": "gen\n" },
        { setup, test: "node --test", "test-env": "MODE=strict" },
      );
      const { out, status } = await run(inputs, reporting(script));
      expect(read(out, "answer.txt")).toBe("tool strict\nsame place\nfails\npasses\n");
      expect([pathsIn(status), status.warnings]).toEqual([["sign.js"], []]);
      expect(readJson(out, "verification.json").result).toBe("fixed");
    },
  );

  test.concurrent("has the commit's history, and no other branch", async () => {
    const inputs = withShell({ ".mcp.json": "{}" });
    git(inputs.repo, "branch", "private-work");
    commit(inputs.repo, { second: "" });
    const script =
      "git log --oneline | wc -l; git status --short; git branch -a | grep -c private; ls -a | grep -c mcp; git blame -s sign.js | wc -l";
    const { out, status } = await run(inputs, reporting(script));
    expect([read(out, "answer.txt"), status.patch.state]).toEqual(["2\n0\n0\n1\n", "none"]);
  });

  test.concurrent("deletes, renames and commits, and a touched file is no change", async () => {
    const files = {
      old: "moved\n",
      gone: "x\n",
      "crlf.txt": "a\n",
      ".gitattributes": "*.txt eol=crlf\n",
    };
    const script = `git mv old new; rm gone; touch sign.js crlf.txt; chmod +x sign.test.js
      git -c user.name=a -c user.email=a@example.test commit -qam done; ok`;
    const inputs = withShell(files);
    const { out } = await run(inputs, shell(script));
    git(inputs.repo, "apply", "--index", join(out, "proposed.patch"));
    expect(git(inputs.repo, "status", "--short")).toBe("D  gone\nR  old -> new\nM  sign.test.js");
  });

  test.concurrent(
    "that edits a file which the setup rewrote proposes only its own edit",
    async () => {
      const inputs = withShell(
        { lock: numbered(20), other: "a\n" },
        { setup: "sed -i '1s/.*/setup/' lock other" },
      );
      const { out, status } = await run(
        inputs,
        shell("sed -i '15s/.*/agent/' lock; touch other; ok"),
      );
      expect([pathsIn(status), read(out, "proposed.patch").match(/^\+\w+/gm)]).toEqual([
        ["lock"],
        ["+agent"],
      ]);
    },
  );

  test.concurrent("proposes new files in folders that are only named like caches", async () => {
    const script =
      "mkdir -p fixture/node_modules/new lib/.cache; touch fixture/node_modules/new/a lib/.cache/b; ok";
    const { status } = await run(withShell({ "fixture/node_modules/old/a": "x\n" }), shell(script));
    expect(pathsIn(status)).toEqual(["fixture/node_modules/new/a", "lib/.cache/b"]);
  });

  test.concurrent(
    "does not propose the setup's modes, or its edit of a file that is moved",
    async () => {
      const setup = "chmod +x tool; echo setup >> lock";
      const inputs = withShell({ tool: "a\n", lock: "b\n" }, { setup });
      const { out } = await run(inputs, shell("echo agent >> tool; mv lock moved; ok"));
      expect(read(out, "proposed.patch")).toMatch(
        /^(?![^]*(?:setup|new mode))[^]*rename to moved[^]*\+agent/,
      );
    },
  );

  test.concurrent("cannot pass by what it leaves outside the patch", async () => {
    const script =
      "mkdir node_modules; touch node_modules/pass ~/pass; echo '// note' >> sign.js; ok";
    const inputs = withShell(
      { ".gitignore": "node_modules\n" },
      { test: "test -e node_modules/pass || test -e ~/pass" },
    );
    const { out } = await run(inputs, shell(script));
    expect(readJson(out, "verification.json").result).toBe("still_failing");
  });

  test.concurrent("is not obeyed afterwards, and neither is the setup", async () => {
    const outside = newFolder();
    const setup = `rm -rf docs; ln -s ${outside} docs; ln -s ${outside}/prompt ~/prompt.txt`;
    const script = `git config core.fsmonitor 'touch ${outside}/ran'; git config filter.x.clean 'touch ${outside}/ran'
      echo '* filter=x' > .git/info/attributes || true; mkfifo .git/packed-refs.new; ${FIX}; ok`;
    const inputs = withShell({ "docs/.mcp.json": "{}" }, { setup, prompt: "Go." });
    const { status } = await run(inputs, shell(script, "{prompt-file}"));
    expect([pathsIn(status), snapshot(outside)]).toEqual([["sign.js"], {}]);
  });

  test.concurrent("starts each round from a new copy", async () => {
    const script = `test ! -e ~/seen || exit 9; touch ~/seen
      if grep -q 'earlier proposal' "$1"; then ${FIX}; else echo '// note' >> sign.js; fi; ok`;
    const inputs = withShell({}, { test: "node --test", rounds: 2, prompt: "Go." });
    const { out, status } = await run(inputs, shell(script, "{prompt-file}"));
    expect(status.rounds.map((round: any) => round.test_result)).toEqual([
      "still_failing",
      "fixed",
    ]);
    expect(read(out, "proposed.patch")).not.toContain("note");
  });

  test.concurrent("starts after a failed setup too, which it may be asked to mend", async () => {
    const { out, status } = await run(
      withShell({}, { setup: "echo broken; false" }),
      shell(`${FIX}; ok`),
    );
    expect([status.warnings, has(out, "proposed.patch")]).toEqual([
      [expect.stringMatching(/setup failed.*broken/)],
      true,
    ]);
  });
});
