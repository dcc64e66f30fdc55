// The least that Node can do for a run: `floor.cjs OUT REPO|- COMMAND…`. It has no deadline, no
// progress, no report and no care for failure.
const { execFileSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const { mkdirSync, openSync, readFileSync, writeFileSync } = require("node:fs");

const [out, repo, ...command] = process.argv.slice(2);
const cwd = `${out}/checkout`;
mkdirSync(cwd, { recursive: true });

// With a repository: check the commit out, and confine the command.
if (repo !== "-") {
  const place = [`--git-dir=${repo}/.git`, `--work-tree=${cwd}`, "-c", "checkout.workers=0"];
  execFileSync("git", [...place, "read-tree", "--reset", "-u", "HEAD"], {
    env: { ...process.env, GIT_INDEX_FILE: `${out}/index` },
  });
  command.unshift("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "--");
}

const streams = ["stdout.raw", "stderr.raw"].map((name) => openSync(`${out}/${name}`, "w"));
execFileSync(command[0], command.slice(1), { cwd, stdio: ["ignore", ...streams] });
const output = readFileSync(`${out}/stdout.raw`);

function keysIn(value) {
  let keys = 0;
  if (typeof value === "object") {
    for (const key in value) {
      keys += Number(!Array.isArray(value)) + keysIn(value[key]);
    }
  }
  return keys;
}

// Parse every record. Fewer keys than were written would mean that one is repeated.
let last;
let keysKept = 0;
for (let start = 0, end; (end = output.indexOf(10, start)) !== -1; start = end + 1) {
  last = JSON.parse(output.toString("utf8", start, end));
  keysKept += keysIn(last);
}
const bytes = output.toString("latin1");
let keysWritten = 0;
for (let at = 0; (at = bytes.indexOf('":', at) + 1);) {
  keysWritten++;
}

const holdsToken = /(?:gh[psour]_|github_pat_|npm_|sk-|AIza|AKIA|xox[bpa]-)[\w-]{16}/.test(bytes);
const sha256 = createHash("sha256").update(output).digest("hex");
writeFileSync(`${out}/answer.txt`, last.result);
writeFileSync(`${out}/status.json`, JSON.stringify({ sha256, holdsToken, keysKept, keysWritten }));
