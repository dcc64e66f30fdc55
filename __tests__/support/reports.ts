// Runs in every state that a report has to tell apart.
import { randomBytes } from "node:crypto";
import { newFolder, newRepo, numbered, writeFiles } from "./files.ts";
import { answering, cli, ndjson, result, run, shell } from "./programs.ts";
import { CONFINE } from "./proposals.ts";
import { proposing, REFUSED, RIGHT, SIGN_PROJECT, testOf, USELESS } from "./rounds.ts";

const confine: Record<string, string> = CONFINE.length > 0 ? { confine: "off" } : {};
const PROMPT = "Mend `sign` for negative numbers.";
const SOUND_PROJECT = { "sign.test.js": testOf("positive", 2, 1) + testOf("other", 3, 1) };

async function signRun(answer: string, files = {}, ...verifyFlags: string[]) {
  const repo = newRepo({ ...SIGN_PROJECT, ...files });
  const { out } = await run({ repo, prompt: PROMPT, ...confine }, answering(answer));
  if (verifyFlags.length > 0) {
    await cli(["verify", out, "--repo", repo, ...verifyFlags, ...CONFINE]);
  }
  return { repo, out };
}

export const tested = (answer: string, files = {}) =>
  signRun(answer, files, "--test", "node --test");

async function decided(...decisions: string[]) {
  const made = await tested(RIGHT);
  for (const decision of decisions) {
    await cli(["decide", made.out, decision, "--reason", `I ${decision} it`, "--by", "Kim"]);
  }
  return made;
}

export async function failing(script: string, inputs = {}) {
  const repo = newRepo();
  return { repo, ...(await run({ repo, ...confine, ...inputs }, shell(script))) };
}

/** By the headline that each has to get. */
export const STATES = {
  Fixed: () => tested(RIGHT),
  "Breaks 2 tests": () => tested(proposing("() => 0"), SOUND_PROJECT),
  "Changes what 1 test expects": () =>
    tested(proposing("() => -1", testOf("positive", 2, -1) + testOf("negative", -2, -1))),
  "Still failing": () => tested(USELESS),
  "Still passing": () => tested(USELESS, SOUND_PROJECT),
  "Not tested": () => signRun(`All tests pass.\n\n${RIGHT}`),
  "Patch refused": () => signRun(REFUSED),
  "An answer, with no patch": () => signRun("It is fine."),
  Accepted: () => decided("accept"),
  Rejected: () => decided("accept", "reject"),
  "Sent back": () => decided("redo"),
  "The agent failed": () => failing("echo 'fatal: no luck' >&2; exit 3"),
};

export const failedSetup = () =>
  signRun(
    RIGHT,
    {},
    "--setup",
    "echo 'error: no such package'; echo bye; false",
    "--test",
    "node --test",
  );

/** One test among 201 breaks, early in a long log. `command` decides whether tests can be read. */
export function oneFailureAmongMany(command: "node --test" | "node plain.js") {
  const others = Array.from(
    { length: 200 },
    (_, at) => `handles error number ${at} ${"well ".repeat(9)}`,
  );
  const files = {
    "sign.test.js": `${testOf("positive", 2, 1)}for (const name of ${JSON.stringify(others)}) require("node:test")(name, () => {});\n`,
    "plain.js": `const passes = require("./sign.js")(2) === 1;
      ${JSON.stringify(others)}.forEach((name, at) => {
        console.log("✓ " + name);
        if (at === 20 && !passes) console.log("FAIL: positive is wrong");
      });
      process.exitCode = Number(!passes);\n`,
  };
  return signRun(proposing("() => 0"), files, "--test", command);
}

export function findingsBlock(...findings: [file: string, line: number, message: string][]) {
  const items = findings.map(([file, line, message]) => ({
    file,
    line,
    message,
    severity: "warning",
  }));
  return `\n\n\`\`\`proffer-findings\n${JSON.stringify(items)}\n\`\`\``;
}

/** An agent that edits its checkout. `script` finds the files of `extra` in the folder `$1`. */
export async function editing(
  files: Record<string, string>,
  script: string,
  answer = "Done.",
  extra = {},
) {
  const repo = newRepo(files);
  const folder = writeFiles(newFolder(), { ...extra, answer: ndjson(result(answer)) });
  const inputs = { repo, access: "edit", prompt: "Tidy up.", confine: "off" };
  return { repo, ...(await run(inputs, shell(`${script}; cat "$1/answer"`, folder))) };
}

/** An image and a lock file that are larger than a page may be, and then 30 small changes. */
export function manyFiles() {
  const sources = Array.from({ length: 30 }, (_, at) => [
    `src/part-${String(at).padStart(2, "0")}.js`,
    numbered(40, `const part${at} = "old word" +`),
  ]);
  return editing(
    { ...Object.fromEntries(sources), "untouched.js": numbered(9), "tool.sh": "true\n" },
    `cp "$1/a.png" "$1/package-lock.json" "$1/big.txt" .; chmod +x tool.sh; sed -i '20s/old/new/' src/*.js`,
    `Renamed the word.${findingsBlock(["src/part-28.js", 20, "Is `new` right here?"], ["untouched.js", 5, "This one was missed."])}`,
    {
      "a.png": Buffer.concat([Buffer.alloc(1), randomBytes(450_000)]),
      "package-lock.json": numbered(60_000, '"locked":'),
      "big.txt": numbered(60_000, "a long table, row"),
    },
  );
}

export function invisibleChanges() {
  return editing(
    {
      "ends.txt": "one\ntwo\n",
      "name.js": "let isAdmin = 1;\nlet data = 2;\n",
      "blank.py": "if x:\n\ty = 1\n",
      "dos.txt": "a 1\r\nb\r\n",
    },
    'cp "$1"/*.txt "$1"/*.js "$1"/*.py .',
    "Done.",
    {
      "ends.txt": "one\r\ntwo\r\n",
      "name.js": "let is\u200bAdmin = 1;\nlet d\u0430ta = 2;\n",
      "blank.py": "if x: \n    y = 1\n",
      "dos.txt": "a 2\r\nb\r\n",
    },
  );
}
