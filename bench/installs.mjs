// Projects whose setup downloads from a loopback server, each with a fix that brings its own test.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { git, kept, lines, repositoryOf, resultLine, write } from "./inputs.mjs";

const DOWNLOAD_MILLISECONDS = 5000;
const PACKAGES = 200;
const FILES_IN_A_PACKAGE = 30;

const testOf = (input, expected) =>
  `require("node:test")("${input}", () => require("node:assert").equal(require("./sign.js")(${input}), ${expected}));\n`;

/** Returns the repository, and the output of an agent that proposes the fix. */
function project(files) {
  const repo = repositoryOf({
    ...files,
    "sign.js": "module.exports = () => 1;\n",
    "sign.test.js": testOf(2, 1),
  });
  write(join(repo, "sign.js"), "module.exports = Math.sign;\n");
  write(join(repo, "sign.test.js"), testOf(2, 1) + testOf(-2, -1));
  const output = write(kept(), resultLine(`\`\`\`diff\n${git(repo, "diff")}\`\`\``));
  git(repo, "checkout", "-q", ".");
  return { repo, output };
}

async function serve(closers, answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  closers.push(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A setup that Proffer does not know, and that keeps its one slow download in a cache. */
export async function downloadingProject(closers) {
  const url = await serve(closers, (_, response) =>
    setTimeout(() => response.end("data"), DOWNLOAD_MILLISECONDS),
  );
  const setup = `test -e ~/.cache/data || curl -fsS --create-dirs -o ~/.cache/data ${url}\n`;
  return { ...project({ "install.sh": setup }), setup: "sh install.sh" };
}

function tarballOf(name) {
  const folder = kept();
  write(join(folder, "package/package.json"), JSON.stringify({ name, version: "1.0.0" }));
  for (let at = 0; at < FILES_IN_A_PACKAGE; at++) {
    write(join(folder, `package/lib/file-${at}.js`), lines(100).join("\n"));
  }
  execFileSync("tar", ["-czf", "package.tgz", "package"], { cwd: folder });
  return readFileSync(join(folder, "package.tgz"));
}

export async function npmProject(closers) {
  const names = Array.from({ length: PACKAGES }, (_, at) => `package-${at}`);
  const tarballs = new Map(names.map((name) => [`/${name}.tgz`, tarballOf(name)]));
  const url = await serve(closers, (request, response) => response.end(tarballs.get(request.url)));

  const manifest = { dependencies: Object.fromEntries(names.map((name) => [name, "1.0.0"])) };
  const packages = { "": manifest };
  for (const name of names) {
    const digest = createHash("sha512")
      .update(tarballs.get(`/${name}.tgz`))
      .digest("base64");
    packages[`node_modules/${name}`] = {
      version: "1.0.0",
      resolved: `${url}/${name}.tgz`,
      integrity: `sha512-${digest}`,
    };
  }
  const files = {
    "package.json": JSON.stringify(manifest),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages }),
  };
  return { ...project(files), setup: "npm ci --no-audit --no-update-notifier" };
}
