import { describe, expect, test } from "@jest/globals";
import { Secrets } from "../../src/secrets/secrets.ts";
import { StreamRedactor } from "../../src/secrets/stream-redactor.ts";
import { git, has, newFolder, newRepo, read, snapshot, writeFiles } from "../support/files.ts";
import { assistant, cutAt, judge } from "../support/judging.ts";
import {
  cli,
  collect,
  ndjson,
  printing,
  result,
  shell,
  startVerb,
  until,
} from "../support/programs.ts";
import fc from "fast-check";

const SECRET = 'Zq7/w+"é x9Kp2mVt4Lr8';
const KEY = "Zq7wXk9Kp2mVt4Lr8Hn3Bd6Y";

function redacted(chunks: Buffer[]) {
  const out: Buffer[] = [];
  const redactor = new StreamRedactor(new Secrets([{ name: "A", value: SECRET }]), (chunk) =>
    out.push(chunk),
  );
  for (const chunk of chunks) {
    redactor.write(chunk);
  }
  redactor.end();
  return Buffer.concat(out);
}

test.each([
  ["plain", SECRET],
  ["JSON", JSON.stringify(SECRET).slice(1, -1)],
  ["ASCII-only JSON", JSON.stringify(SECRET).slice(1, -1).replace("é", "\\u00e9")],
  ["URL", encodeURIComponent(SECRET)],
  ["form", new URLSearchParams({ v: SECRET }).toString().slice(2)],
])("replaces a secret in %s form", (_, form) => {
  expect(redacted([Buffer.from(`<${form}>`)]).toString()).toBe("<[REDACTED]>");
});

test.each(["", "a", "ab"])("replaces a secret in base64 behind %j", (before) => {
  for (const encoding of ["base64", "base64url"] as const) {
    const encoded = Buffer.from(`${before}${SECRET}!`).toString(encoding);
    expect(redacted([Buffer.from(encoded)]).toString()).toMatch(/^.{0,3}\[REDACTED\].{0,5}$/);
  }
});

test.each([
  `ghp_${"aB3".repeat(12)}`,
  `sk-ant-api03-${"aB3_".repeat(20)}`,
  `AIza${"aB3-x".repeat(7)}`,
])("replaces the shape of %s after a colour code or an escape", (token) =>
  expect(redacted([Buffer.from(`\x1b[1m${token} \\n${token}`)]).toString()).toBe(
    "\x1b[1m[REDACTED] \\n[REDACTED]",
  ),
);

test("leaves alone what only looks a little like a secret", () => {
  const text =
    "task-admin-settings-v2-for-the-panel test_highs_and_lows_are_computed_for_each_window risk-assessment ghp_short key_value Zq7/w";
  expect(redacted([Buffer.from(text)]).toString()).toBe(text);
});

test("passes any other bytes exactly, and gives one result however they are cut", () => {
  const part = fc.oneof(
    fc.uint8Array({ maxLength: 8 }).map((bytes) => Buffer.from(bytes)),
    fc
      .constantFrom(
        SECRET,
        SECRET.slice(0, 9),
        "ghp_",
        "sk-",
        "a1B2".repeat(10),
        "}\n",
        "\\",
        encodeURIComponent(SECRET),
      )
      .map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(
      fc.array(part, { maxLength: 10 }),
      fc.array(fc.nat(), { maxLength: 10 }),
      (parts, cuts) => {
        const bytes = Buffer.concat([...parts, Buffer.from("\0")]);
        const output = redacted(cutAt(bytes, cuts));
        expect(output.equals(redacted([bytes]))).toBe(true);
        expect(output.includes(SECRET)).toBe(false);
        if (!output.includes("[REDACTED]")) {
          expect(output.equals(bytes)).toBe(true);
        }
      },
    ),
  );
});

