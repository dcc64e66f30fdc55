import { host } from "../base/host.ts";
import { printable } from "../base/text.ts";

const COLOURS = { good: 32, bad: 31, neutral: 36, strong: 1, faint: 2, warning: 33 } as const;

export type Colour = keyof typeof COLOURS;
export type Paint = (colour: Colour, text: string) => string;

export function painter(stream: { isTTY?: boolean }): Paint {
  return stream.isTTY && host.wantsColour
    ? (colour, text) => `\x1b[${COLOURS[colour]}m${text}\x1b[0m`
    : (_, text) => text;
}

/**
 * For text from a run. It cannot steer a terminal, and a runner that reads the output finds no
 * command in it.
 */
export function escapeForLog(text: string): string {
  return printable(text)
    .replaceAll("##[", "##\u200b[")
    .replace(/^([^\S\n]*)::/gm, "$1:\u200b:");
}
