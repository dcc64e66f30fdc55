// A stand-in for Claude Code calls the gate by hand, through the built command line.
import { describe, expect, test } from "@jest/globals";
import { newRepo, read, snapshot } from "../../support/files.ts";
import { CAN_CONFINE, CONFINE_MODES, run, standIn } from "../../support/programs.ts";
import { newAuthority, startProxy, startServer } from "../../support/servers.ts";

const KEY = "the-real-key-0123456789";
const REPLY = {
  content: [{ type: "text", text: "Hello." }],
  stop_reason: "end_turn",
  usage: { input_tokens: 70, cache_read_input_tokens: 20, output_tokens: 10 },
};

const PRELUDE = `
const env = process.env;
const send = (path = "/v1/messages", body = {}, headers = { "x-api-key": env.ANTHROPIC_API_KEY }, method = "POST") =>
  fetch(env.ANTHROPIC_BASE_URL + path, { method, headers, body: method === "POST" ? JSON.stringify(body) : undefined, redirect: "manual" });
const statusOf = async (...request) => (await send(...request)).status;
const answer = (value) => console.log(JSON.stringify({ type: "result", subtype: "success", is_error: false, result: JSON.stringify(value) }));
`;

const model = (tls?: object) => startServer((response) => response.end(JSON.stringify(REPLY)), tls);

/** `script` is the body of an async function. What it returns comes back as `seen`. */
async function agentThat(script: string, inputs: object, env = {}) {
  const files = {
    "agent.cjs": `${PRELUDE}(async () => { ${script} })().then(answer, (error) => { console.error(error); process.exit(1); });`,
  };
  const { PATH } = standIn("claude", 'exec node "$here/agent.cjs"', files).env;
  const ended = await run({ agent: "claude", repo: newRepo(), prompt: "Look.", ...inputs }, [], {
    env: { PATH, ANTHROPIC_API_KEY: KEY, ...env },
  });
  return {
    ...ended,
    seen: ended.code === 0 ? JSON.parse(read(ended.out, "answer.txt")) : undefined,
  };
}

describe.each(CONFINE_MODES)("confine %s", (confine) => {
  test.concurrent(
    "only a model request with the placeholder goes through, and gets the key",
    async () => {
      const service = await model();
      const script = `
      const own = { "x-api-key": env.ANTHROPIC_API_KEY };
      return [
        await statusOf("/v1/messages?beta=true", { newField: 1 }, { ...own, "anthropic-beta": "b", "x-http-method-override": "GET", cookie: "c" }),
        await statusOf("/v1/files"),
        await statusOf("/v1/messages/batches"),
        await statusOf("/v1/messages", {}, own, "GET"),
        await statusOf("/v1/messages", {}, {}),
        await statusOf("/v1/messages", {}, { "x-api-key": "another" }),
        await statusOf("/v1/messages", {}, { ...own, authorization: "Bearer another" }),
        await statusOf("/v1/messages", { tools: [{ type: "web_search_20250305" }] }),
        await statusOf("/v1/messages", []),
      ];`;
      const { seen, status, stdout } = await agentThat(script, {
        confine,
        "base-url": `${service.url}/team/a/v1/`,
      });
      expect(seen).toEqual([200, 404, 404, 404, 401, 401, 401, 400, 400]);
      expect(service.requests).toMatchObject([
        {
          url: "/team/a/v1/messages?beta=true",
          body: '{"newField":1}',
          headers: { "x-api-key": KEY, "anthropic-beta": "b" },
        },
      ]);
      expect(JSON.stringify(service.requests)).not.toMatch(/override|cookie|placeholder/);
      expect(status.gate).toMatchObject({ requests: 1, tokens: 100 });
      expect(status.gate.refused).toContainEqual({ what: "another key", count: 3 });
      expect(stdout).toMatch(/Gate refused .*POST \/v1\/files.*web_search_20250305/);
    },
  );

  test.concurrent(
    "it reaches the service over TLS, through the user's proxy, with their authority",
    async () => {
      const authority = newAuthority("models.test");
      const service = await model(authority.tls);
      const proxy = await startProxy(service.port);
      const inputs = { confine, "base-url": "https://models.test/gateway" };
      const HTTPS_PROXY = `http://user:p%40ss@${proxy.address}`;
      const script = `for (const _ of [1, 2]) { const reply = await send(); if (!reply.ok) process.exit(1); await reply.text(); } return 1;`;

      const trusting = await agentThat(script, inputs, {
        HTTPS_PROXY,
        NODE_EXTRA_CA_CERTS: authority.file,
      });
      expect(trusting.code).toBe(0);
      // Both requests went over one connection.
      expect(proxy.asked).toEqual([
        { target: "models.test:443", credentials: `Basic ${btoa("user:p@ss")}` },
      ]);
      expect(service.requests[1]).toMatchObject({
        url: "/gateway/v1/messages",
        headers: { host: "models.test", "x-api-key": KEY },
      });
      expect(
        (await agentThat(script, inputs, { HTTPS_PROXY, SSL_CERT_FILE: authority.file })).code,
      ).toBe(0);

      const distrusting = await agentThat(script, inputs, { HTTPS_PROXY });
      expect(distrusting.status).toMatchObject({
        wrapper_exit: 21,
        reason: "network",
        detail: expect.stringMatching(/certificate.*NODE_EXTRA_CA_CERTS/),
      });
      const misnamed = await agentThat(
        script,
        { ...inputs, "base-url": "https://other.test" },
        { HTTPS_PROXY, NODE_EXTRA_CA_CERTS: authority.file },
      );
      expect([misnamed.code, service.requests.length]).toEqual([21, 4]);
    },
  );
});

