import { bundledFile } from "../base/files.ts";
import { resultDialect } from "../collector/result-dialect.ts";
import type { Adapter } from "./adapter.ts";

/** A scripted child process that needs no key and calls no model. */
export const simulator: Adapter = {
  title: "Simulator",
  dialect: resultDialect,
  mayLinger: true,
  invoke: ({ agent, permissions, brief }) => ({
    argv: [
      process.execPath,
      bundledFile("simulator.js"),
      agent.simulatorCase,
      agent.partial ? "partial" : agent.format,
      permissions.access,
    ],
    stdin: brief,
  }),
};
