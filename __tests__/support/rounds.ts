import { join } from "node:path";
import { newFolder, newRepo, writeFiles, type Files } from "./files.ts";
import { CAN_CONFINE, cli, expectEvidence, flagsOf, ndjson, result } from "./programs.ts";

export const testOf = (name: string, input: number, expected: number, skip = false) =>
  `require("node:test")("${name}", { skip: ${skip} }, () => require("node:assert").equal(require("./sign.js")(${input}), ${expected}, "${name} is wrong"));\n`;

const OLD_TESTS = testOf("positive", 2, 1) + testOf("negative", -2, -1);

/** Its test "negative" fails. */
export const SIGN_PROJECT = { "sign.js": "module.exports = () => 1;\n", "sign.test.js": OLD_TESTS };

function replacing(path: string, from: string, to: string) {
  const [removed, added] = [from, to].map((text) => text.trimEnd().split("\n"));
  const lines = [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  return `--- a/${path}\n+++ b/${path}\n@@ -1,${removed.length} +1,${added.length} @@\n${lines.join("\n")}\n`;
}

/** An answer that makes `sign` this function, and perhaps replaces the tests. */
export function proposing(code: string, tests?: string) {
  const diff =
    replacing("sign.js", SIGN_PROJECT["sign.js"], `module.exports = ${code};`) +
    (tests ? replacing("sign.test.js", OLD_TESTS, tests) : "");
  return `\`\`\`diff\n${diff}\`\`\``;
}

export const RIGHT = proposing("Math.sign");
export const BREAKS = proposing("() => -1");
export const USELESS = proposing("() => 2 - 1");
export const REFUSED = RIGHT.replace("() => 1", "() => 7");

/** A turn is an answer, or in an array a script to run. */
type Turn = string | [script: string];

/** An agent that takes the next turn each time that it starts. */
export function agentWith(turns: Turn[]) {
  const usage = { input_tokens: 10, output_tokens: 1 };
  const marked = (answer: string, at: number) =>
    answer.replace("```diff\n", `Turn ${at}.\n\`\`\`diff\n`);
  const scripts = turns.map((turn, at) =>
    Array.isArray(turn)
      ? turn[0]
      : `cat <<'END'\n${ndjson(result(marked(turn, at), { usage }))}END`,
  );
  const folder = writeFiles(newFolder(), {
    ...Object.fromEntries(scripts.map((script, at) => [`turn-${at}`, script])),
    next: 'here="${0%/*}"; n=$(ls "$here" | grep -c ^seen-); touch "$here/seen-$n"; . "$here/turn-$n"\n',
  });
  return ["sh", join(folder, "next"), "{prompt-file}"];
}

export const roundInputs = (more = {}, files: Files = SIGN_PROJECT) => ({
  repo: newRepo(files),
  prompt: "Mend sign.",
  test: "node --test",
  rounds: 4,
  // The scripted agent counts its turns in a folder of its own.
  confine: "off",
  ...more,
});

/** Unlike `run`, this lets the exit code differ from the verdict's. */
export async function runWithCode(inputs: Record<string, string | number>, command: string[]) {
  const out = join(newFolder(), "out");
  const confine = CAN_CONFINE ? {} : { confine: "off" };
  const flags = flagsOf({ ...confine, ...inputs });
  const { code } = await cli(["run", "--out", out, ...flags, "--", ...command]);
  return { code, status: expectEvidence(out) };
}
