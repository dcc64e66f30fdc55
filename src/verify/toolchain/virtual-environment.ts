import { isUtf8 } from "node:buffer";
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { namesIn, realPath, writeWithFolders } from "../../base/files.ts";
import { sitesIn } from "./python-installations.ts";
import { replaceFolder } from "./relocate.ts";

/** Larger files in `bin` are programs, and not scripts that name their environment. */
const MAX_SCRIPT_BYTES = 64 * 1024;

/**
 * A .pth file that adds a folder of packages, with its own .pth files, behind the one that holds
 * it.
 */
export function writeSiteLink(site: string, name: string, target: string): void {
  writeWithFolders(join(site, name), `import site; site.addsitedir(${JSON.stringify(target)})\n`);
}

function movedScript(content: Buffer, original: string, layer: string): Buffer | string {
  const isText = isUtf8(content) && !content.includes(0);
  return isText ? replaceFolder(content.toString(), original, layer) : content;
}

/**
 * A virtual environment on top of the user's. It has all their packages without a copy of any, and
 * what a setup installs goes into it and never into theirs.
 */
export function layerVirtualEnvironment(original: string, layer: string): void {
  mkdirSync(join(layer, "bin"), { recursive: true });
  copyFileSync(join(original, "pyvenv.cfg"), join(layer, "pyvenv.cfg"));
  writeFileSync(join(layer, ".gitignore"), "*\n");
  for (const name of namesIn(join(original, "bin"))) {
    const [from, to] = [join(original, "bin", name), join(layer, "bin", name)];
    const stats = lstatSync(from);
    if (stats.isFile() && stats.size <= MAX_SCRIPT_BYTES && !name.startsWith("python")) {
      writeFileSync(to, movedScript(readFileSync(from), original, layer), { mode: stats.mode });
    } else {
      symlinkSync(realPath(from), to);
    }
  }
  for (const { path } of sitesIn(original)) {
    writeSiteLink(join(layer, relative(original, path)), "proffer-layer.pth", path);
  }
}
