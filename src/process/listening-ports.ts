import { textOrEmpty } from "../base/files.ts";

const LISTENING = /^\s*\d+: [0-9A-F]+:([0-9A-F]{4}) \S+ 0A /gm;

/** The TCP ports on which something listens on this Linux machine. */
export function listeningPorts(): Set<number> {
  const tables = textOrEmpty("/proc/net/tcp") + textOrEmpty("/proc/net/tcp6");
  return new Set([...tables.matchAll(LISTENING)].map(([, port = ""]) => parseInt(port, 16)));
}
