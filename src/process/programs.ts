import { constants } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { isFolder, mayAccess } from "../base/files.ts";
import { host, hostVariables, type Environment } from "../base/host.ts";

export const PROXY_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"].flatMap(
  (name) => [name, name.toLowerCase()],
);
export const CERTIFICATE_VARIABLES = [
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
  "GIT_SSL_CAINFO",
];
// The runner ends leftover processes by RUNNER_TRACKING_ID. It grants nothing.
const HARMLESS = ["LANG", "LC_ALL", "LC_CTYPE", "TZ", "CI", "RUNNER_TRACKING_ID", "SystemRoot"];

/** The absolute folders of PATH. A relative one would find programs in the untrusted checkout. */
export function pathFolders(): string[] {
  const listed = (host.path ?? "/usr/local/bin:/usr/bin:/bin").split(delimiter).filter(isAbsolute);
  return [...new Set([...listed, dirname(process.execPath)])];
}

export function findProgram(name: string): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return pathFolders()
    .map((folder) => join(folder, file))
    .find((path) => mayAccess(path, constants.X_OK) && !isFolder(path));
}

/** All that a child inherits: where programs are, the locale, and how to reach the network. */
export function allowedEnvironment(): Environment {
  const names = [...HARMLESS, ...PROXY_VARIABLES, ...CERTIFICATE_VARIABLES];
  return { ...hostVariables((name) => names.includes(name)), PATH: pathFolders().join(delimiter) };
}
