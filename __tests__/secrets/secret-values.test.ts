import { createHash } from "node:crypto";
import { describe, expect, test } from "@jest/globals";
import { secretsAmongAmbient, secretsAmongPassed } from "../../src/secrets/secret-values.ts";
import { Secrets } from "../../src/secrets/secrets.ts";
import { commit, git, newRepo, read, snapshot } from "../support/files.ts";
import { answering, cli, collect, reporting, run, shell } from "../support/programs.ts";
import { change, CONFINE } from "../support/proposals.ts";
import fc from "fast-check";

const RANDOM = "q8Zr2LmX0vTb7Kd4";

function split(line: string) {
  const at = line.indexOf("=");
  return { [line.slice(0, at)]: line.slice(at + 1) };
}
const valuesOf = (secrets: { value: string }[]) => secrets.map(({ value }) => value);

test.each([
  "MYSQL_PWD=<hunter22>",
  "DB_PASSWORD_PROD=<Summer_2024>",
  "CONFIG={'password': '<s3cret-pw>'}",
  "SSHPASS=<tr0ub4dor&3>",
  "PGPASSWORD=<correct horse battery>",
  "API_KEYS=<first-key-1>",
  `API_KEYS=<${RANDOM}>,<x${RANDOM}y>`,
  "PRIVATEKEY=<abc123xyz>",
  `OPENAI_KEY2=<${RANDOM}>`,
  "HTTPS_PROXY=http://me:<pass-word-3>@proxy:8080",
  "DATABASE_URL=postgres://app:<p%40ss-w0rd>@db/app",
  `SLACK_WEBHOOK=https://hooks.example.test/services/<${RANDOM}>`,
  "CONNECTION=Server=x;User Id=app;Password=<s3cret-pw>;",
  "ODBC=Driver={SQL};Pwd={<s3cret;pw>};",
  "DSN=host=db password='<s3cret pw>' sslmode=require",
  "JDBC=jdbc:mysql://db/app?user=app&password=<s3cret-pw>",
  "JAVA_OPTS=-Xmx1g -Ddb.password=<s3cret-pw>",
  'SETTINGS={"db":{"user":"application","password":"<s3cret-pw>"},"urls":["redis://:<other-pw1>@cache"]}',
  `HEADER=Bearer <${RANDOM}>`,
  "CONNECTION=Server=x;User Id=sa;Password=<my pass&Phrase9>;",
  'SETTINGS={"db":{"password":<73920184>}}',
  'SETTINGS=[{"name":"DB_PASSWORD","value":"<Summer-2025!>"}]',
  "MYSQL=root:<S3cr3tPw9>@tcp(db:3306)/app",
  "ORACLE=jdbc:oracle:thin:scott/<T2gerXq9z>@//db/app",
  "CACHE=cache:6380,password=<s3cret-pw>,ssl=True",
])("%s holds those secrets, whether passed or not", (marked) => {
  const env = split(marked.replace(/[<>]/g, ""));
  const expected = expect.arrayContaining(
    [...marked.matchAll(/<(.*?)>/g)].map(([, value]) => value),
  );
  expect([valuesOf(secretsAmongAmbient(env)), valuesOf(secretsAmongPassed(env))]).toEqual([
    expected,
    expected,
  ]);
});

test.each([
  `ANYTHING=${RANDOM}`,
  "VALUE=blue-tiger-lamp-river",
  "CODE=hunter22",
  "X=p@$$w0rd!",
  "DB_ROOT=Summer_2024",
  "DB_CRED=Welcome@123",
  "SMTP_AUTH=my-dev-word",
  "SIGNING_SEED=482910573829",
])("%s is secret only if it is passed", (line) => {
  expect([
    valuesOf(secretsAmongAmbient(split(line))),
    valuesOf(secretsAmongPassed(split(line))),
  ]).toEqual([[], Object.values(split(line))]);
});

test.each([
  "AUTH_PROVIDER=production",
  "GOOGLE_APPLICATION_CREDENTIALS=./config/service-account.json",
  "SSH_KEY=~/.ssh/id_ed25519",
  "CARGO_BUILD_TARGET=x86_64-unknown-linux-gnu",
  "RUST_LOG=myapp=debug,hyper=warn",
  "SINCE=2026-11-02T10:00:00Z",
  "CACHE_KEY=linux-node-20",
  "SECRETS_BACKEND=aws-secrets-manager",
  "POSTGRES_PASSWORD=postgres",
  "DATABASE_URL=postgres://postgres:postgres@localhost:5432/test",
  "NEXTAUTH_URL=https://auth.example.test/api/login",
  "MAX_TOKENS=100000000",
  "USE_TOKEN=true",
  "TOKEN_FILE=some/where/else",
  "SSH_AUTH_SOCK=/tmp",
  "GIT_AUTHOR_NAME=Somebody Else",
  "AWS_REGION=eu-central-1",
  "ANTHROPIC_MODEL=claude-sonnet-4-6",
  "DJANGO_SETTINGS_MODULE=mysite.settings.testing",
  "NODE_OPTIONS=--max-old-space-size=4096",
  "LANG=en_US.UTF-8",
  "PYTHON_VERSION=3.12.10",
  'FLAGS={"mode":"production","retries":3}',
])("%s is no secret, even if it is passed", (line) => {
  expect([secretsAmongAmbient(split(line)), secretsAmongPassed(split(line))]).toEqual([[], []]);
});

