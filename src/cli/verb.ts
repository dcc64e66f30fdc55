import type { Arguments } from "./arguments.ts";

export interface Flag {
  about: string;
  /** What the value is called in the help. Without it, the flag takes none. */
  value?: string;
  /** Given several times, its values become the lines of one text. */
  repeatable?: boolean;
}

/** One verb of the command line. */
export interface Verb {
  usage: string;
  about: string;
  flags: Record<string, Flag>;
  /**
   * How many words it takes at most; or a command, after `--` or, if bare, also from the first word
   * on.
   */
  takes?: number | "command" | "bare command";
  /** Returns the exit code. */
  run(args: Arguments, signal: AbortSignal): Promise<number> | number;
}

export function helpFor({ usage, about, flags }: Verb): string {
  const rows = Object.entries(flags).map(([name, flag]) => ({
    head: flag.value ? `--${name} ${flag.value}` : `--${name}`,
    text: flag.about,
  }));
  const width = Math.max(...rows.map(({ head }) => head.length));
  const lines = rows.map(({ head, text }) => `  ${head.padEnd(width)}  ${text}`);
  return `Usage: proffer ${usage}\n\n${about}\n\n${lines.join("\n")}\n`;
}
