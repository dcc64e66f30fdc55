// Inputs are generated from a seed that changes with every run, so nothing can be tuned to them.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PATH } from "./measure.mjs";

export const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e9));
export const ROOT = mkdtempSync(join(tmpdir(), "proffer-bench-"));
let state = SEED + 1;
let made = 0;

function random(below) {
  state = (state * 48271) % 2147483647;
  return state % below;
}

const WORDS =
  'const return value index the of request parse "name" await items.length => { } if error café path\\to 0 42 task-key'.split(
    " ",
  );
const sentence = (words) =>
  Array.from({ length: words }, () => WORDS[random(WORDS.length)]).join(" ");
export const lines = (count) =>
  Array.from({ length: count }, (_, at) => `${sentence(3 + random(8))} // ${at}`);

/** A path that lasts until the next round. */
export function fresh() {
  mkdirSync(join(ROOT, "round"), { recursive: true });
  return join(ROOT, "round", String(made++));
}

export function endRound() {
  rmSync(join(ROOT, "round"), { recursive: true, force: true });
}

export function kept() {
  return join(ROOT, String(made++));
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function git(cwd, ...args) {
  const settings = [
    "user.name=Bench",
    "user.email=bench@example.invalid",
    "core.compression=1",
    "gc.auto=0",
    "core.bigFileThreshold=1m",
  ];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd,
    env: { PATH },
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
}

export function commit(repo) {
  git(repo, "add", "-A");
  git(repo, "commit", "-qm", "change");
}

export function repositoryOf(files) {
  const repo = kept();
  git(ROOT, "init", "-q", "-b", "main", repo);
  for (const [name, content] of Object.entries(files)) {
    write(join(repo, name), content);
  }
  commit(repo);
  return repo;
}

/**
 * A repository with `files` source files, a past of `historyMb`, and a branch `change` that edits
 * `changed` of them.
 */
export function repository({ files, historyMb = 0, changed = 0 }) {
  const repo = kept();
  git(ROOT, "init", "-q", "-b", "main", repo);
  for (let left = historyMb; left > 0; left -= 30) {
    write(join(repo, "asset.bin"), randomBytes(Math.min(left, 30) * 1e6));
    commit(repo);
  }
  rmSync(join(repo, "asset.bin"), { force: true });
  const sources = Array.from({ length: files }, (_, at) => [
    join(repo, `src/part-${at % 50}/file-${at}.ts`),
    lines(20 + random(120)),
  ]);
  for (const [path, content] of sources) {
    write(path, `${content.join("\n")}\n`);
  }
  commit(repo);
  if (changed > 0) {
    git(repo, "checkout", "-qb", "change");
    for (const [path, content] of sources.slice(0, changed)) {
      write(path, `${content.with(10, sentence(6)).join("\n")}\n`);
    }
    commit(repo);
    git(repo, "checkout", "-q", "main");
  }
  git(repo, "repack", "-adq", "--window=0");
  return repo;
}

export function resultLine(answer) {
  return `${JSON.stringify({ type: "result", subtype: "success", is_error: false, result: answer })}\n`;
}

/**
 * A reply with prose of about `proseBytes`, and the repository's change as a diff with wrong line
 * numbers.
 */
export function reply(repo, proseBytes = 2000) {
  const diff = git(repo, "diff", "main", "change").replace(/^@@ -\d+/gm, "@@ -1");
  return `${lines(Math.ceil(proseBytes / 45))
    .map((line) => `- ${line}`)
    .join("\n")}\n\n\`\`\`diff\n${diff}\`\`\`\n`;
}

/**
 * Just under `mib` of events in the mix of a partial stream: text and thought in small pieces, and
 * file reads.
 */
export function eventStream(mib) {
  const session_id = randomBytes(18).toString("hex");
  const event = (fields) =>
    `${JSON.stringify({ ...fields, session_id, timestamp_ms: 1.7e12 + random(1e6) })}\n`;
  const call = (subtype, more) =>
    event({
      type: "tool_call",
      subtype,
      call_id: "1",
      tool_call: { readToolCall: { args: { path: "src/a.ts" }, ...more } },
    });
  const next = () => {
    const kind = random(100);
    if (kind === 0) {
      return (
        call("started") +
        call("completed", { result: { success: { content: lines(20 + random(100)).join("\n") } } })
      );
    }
    if (kind < 30) {
      return event({ type: "thinking", subtype: "delta", text: sentence(4) });
    }
    return event({
      type: "assistant",
      message: { role: "assistant", content: [{ type: "text", text: ` ${sentence(2)}` }] },
    });
  };
  const path = write(kept(), "");
  let block = "";
  for (let size = 0; size < Math.min(mib, 4) * 2 ** 20 - 20_000;) {
    const line = next();
    size += Buffer.byteLength(line);
    block += line;
  }
  for (let size = 0; size < mib; size += 4) {
    appendFileSync(path, block);
  }
  appendFileSync(path, resultLine(sentence(100)));
  return path;
}

/**
 * A team's folder with `count` files. Every second task has its report, and every tenth depends on
 * the one before.
 */
export function teamFolder(count, dir = kept(), to = "DEV01") {
  const idOf = (at) =>
    `202605${String(1 + (at % 28)).padStart(2, "0")}-${String(at).padStart(3, "0")}`;
  for (let at = 1, files = 0; files < count; at++, files++) {
    const needs = at % 10 === 0 ? `depends_on: TASK-${idOf(at - 1)}\n` : "";
    write(
      join(dir, `tasks/TASK-${idOf(at)}-PM01-to-${to}.md`),
      `---\ntype: task\npriority: P${random(3)}\n${needs}---\n# ${sentence(5)}\n\n${lines(60).join("\n")}\n`,
    );
    if (at % 2 === 0) {
      continue;
    }
    write(
      join(dir, `reports/TASK-${idOf(at)}-${to}-to-PM01.md`),
      `---\nstatus: accepted, done\n---\n${lines(60).join("\n")}\n`,
    );
    files++;
  }
  return dir;
}