test("replaces a secret in base64 that is wrapped into lines, wherever the lines and the chunks end", () => {
  fc.assert(
    fc.property(
      fc.nat(120),
      fc.constantFrom("\n", "\r\n", "\\n"),
      fc.array(fc.nat(), { maxLength: 6 }),
      (before, eol, cuts) => {
        const wrapped = Buffer.from(`${"-".repeat(before)}${SECRET}!`)
          .toString("base64")
          .replace(/.{76}/g, (line) => line + eol);
        expect(redacted(cutAt(Buffer.from(wrapped), cuts)).toString()).toMatch(
          /\[REDACTED\].{0,9}$/s,
        );
      },
    ),
  );
});

describe("through collect", () => {
  const env = { SERVICE_TOKEN: KEY };

  test("no file and no output holds a secret that the agent printed", async () => {
    const { out, status, stdout } = await collect(
      {},
      shell(
        `echo "$SERVICE_TOKEN" >&2; cat "$1"`,
        printing(ndjson(result(`It is ${KEY}.`)))[1],
        KEY,
      ),
      { env },
    );
    expect(read(out, "answer.txt")).toBe("It is [REDACTED].");
    expect(JSON.stringify(snapshot(out)) + stdout).not.toContain(KEY);
    expect(status.redactions).toBeGreaterThanOrEqual(3);
    expect((await cli(["inspect", out])).code).toBe(0);
  });

  test.each([1, 2, 5, 11])(
    "a secret that is streamed %i characters at a time cannot be put together again",
    async (size) => {
      const text = `The key ${KEY} is here. `.repeat(2);
      const deltas = text
        .match(new RegExp(`.{1,${size}}`, "g"))!
        .map((piece) => assistant(piece, { timestamp_ms: 1 }));
      const slowly = `while IFS= read -r line; do printf '%s\\n' "$line"; sleep 0.012; done < "$1"`;
      for (const script of ['cat "$1"', slowly]) {
        const { out, code } = await collect(
          { format: "stream-json", partial: true },
          shell(script, printing(ndjson(...deltas, result(text)))[1]),
          { env },
        );
        expect(code).toBe(0);
        expect(judge(read(out, "stdout.raw"), { partial: true }).preview).toMatch(
          /^(?:The key .{0,3}(?:\[REDACTED\])+ is here\. ){2}$/,
        );
      }
    },
  );

  test("a secret that is part of the protocol does not change the verdict", async () => {
    const { code, out } = await collect({}, shell("ok"), { env: { A_TOKEN: "is_error" } });
    expect([code, (await cli(["inspect", out])).code]).toEqual([0, 0]);
  });

  test("only the possible start of a secret is held back while the agent lives", async () => {
    const { child, out, finished } = startVerb(
      "collect",
      { repo: newFolder(), format: "stream-json" },
      shell(`printf 'up to ${KEY.slice(0, 20)}'; sleep 60`),
      { env },
    );
    await until(() => has(out, "stdout.raw") && read(out, "stdout.raw"));
    expect(Object.keys(snapshot(out)).sort()).toEqual(["status.json", "stderr.raw", "stdout.raw"]);
    expect(read(out, "stdout.raw")).toBe("up to ");
    child.kill();
    await finished;
    expect(read(out, "stdout.raw")).toBe("up to [REDACTED]");
  });

  test("knows the credential in a file that the git configuration includes", async () => {
    const header = Buffer.from(`x-access-token:${KEY}`).toString("base64");
    const folder = writeFiles(newFolder(), {
      "credentials.config": `[http "https://github.com/"]\n\textraheader = AUTHORIZATION: basic ${header}\n`,
    });
    const repo = newRepo();
    git(repo, "config", `includeIf.gitdir:${repo}/.git.path`, `${folder}/credentials.config`);
    const { out } = await collect({ repo }, shell(`echo ${KEY} ${header} >&2; ok`));
    expect(read(out, "stderr.raw")).toBe("[REDACTED] [REDACTED]\n");
  });
});
