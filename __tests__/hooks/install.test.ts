import { cpSync, lstatSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  cloneOf,
  commit,
  has,
  newFolder,
  PROJECT,
  read,
  readJson,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { editor } from "../support/hooks.ts";
import { start } from "../support/programs.ts";

describe("install and uninstall", () => {
  test.each([
    ["compact", '{"version":1,"hooks":{"sessionStart":[{"command":"a"},{"command":"b"}]}}'],
    [
      "tabs, CRLF and a BOM",
      '\ufeff{\r\n\t"version": 1,\r\n\t"hooks": {\r\n\t\t"stop": [ {"command": "a"} ]\r\n\t}\r\n}\r\n',
    ],
    [
      "comments",
      '// mine\n{\n    "version": 1,\n    "hooks": {\n        "beforeSubmitPrompt": [\n            { "command": "a" } // why, and how\n        ]\n    }\n}\n',
    ],
    ["other keys and no hooks", '{\n  "version": 1,\n  "hooks": {},\n  "note": "mine"\n}'],
  ])("are repeatable, and give back a file with %s byte for byte", async (_, original) => {
    const { HOME, hooks } = editor({ ".cursor/hooks.json": original });
    const before = snapshot(HOME);
    await hooks("install");
    const installed = snapshot(HOME);
    await hooks("install");
    expect(snapshot(HOME)).toEqual(installed);
    expect((await hooks("status")).code).toBe(0);
    for (const __ of [1, 2]) {
      expect((await hooks("uninstall")).code).toBe(0);
    }
    expect(snapshot(HOME)).toEqual(before);
  });

  test.each([
    "{",
    "[]",
    '{"hooks":[]}',
    '{"hooks":{"sessionStart":{}}}',
    '{"hooks":{},}',
    '{"version":"1","hooks":{}}',
    '{"hooks":{},"hooks":{}}',
    "[".repeat(50_000),
  ])("refuse a broken file untouched (%#)", async (broken) => {
    const { HOME, hooks } = editor({ ".cursor/hooks.json": broken });
    const before = snapshot(HOME);
    for (const verb of ["install", "uninstall"]) {
      expect(await hooks(verb)).toMatchObject({
        code: 24,
        stderr: expect.stringContaining("left as it is"),
      });
    }
    expect(snapshot(HOME)).toEqual(before);
  });

  test("keep an entry that was added after ours, and a link to the file", async () => {
    const { HOME, hooks } = editor({ "dotfiles/hooks.json": "", ".cursor/other": "" });
    symlinkSync(join(HOME, "dotfiles/hooks.json"), join(HOME, ".cursor/hooks.json"));
    await hooks("install");
    const config = readJson(HOME, "dotfiles/hooks.json");
    config.hooks.sessionStart.push({ command: "later" });
    writeFiles(HOME, { "dotfiles/hooks.json": JSON.stringify(config) });
    await hooks("uninstall");
    expect([
      read(HOME, "dotfiles/hooks.json"),
      lstatSync(join(HOME, ".cursor/hooks.json")).isSymbolicLink(),
    ]).toEqual(['{"version":1,"hooks":{"sessionStart":[{"command":"later"}]}}', true]);
  });

  test("the hook outlives the checkout that installed it", async () => {
    const [{ HOME, begin }, copy] = [editor(), newFolder()];
    cpSync(join(PROJECT, "dist"), copy, { recursive: true });
    await start([process.execPath, join(copy, "cli.js"), "hooks", "install"], { env: { HOME } })
      .done;
    rmSync(copy, { recursive: true });
    expect(await begin("one")).toContain("level: full");
  });

  test("a project install holds no path of this machine, works in another clone, and goes without a trace", async () => {
    const { HOME, project, hooks, begin } = editor();
    await hooks("install", "--project");
    const text = Object.values(snapshot(join(project, ".cursor"))).join();
    for (const path of [HOME, project, PROJECT]) {
      expect(text).not.toContain(path);
    }
    commit(project);
    expect(await begin("one", cloneOf(project))).toContain("level: full");
    await hooks("uninstall", "--project");
    expect([has(project, ".cursor"), snapshot(HOME)]).toEqual([false, { ".keep": "" }]);
  });

  test("status walks the causes in order, and changes nothing", async () => {
    const { HOME, hooks } = editor();
    expect(await hooks("status")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Fix: Run `proffer hooks install`"),
    });
    await hooks("install");
    const before = snapshot(HOME);
    expect((await hooks("status")).stdout).toMatch(
      /^ok +rule file.*\nok +node.*\nok +entries.*\nok +sessionStart.*\nok +beforeSubmitPrompt.*\nok +level .*full\nok +delivery.*Quote/,
    );
    expect(snapshot(HOME)).toEqual(before);
  });
});
