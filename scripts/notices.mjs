import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that some of `moduleIds` belong to. */
export function renderNotices(moduleIds) {
  const folders = new Set(
    [...moduleIds].flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, version, license, author } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const files = readdirSync(folder)
      .filter((file) => /^(?:licen[sc]e|copying|notice)/i.test(file))
      .sort();
    const texts = files.map((file) =>
      readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim(),
    );
    const fallback = `The package ships no licence file. Its author: ${author?.name ?? author ?? "not stated"}.`;
    return `${name} ${version} (${license?.type ?? license ?? "no licence stated"})\n\n${texts.join("\n\n") || fallback}\n`;
  });
  return ["This folder bundles the following packages.\n", ...[...new Set(notices)].sort()].join(
    `\n${"-".repeat(80)}\n\n`,
  );
}
