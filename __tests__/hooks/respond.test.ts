import { spawn } from "node:child_process";
import { appendFileSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { read } from "../support/files.ts";
import { editor } from "../support/hooks.ts";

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

  test("the user's and the project's hooks together send the guidance once", async () => {
    const { project, hooks, begin } = editor();
    await hooks("install");
    await hooks("install", "--project");
    const sent = await Promise.all([begin("one"), begin("one", project)]);
    expect(sent.filter(Boolean)).toHaveLength(1);
  });

  test.each(["stop proffer", " Normal mode.\n"])(
    "%j as a whole prompt switches it off",
    async (prompt) => {
      const { hooks, say } = editor();
      await hooks("install");
      expect([await say("one", `Explain ${prompt}`), await say("one", prompt)]).toEqual([
        undefined,
        expect.stringContaining("level: off"),
      ]);
    },
  );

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
    await hooks("rule", "--level", "full");
    expect(read(project, ".cursor/rules/proffer.mdc")).toContain("level: full");
    appendFileSync(join(project, ".cursor/rules/proffer.mdc"), "Our own line.\n");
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
