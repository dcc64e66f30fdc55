import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { isInside } from "../../src/base/files.ts";
import { mountsFor } from "../../src/sandbox/mounts.ts";
import { newFolder, writeFiles } from "../support/files.ts";

const root = writeFiles(newFolder(), {
  "home/.ssh/id": "",
  "home/tools/bin/agent": "",
  "home/tools/lib/agent.js": "",
  "home/tools/share/token": "",
  "home/loose-agent": "",
  "home/work/.env": "",
  "home/work/script.sh": "",
  "checkout/.git/config": "",
  "checkout/file": "",
});
const inRoot = (paths: string[] = []) => paths.map((path) => join(root, path));

/** The access that the innermost mount around a path gives. */
function accessTo(path: string, shown: Record<string, string[]>) {
  const mounts = mountsFor({
    programs: inRoot(shown.programs),
    readable: inRoot(shown.readable),
    writable: inRoot(shown.writable),
    hidden: { work: inRoot(["home/work"]), private: inRoot(["home"]) },
  });
  return mounts.findLast((mount) => isInside(join(root, path), mount.path))?.access ?? "hidden";
}

test.each<[string, string, Record<string, string[]>]>([
  ["home/.ssh/id", "hidden", {}],
  ["checkout/file", "hidden", {}],
  ["checkout/file", "read", { readable: ["checkout"] }],
  ["checkout/file", "write", { readable: ["checkout"], writable: ["checkout"] }],
  ["checkout/.git/config", "read", { readable: ["checkout/.git"], writable: ["checkout"] }],
  ["home/tools/lib/agent.js", "read", { programs: ["home/tools/bin/agent"] }],
  ["home/tools/share/token", "hidden", { programs: ["home/tools/bin/agent"] }],
  ["home/loose-agent", "read", { programs: ["home/loose-agent"] }],
  ["home/.ssh/id", "hidden", { programs: ["home/loose-agent"] }],
  ["home/work/script.sh", "read", { readable: ["home/work/script.sh"] }],
  ["home/work/.env", "hidden", { readable: ["home/work/script.sh"] }],
  ["home/.ssh/id", "hidden", { readable: ["."] }],
])("%s is %s with %j", (path, access, shown) => {
  expect(accessTo(path, shown)).toBe(access);
});
