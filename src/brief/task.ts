import { resolve } from "node:path";
import { UserError } from "../base/errors.ts";
import { isInside, readUserText, realPath } from "../base/files.ts";
import { host } from "../base/host.ts";
import { withLineFeeds } from "../base/text.ts";
import type { Request } from "../options/request.ts";

/**
 * Codex, the strictest agent, takes 1,048,576 characters. The rest of the brief has to fit beside
 * the prompt.
 */
const MAX_PROMPT_BYTES = 1_000_000;

function readPromptFile(path: string): string {
  const { workspace } = host.runner;
  // A pull request could turn the file into a link to the runner's secrets.
  if (
    workspace &&
    isInside(resolve(path), workspace) &&
    !isInside(realPath(path), realPath(workspace))
  ) {
    throw new UserError(
      `The prompt file ${path} is a link that leads out of the workspace.`,
      "Make it a plain file.",
    );
  }
  return readUserText(path, "prompt file", MAX_PROMPT_BYTES);
}

/** The task that the user gave, if they gave one. */
export function readTask({ prompt, promptFile: file }: Request["task"]): string | undefined {
  const written = file ? readPromptFile(file) : prompt;
  if (written === undefined) {
    return undefined;
  }
  const task = withLineFeeds(written).trim();
  const what = file ? `The prompt file ${file}` : "The prompt";
  if (task === "") {
    throw new UserError(`${what} is blank.`, "Write the task into it.");
  }
  if (task.includes("\0")) {
    throw new UserError(`${what} holds a zero byte, so it is not text.`, "Save it as UTF-8.");
  }
  if (Buffer.byteLength(task) > MAX_PROMPT_BYTES) {
    throw new UserError(`${what} is over the limit of ${MAX_PROMPT_BYTES} bytes.`, "Shorten it.");
  }
  return task;
}
