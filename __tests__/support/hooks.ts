import { join } from "node:path";
import { expect } from "@jest/globals";
import { newFolder, newRepo, readJson, writeFiles } from "./files.ts";
import { cli, start } from "./programs.ts";

export function editor(files = {}, project = newRepo()) {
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
