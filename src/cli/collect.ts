import { collect } from "../commands/collect.ts";
import { isOn, required } from "./arguments.ts";
import { printJson, tell } from "./output.ts";
import type { Verb } from "./verb.ts";

export const verb: Verb = {
  usage: "collect --repo DIR --out DIR [flags] -- COMMAND…",
  about:
    "Runs COMMAND in DIR as it is, with your environment and stdin closed. Prints the status as one JSON line, and exits with the verdict's code.",
  takes: "bare command",
  flags: {
    repo: { value: "DIR", about: "Where the command runs." },
    out: { value: "DIR", about: "A new folder for the evidence, outside the repository." },
    format: { value: "FORMAT", about: "json (the default) or stream-json." },
    seconds: { value: "N", about: "The deadline. Default: 120." },
    "max-output": { value: "SIZE", about: "The cap for each stream. Default: 4MiB." },
    partial: { about: "The command streams Cursor's partial output." },
  },
  async run({ flags, command: argv }, signal) {
    const { format = "json", seconds = "120", "max-output": maxOutput = "4MiB" } = flags;
    const places = { repo: required(flags.repo, "--repo"), out: required(flags.out, "--out") };
    const status = await collect({
      ...places,
      command: argv,
      text: { format, seconds, maxOutput },
      partial: isOn(flags.partial),
      signal,
    });
    if (status.verdict === "launch_error") {
      tell(`proffer: ${status.detail}`);
    }
    printJson(status);
    return status.wrapper_exit;
  },
};
