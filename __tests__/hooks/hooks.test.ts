import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, lstatSync, readdirSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import {
  cloneOf,
  commit,
  has,
  newFolder,
  newRepo,
  PROJECT,
  read,
  readJson,
  snapshot,
  writeFiles,
} from "../support/files.ts";
import { cli, run, start } from "../support/programs.ts";

function editor(files = {}, project = newRepo()) {
  const HOME = writeFiles(join(newFolder(), "it's my home"), { ".keep": "", ...files });
  const hooks = (...args: string[]) => cli(["hooks", ...args], { cwd: project, env: { HOME } });
  const commandFor = (event: string, root = HOME) =>
    readJson(root, ".cursor/hooks.json").hooks[event].at(-1).command;
  /** Runs the command exactly as it is written, through a shell, with no Node on PATH. */
  const fire = async (event: string, input: string | Buffer, root = HOME) => {
    const { code, stdout, stderr } = await start(["/bin/sh", "-c", commandFor(event, root)], {
      cwd: root === HOME ? join(HOME, ".cursor") : root,
      env: { HOME, PATH: "/nowhere" },
      input,
    }).done;
    expect([code, stderr]).toEqual([0, ""]);
    const output = stdout === "" ? undefined : JSON.parse(stdout);
    if (output && event === "beforeSubmitPrompt") {
      expect(output.continue).toBe(true);
    }
    return output?.additional_context;
  };
  const payload = (id: string, event: string, more: object) =>
    JSON.stringify({
      conversation_id: id,
      generation_id: "g",
      model: "auto",
      hook_event_name: event,
      cursor_version: "3.20.17",
      workspace_roots: [project],
      user_email: null,
      transcript_path: null,
      ...more,
    });
  const begin = (id: string, root?: string) =>
    fire(
      "sessionStart",
      payload(id, "sessionStart", { session_id: id, is_background_agent: false }),
      root,
    );
  const say = (id: string, prompt: string, bom = "") =>
    fire(
      "beforeSubmitPrompt",
      bom + payload(id, "beforeSubmitPrompt", { prompt, attachments: [] }),
    );
  return { HOME, project, hooks, commandFor, fire, begin, say };
}

describe("in a conversation", () => {
  test("the level starts at the default and is switched for that conversation alone", async () => {
    const { hooks, begin, say } = editor();
    await hooks("install");
    expect(await begin("one")).toMatch(/^Proffer guidance level: full\n- /);
    const [ultra, off] = await Promise.all([
      say("one", "/proffer ULTRA"),
      say("../two", " /proffer off\r\n", "\ufeff\ufeff"),
    ]);
    expect([ultra, off]).toEqual([
      expect.stringMatching(/^Proffer guidance level: ultra\n.*security.*project's rules win/s),
      expect.stringContaining("Disregard"),
    ]);
    expect(
      await Promise.all(
        ["one", "../two", "three"].map(async (id) =>
          (await say(id, "/proffer")).split("\n")[0].split(" ").at(-1),
        ),
      ),
    ).toEqual(["ultra", "off", "full"]);
    expect(await say("one", "/proffer maximum")).toMatch(/no level "maximum".*still ultra/);
    for (const ordinary of ["Fix the bug.", "What does /proffer lite do?", "/profferlite"]) {
      expect(await say("one", ordinary)).toBeUndefined();
    }
  });

  test("a new default holds for new conversations only, and old state is pruned", async () => {
    const { HOME, hooks, begin, say } = editor();
    await hooks("install");
    await begin("old");
    const conversations = join(HOME, ".cursor/proffer-state/conversations");
    utimesSync(join(conversations, readdirSync(conversations)[0]), 0, 0);
    await begin("one");
    expect(readdirSync(conversations)).toHaveLength(1);
    await say("one", "/proffer default off");
    expect([await begin("two"), await say("one", "/proffer")]).toEqual([
      undefined,
      expect.stringContaining("level: full"),
    ]);
  });

  test("while the rule file exists the hooks give one line and change nothing", async () => {
    const { project, hooks, begin, say } = editor();
    await hooks("install");
    await hooks("rule", "--level", "lite");
    expect(read(project, ".cursor/rules/proffer.mdc")).toMatch(/alwaysApply: true.*level: lite/s);
    for (const notice of [
      await begin("one"),
      await say("one", "/proffer ultra"),
      await say("one", "/proffer default off"),
    ]) {
      expect(notice).toMatch(/^[^\n]*\.cursor\/rules\/proffer\.mdc[^\n]*$/);
    }
    expect([(await hooks("rule", "--level", "ultra")).code, await say("one", "Hello.")]).toEqual([
      24,
      undefined,
    ]);
    rmSync(join(project, ".cursor/rules/proffer.mdc"));
    expect(await say("one", "/proffer")).toMatch(/level: full\nNew conversations start at full/);
  });

  test("whatever is on stdin, even nothing and no end, a hook exits with 0", async () => {
    const { HOME, hooks, commandFor, fire } = editor();
    await hooks("install");
    for (const input of [
      "",
      "{",
      "null",
      '{"prompt":7}',
      Buffer.from([0xff, 0xfe, 0]),
      "[".repeat(20_000_000),
    ]) {
      expect(await fire("beforeSubmitPrompt", input)).toBeUndefined();
    }
    expect(await fire("sessionStart", "nonsense")).toContain("level: full");
    const silent = spawn("/bin/sh", ["-c", commandFor("beforeSubmitPrompt")], { env: { HOME } });
    expect(await new Promise((resolve) => silent.on("exit", resolve))).toBe(0);
  });
});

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