(CAN_CONFINE ? test.concurrent : test.skip)(
  "confined, no process has the key, and there is no other way out",
  async () => {
    const service = await model();
    const script = `
    const { execSync } = require("node:child_process");
    const said = (command) => execSync(command + " 2>&1; true").toString();
    return {
      environments: [...said("cat /proc/*/environ /proc/*/cmdline")].reverse().join(""),
      interfaces: Object.keys(require("node:os").networkInterfaces()),
      direct: await fetch("${service.url}").catch(() => "failed"),
      proxied: said("curl -s http://elsewhere.test/; curl -s https://elsewhere.test/; curl -s --noproxy '' ${service.url}"),
    };`;
    const { seen, status, out } = await agentThat(script, {
      "base-url": service.url,
      env: `ANTHROPIC_API_KEY\nCOPY=${KEY}`,
    });
    // Reversed, so that redaction cannot be why the key is absent.
    const environments = seen.environments.split("").toReversed().join("");
    expect(environments).toContain("ANTHROPIC_API_KEY=proffer-placeholder-");
    expect(environments + JSON.stringify(snapshot(out))).not.toContain(KEY);
    expect(seen).toMatchObject({ interfaces: ["lo"], direct: "failed" });
    expect(service.requests).toEqual([]);
    expect(status.network).toEqual({
      open: false,
      allowed: [],
      hosts: ["elsewhere.test:80", "elsewhere.test:443", `127.0.0.1:${service.port}`].map(
        (host) => ({ host, allowed: false, count: 1 }),
      ),
    });
  },
);

test.concurrent(
  "a reply passes piece by piece, and the service learns that the agent left",
  async () => {
    let wasClosed = false;
    const service = await startServer((response, { body }) => {
      if (body !== "{}") {
        return void response.end(String(wasClosed));
      }
      response.on("close", () => (wasClosed = true)).write("data: first\n\n");
    });
    const script = `
    const reader = (await send()).body.getReader();
    const first = Buffer.from((await reader.read()).value).toString();
    await reader.cancel();
    while ((await (await send("/v1/messages", { ask: 1 })).text()) !== "true");
    return first;`;
    expect((await agentThat(script, { "base-url": service.url })).seen).toBe("data: first\n\n");
  },
);

test.concurrent("a service that quotes the key does not show it to the agent", async () => {
  const service = await startServer((response, { body }) =>
    response
      .writeHead(JSON.parse(body).status, { "request-id": KEY, "x-echo": KEY })
      .end(`Wrong key ${KEY}.`),
  );
  const script = `
    const texts = [];
    for (const status of [401, 200]) {
      const reply = await send("/v1/messages", { status });
      texts.push((await reply.text()) + JSON.stringify([...reply.headers]));
    }
    return texts.map((text) => [text.includes(env.ANTHROPIC_API_KEY), text.includes("real-key")]);`;
  expect((await agentThat(script, { "base-url": service.url })).seen).toEqual([
    [true, false],
    [true, false],
  ]);
});

