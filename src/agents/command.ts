import { UserError } from "../base/errors.ts";
import { resultDialect } from "../collector/result-dialect.ts";
import type { Adapter } from "./adapter.ts";

/** Linux allows one argument 128 KiB, its closing zero byte included. */
export const MAX_ARGUMENT_BYTES = 131_071;

/** The user's own program, speaking Cursor's protocol. */
export const command: Adapter = {
  title: "Command",
  dialect: resultDialect,

  problems: (options) =>
    options["api-key"] ? ["A command gets no `api-key`; pass its key under its own name with `env`."] : [],

  needsBrief: (options) =>
    (options.command ?? []).some((word) => word === "{prompt}" || word.includes("{prompt-file}")),

  invoke({ options, brief, home }) {
    const shown = options.command ?? [];
    const size = Buffer.byteLength(brief);
    if (shown.includes("{prompt}") && size > MAX_ARGUMENT_BYTES) {
      throw new UserError(
        `The brief has ${size} bytes, and one argument holds at most ${MAX_ARGUMENT_BYTES}.`,
        "Use `{prompt-file}` in place of `{prompt}`.",
      );
    }
    // `{prompt}` counts only as a whole argument. Inside `sh -c "…"` it would turn the text into code.
    const argv = shown.map((word) =>
      word === "{prompt}" ? brief : word.replaceAll("{prompt-file}", () => `${home}/prompt.txt`),
    );
    return { argv, shown, files: brief ? { "prompt.txt": brief } : undefined };
  },
};