test.each(["Basic error-handling", "Fix password = user.password in login"])(
  "the title %s holds no secret",
  (title) => {
    expect(secretsAmongAmbient({ PR_TITLE: title })).toEqual([]);
  },
);

test("a generated key is a secret under any name that is passed, and a token by its shape", () => {
  const keys = fc
    .uint8Array({ minLength: 27, maxLength: 27 })
    .map((seed) => createHash("sha512").update(seed).digest());
  fc.assert(
    fc.property(
      keys,
      fc.constantFrom<BufferEncoding>("hex", "base64", "base64url"),
      (bytes, encoding) => {
        const value = bytes.subarray(0, 24).toString(encoding);
        expect(valuesOf(secretsAmongPassed({ ANYTHING: value }))).toContain(value);
        const token = `ghp_${bytes.toString("base64").replace(/\W/g, "").slice(0, 36)}`;
        expect(new Secrets().redact(`token=${token}`)).toBe("token=[REDACTED]");
      },
    ),
  );
});

test.each([
  "task-admin-UserManagementSettingsPanel",
  `ghp_${"x".repeat(36)}`,
  "sk-admin-UserManagementSettingsPanel",
  "test_highs_And_Lows_Are_Computed_For_Each_Window_Of_Data",
  "npm_ResolveWorkspaceDependencyVersionsBeforePublishing",
  `disk-${"0f3a9".repeat(8)}`,
  `cache_key_${"0f3a".repeat(16)}`,
  `iVBORw0KGgoAKIA${"Q7X2".repeat(4)}mZ9`,
])("%s is a name and not a token", (text) => {
  expect(new Secrets().redact(text)).toBe(text);
});

describe("what the commit already holds", () => {
  const EXAMPLE = "AKIAIOSFODNN7EXAMPLE";
  const files = {
    config: `key = ${EXAMPLE}\nregion = east\n`,
    fixture: "password = fixture-pw-1\n",
  };
  const propose = (diff: string, inputs = {}, env = {}) =>
    run(
      { repo: newRepo(files), ...inputs },
      answering(`It has ${EXAMPLE}.\n\`\`\`diff\n${diff}\`\`\``),
      { env },
    );

  test.concurrent.each([
    [
      "on a context line",
      `--- a/config\n+++ b/config\n@@ -1,2 +1,2 @@\n key = ${EXAMPLE}\n-region = east\n+region = west\n`,
    ],
    ["removed", change("config", `key = ${EXAMPLE}`, "key = from the environment")],
    ["used again", change("fixture", "password = fixture-pw-1", `both = fixture-pw-1 ${EXAMPLE}`)],
  ])("is no secret: %s", async (_, diff) => {
    const { status, out } = await propose(diff, { env: "DB_PASSWORD=fixture-pw-1" });
    expect([status.patch.state, status.redactions]).toEqual(["proposed", 0]);
    expect(read(out, "answer.txt")).toContain(diff);
  });

  test.concurrent(
    "stays secret if it is Proffer's own token, which a patch may still remove",
    async () => {
      const { status, out } = await propose(
        change("fixture", "password = fixture-pw-1", "none"),
        {},
        { GITHUB_TOKEN: "fixture-pw-1" },
      );
      expect([status.patch.state, read(out, "answer.txt").includes("fixture-pw-1")]).toEqual([
        "proposed",
        false,
      ]);
    },
  );

  test.concurrent("does not excuse a new secret, whose variable is named", async () => {
    const { status, out } = await propose(change("fixture", "password = fixture-pw-1", RANDOM), {
      env: `SERVICE=${RANDOM}`,
    });
    expect(status.patch.detail).toBe("fixture: the patch holds a secret (SERVICE).");
    expect(JSON.stringify(snapshot(out))).not.toContain(RANDOM);
  });

  test.concurrent("stays in the diff under review, in a test's log and in collect", async () => {
    const repo = newRepo({ ...files, value: "wrong\n" });
    git(repo, "checkout", "-qb", "change");
    commit(repo, { config: "key = gone\n" });
    const review = await run({ repo, base: "main" }, [...reporting("echo fine"), "{prompt-file}"]);
    expect(read(review.out, "prompt.txt")).toContain(`-key = ${EXAMPLE}`);

    const { out } = await run(
      { repo },
      answering(`\`\`\`diff\n${change("value", "wrong", "right")}\`\`\``),
    );
    const variables = ["--test-env", "A=fixture-pw-1", "--test-env", `B=${RANDOM}`];
    await cli(["verify", out, "--repo", repo, "--test", "echo $A $B", ...variables, ...CONFINE]);
    expect(read(out, "verification/after.log")).toBe("fixture-pw-1 [REDACTED]\n");

    const collected = await collect({ repo }, shell("cat fixture >&2; ok"), {
      env: { DB_PASSWORD: "fixture-pw-1" },
    });
    expect(read(collected.out, "stderr.raw")).toBe(files.fixture);
  });
});
