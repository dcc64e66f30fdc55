// Every byte of a user's command arrives once and in order.
import { describe, expect, test } from "@jest/globals";
import { newFolder, newRepo, numbered, read } from "../support/files.ts";
import {
  cli,
  collect,
  CONFINE_MODES,
  expectEmptied,
  ndjson,
  preloading,
  printing,
  result,
  run,
  shell,
} from "../support/programs.ts";
import { proposal } from "../support/proposals.ts";

const LOGGING = `for i in $(seq 1 4 200); do
  echo "line $i" > /dev/stderr; echo "line $((i + 1))" >&2
  echo "line $((i + 2))" | tee /dev/stderr > /dev/null; echo "line $((i + 3))" >> /dev/fd/2
done`;
const LATE_TEE = `exec 2> >(sleep 0.2; tee /dev/null >&2); seq -f 'line %g' 200 >&2`;
/** It needs more than a second, and a server keeps its input open. */
const SLOW_FILTER = `exec 2> >(while read -r line; do sleep 0.008; echo "$line"; done >&2)
  sleep 600 & seq -f 'line %g' 200 >&2`;
const LARGE_WRITE = `const text = "x".repeat(5e6);
  process.stderr.write(text);
  console.log(JSON.stringify({ type: "result", subtype: "success", is_error: false, result: text }));
  process.exit(0);`;

const WAYS: [string, (command: string[], inputs?: object) => ReturnType<typeof run>][] = [
  ["collect", (command, inputs) => collect({ "max-output": "64MiB", ...inputs }, command)],
  ...CONFINE_MODES.map((confine): (typeof WAYS)[0] => [
    `run with confine ${confine}`,
    (command, inputs) => run({ repo: newRepo(), confine, ...inputs }, command),
  ]),
];

describe.each(WAYS)("%s", (_, start) => {
  test.concurrent.each([LOGGING, LATE_TEE, SLOW_FILTER])(
    "keeps a script's log (%#)",
    async (script) => {
      const { code, out, status } = await start(["bash", ...shell(`${script}; ok`).slice(1)]);
      expect([code, read(out, "stderr.raw"), status.warnings]).toEqual([0, numbered(200), []]);
    },
  );

  test.concurrent("starts a Node program through a link, as in node_modules/.bin", async () => {
    const script = `cd "$TMPDIR"; mkdir -p bin tool; echo 'require("./own.js")' > tool/main.js; touch tool/own.js
      ln -s ../tool/main.js bin/tool; echo > first.js; NODE_OPTIONS="--require $PWD/first.js $NODE_OPTIONS" node bin/tool && ok`;
    const { code } = await start(shell(`TMPDIR=$(mktemp -d); ${script}`));
    expect(code).toBe(0);
  });

  test.concurrent("judges all that was written to /dev/stdout", async () => {
    const failed = printing(ndjson(result("No.", { subtype: "error", is_error: true })))[1];
    const { status } = await start(shell(`cat "$1"; ok > /dev/stdout`, failed), {
      format: "stream-json",
    });
    expect(status.wrapper_exit).toBe(22);
  });

  test.concurrent(
    "keeps megabytes that Node writes just before process.exit, also behind tee",
    async () => {
      for (const rest of ["", "| tee /dev/null"]) {
        const { out } = await start(shell(`node -e "$1" ${rest}`, LARGE_WRITE));
        expect([read(out, "answer.txt").length, read(out, "stderr.raw").length]).toEqual([
          5e6, 5e6,
        ]);
      }
    },
  );

  test.concurrent("names the cause where a wrapper replaced NODE_OPTIONS", async () => {
    const { status } = await start(shell(`NODE_OPTIONS= node -e "$1"`, LARGE_WRITE));
    expect(status).toMatchObject({
      wrapper_exit: 22,
      detail: expect.stringContaining("NODE_OPTIONS"),
    });
  });
});

test.concurrent.each(CONFINE_MODES)(
  "a test's log is whole and in order with confine %s",
  async (confine) => {
    const { repo, out } = await proposal();
    const command = `${LOGGING.replace(">&2", "> /dev/stdout")}; node -e 'console.log("x".repeat(3e6)); process.exit(0)'`;
    await cli(["verify", out, "--repo", repo, "--test", command, "--confine", confine]);
    expect(read(out, "verification/after.log") === `${numbered(200)}${"x".repeat(3e6)}\n`).toBe(
      true,
    );
  },
);

test("a record of millions of tiny values is refused by its limit", async () => {
  const record = JSON.stringify(result("Fine.", { more: Array.from({ length: 1e6 }, () => 0) }));
  expect((await collect({}, printing(record))).status).toMatchObject({
    wrapper_exit: 22,
    detail: expect.stringContaining("limit of 1000000 values"),
  });
});

test.each(["collect", "run"])(
  "%s, killed while an output file has a name, leaves none",
  async (verb) => {
    const TMPDIR = newFolder();
    const killing = preloading(
      `require("fs").unlinkSync = () => process.kill(process.pid, "SIGKILL");`,
    );
    const flags = ["--repo", newRepo(), "--out", `${newFolder()}/out`, "--", "true"];
    expect((await cli([verb, ...flags], { env: { TMPDIR, ...killing } })).code).toBe(null);
    await expectEmptied(TMPDIR);
  },
);
