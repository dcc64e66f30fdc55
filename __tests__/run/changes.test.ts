import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { git, has, newFolder, newRepo, read, writeFiles } from "../support/files.ts";
import { CONFINE_MODES, run, shell } from "../support/programs.ts";

describe("changes in the checkout", () => {
  test("a read-only agent's are kept as workspace.diff, whatever it does to git", async () => {
    const repo = newRepo({ "a.txt": "aaaa\n", "gone.txt": "x\n", ".gitignore": "*.log\n" });
    const marker = join(newFolder(), "ran");
    const sabotage = `git config core.fsmonitor 'touch ${marker}'; git config filter.f.clean 'touch ${marker}'; echo '* filter=f -diff' > .gitattributes; git update-index --assume-unchanged a.txt`;
    const script = `${sabotage}; echo bbbb > a.txt; rm gone.txt; echo new > '日本 語.log'; printf '\\0%s' "$A_TOKEN" > built; mkfifo pipe; rm -f ${marker}; ok`;
    const { out, status } = await run(
      { repo, confine: "off", env: "A_TOKEN=very-secret-value" },
      shell(script),
    );
    expect([has(marker), has(out, "proposed.patch"), status.wrapper_exit]).toEqual([
      false,
      false,
      0,
    ]);
    expect(status.warnings.join()).toContain("was to read only");
    git(repo, "apply", join(out, "workspace.diff"));
    expect([
      read(repo, "a.txt"),
      has(repo, "gone.txt"),
      read(repo, "日本 語.log"),
      read(repo, "built"),
    ]).toEqual(["bbbb\n", false, "new\n", "\0[REDACTED]"]);
  });

  test("a folder swapped for a link is not followed", async () => {
    const outside = writeFiles(newFolder(), { "a.txt": "outside text\n" });
    const { out } = await run(
      { repo: newRepo({ "dir/a.txt": "inside\n" }), confine: "off" },
      shell(`rm -r dir; ln -s ${outside} dir; ok`),
    );
    expect(read(out, "workspace.diff")).not.toContain("outside text");
  });

  test.each(CONFINE_MODES)(
    "with access edit they are the patch, less withheld and ignored files (confine %s)",
    async (confine) => {
      const repo = newRepo({ "a.txt": "a\n", ".gitignore": "build/\n", ".cursor/mcp.json": "{}" });
      const script =
        "echo b > a.txt; echo n > new.txt; chmod +x new.txt; mkdir build .claude; echo o > build/out; echo {} > .claude/settings.json; ok";
      const { out, status } = await run({ repo, confine, access: "edit" }, shell(script));
      git(repo, "apply", "--index", join(out, "proposed.patch"));
      expect(git(repo, "diff", "--cached", "--summary", "--name-status")).toBe(
        "M\ta.txt\nA\tnew.txt",
      );
      expect(status.warnings.join()).toMatch(/left out.*\.claude\/settings\.json.*build\/out/);
    },
  );

  test("build output does not crowd an edit out, and a patch that would lack one is refused", async () => {
    const inputs = {
      repo: newRepo({ ".gitignore": "build/\n", "z.txt": "old\n" }),
      access: "edit",
    };
    const edit = (big: string) =>
      run(inputs, shell(`mkdir build; head -c 70000000 /dev/zero > ${big}; echo new > z.txt; ok`));
    expect((await edit("build/big")).status.patch).toMatchObject({
      state: "proposed",
      files: [{ path: "z.txt" }],
    });
    expect((await edit("big")).status.patch).toMatchObject({
      state: "refused",
      detail: expect.stringContaining("lack the changes to big"),
    });
  });

  test("edits that the policy refuses are not lost", async () => {
    const { out, status } = await run(
      { repo: newRepo(), access: "edit", paths: "src" },
      shell("echo x > README.md; ok"),
    );
    expect([status.wrapper_exit, status.patch.state, has(out, "workspace.diff")]).toEqual([
      0,
      "refused",
      true,
    ]);
  });
});
