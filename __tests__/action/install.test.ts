import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, test } from "@jest/globals";
import { action, artifactService } from "../support/action.ts";
import { statusIn } from "../support/artifacts.ts";
import { atEnd, newFolder, newRepo, writeFiles } from "../support/files.ts";
import { result, until } from "../support/programs.ts";

describe("installing Cursor", () => {
  const packed = writeFiles(newFolder(), {
    "dist-package/cursor-agent": `#!/bin/sh\necho '${JSON.stringify(result())}'\n`,
  });
  const archive = execFileSync("tar", ["-cz", "-C", packed, "dist-package"]);
  const digest = createHash("sha256").update(archive).digest("hex");

  async function install(
    inputs: object,
    published: string | undefined,
    RUNNER_TOOL_CACHE = newFolder(),
  ) {
    const asked: string[] = [];
    const mirror = createServer(({ url = "" }, response) => {
      asked.push(url);
      response
        .writeHead(published ? 200 : 404)
        .end(url.endsWith(".sha256") ? `${published}  archive\n` : archive);
    }).listen(0, "127.0.0.1");
    atEnd(() => mirror.close());
    await until(() => mirror.address());
    const service = await artifactService();
    const env = {
      RUNNER_TOOL_CACHE,
      PROFFER_DOWNLOAD_MIRROR: `http://127.0.0.1:${(mirror.address() as any).port}`,
    };
    const { outputs } = await action(
      { model: "auto", prompt: "Look.", "api-key": "dummy-key", ...inputs },
      { service, cwd: newRepo(), env },
    );
    return { status: statusIn(service, outputs["artifact-name"]), asked, cache: RUNNER_TOOL_CACHE };
  }

  test("puts a checked archive into the tool cache, once", async () => {
    const inputs = { "agent-version": "2026.09.01-abc1234" };
    const first = await install(inputs, digest);
    expect(first.status).toMatchObject({
      wrapper_exit: 0,
      agent: { version: "2026.09.01-abc1234" },
    });
    expect(first.asked.at(-1)).toBe(
      `/lab/2026.09.01-abc1234/${process.platform}/${process.arch}/agent-cli-package.tar.gz`,
    );
    expect(await install(inputs, digest, first.cache)).toMatchObject({
      status: { wrapper_exit: 0 },
      asked: [],
    });
  });

  test.each([
    ["an archive that is not the pinned one, whatever is published beside it", digest, "corrupt"],
    ["a failed download", undefined, "failed"],
  ])("is 24 for %s", async (_, published, word) => {
    const { status, cache } = await install({}, published);
    expect(status).toMatchObject({
      wrapper_exit: 24,
      reason: "install_failed",
      detail: expect.stringContaining(word),
    });
    expect(
      readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) =>
        entry.isFile(),
      ),
    ).toEqual([]);
  });
});