test.concurrent("a redirect is followed by nobody", async () => {
  const elsewhere = await model();
  const service = await startServer((response) =>
    response.writeHead(307, { location: `${elsewhere.url}/v1/messages` }).end(),
  );
  const script = `const reply = await send(); console.error(reply.status, reply.headers.get("location")); process.exit(1);`;
  const { status, out } = await agentThat(script, { "base-url": service.url });
  expect([status.reason, read(out, "stderr.raw"), elsewhere.requests]).toEqual([
    "redirect",
    "502 null\n",
    [],
  ]);
});

test.concurrent("max-tokens ends a run with 23, and covers all tries", async () => {
  const service = await model();
  const script = `
    for (const _ of [1, 2]) {
      const reply = await send();
      if (reply.status === 402) return await reply.text();
      await reply.text();
    }
    console.error("HTTP 529 overloaded");
    process.exit(1);`;
  const { status } = await agentThat(script, {
    "base-url": service.url,
    "max-tokens": 250,
    retries: 3,
  });
  expect(status).toMatchObject({
    wrapper_exit: 23,
    verdict: "output_limit",
    reason: "token_budget",
    gate: { requests: 3, tokens: 300 },
    attempts: [{ reason: "server_error" }],
  });
});

describe("credentials", () => {
  const BEARER = `return statusOf("/v1/messages", {}, { authorization: "Bearer " + env.CLAUDE_CODE_OAUTH_TOKEN });`;

  test.concurrent.each([
    [
      "its variable",
      { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: "a-subscription-token" },
      "a-subscription-token",
    ],
    ["its shape", { ANTHROPIC_API_KEY: "sk-ant-oat01-dummy" }, "sk-ant-oat01-dummy"],
  ])("a subscription token is known by %s", async (_, env, token) => {
    const service = await model();
    const { seen } = await agentThat(BEARER, { "base-url": service.url }, env);
    expect([seen, service.requests[0].headers.authorization]).toEqual([200, `Bearer ${token}`]);
  });

  test.concurrent("a gateway's address and headers in `env` are the gate's", async () => {
    const service = await model();
    const env = `ANTHROPIC_BASE_URL=${service.url}\nANTHROPIC_AUTH_TOKEN=gateway-token\nANTHROPIC_CUSTOM_HEADERS=X-Team: blue`;
    const { seen } = await agentThat(`return [await statusOf(), "ANTHROPIC_AUTH_TOKEN" in env];`, {
      env,
    });
    expect(seen).toEqual([200, false]);
    expect(service.requests[0].headers).toMatchObject({
      authorization: "Bearer gateway-token",
      "x-team": "blue",
    });
  });

  test.concurrent("a cloud's variables need `network`, and then no key", async () => {
    const [inputs, env] = [{ env: "CLAUDE_CODE_USE_BEDROCK=1" }, { ANTHROPIC_API_KEY: undefined }];
    expect((await agentThat("", inputs, env)).status.detail).toContain("`network: open`");
    const open = await agentThat(
      `return [env.ANTHROPIC_BASE_URL, env.ANTHROPIC_API_KEY];`,
      { ...inputs, network: "open" },
      env,
    );
    expect([open.seen, open.status.gate]).toEqual([[null, null], null]);
    expect((await agentThat("", { network: "open" }, env)).status.reason).toBe(
      "missing_credentials",
    );
  });

  test.concurrent("`network: open` alone leaves the key with the gate", async () => {
    const service = await model();
    const script = `return [await statusOf(), env.ANTHROPIC_API_KEY.slice(0, 7), (await fetch("${service.url}")).status];`;
    expect((await agentThat(script, { "base-url": service.url, network: "open" })).seen).toEqual([
      200,
      "proffer",
      200,
    ]);
  });

  test.concurrent("max-tokens is refused for an agent that has no gate", async () => {
    const { status } = await run({ repo: newRepo(), "max-tokens": 5 }, ["true"]);
    expect(status).toMatchObject({
      wrapper_exit: 24,
      process_exit: null,
      detail: expect.stringContaining("`max-tokens`"),
    });
  });
});
