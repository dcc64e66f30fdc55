// The message of the commit that holds a run's patch.
import { join } from "node:path";
import { headOf } from "../base/files.ts";
import { clip, listSome, oneLine, withLineFeeds, withoutCodeBlocks } from "../base/text.ts";
import { FILES } from "../evidence/names.ts";
import type { Evidence } from "../evidence/reader.ts";
import { describeAgent } from "./facts.ts";
import { testResultsOf } from "./test-results.ts";

const MAX_READ = 256 * 1024;
const MAX_SUBJECT = 72;
const MAX_BODY = 2000;
/** A short paragraph that only announces the next thing. */
const LEAD_IN = /^(?=.{0,100}$)(?:Here(?: is| are|'s)\b|I(?:'ll| will)\b|Let me\b)/i;
/** A colon after a short label, as in "Root cause:", ends nothing. */
const END_OF_SENTENCE = /(?<=[.!?]|.{20}:) |(?<=。)/;
const WRAP = /(.{1,72})(?: +|$)|(\S+) */g;

/** An answer's prose, one paragraph to an item, without its code blocks, diffs and headings. */
export function paragraphsOf(answer: string): string[] {
  const prose = withoutCodeBlocks(withLineFeeds(answer));
  return prose
    .split(/\n\s*\n/)
    .filter((paragraph) => !/^(?:@@|diff --git |\+\+\+ |--- )/m.test(paragraph))
    .map((paragraph) => oneLine(paragraph.replace(/^#+ .*$|\*\*/gm, ""), MAX_BODY))
    .filter(Boolean);
}

/**
 * GitHub acts on a commit's message: it notifies people, closes issues, credits authors and skips
 * CI.
 */
export function inert(text: string): string {
  return text
    .replace(/@(?=[\w-])/g, "(at)")
    .replace(/#(?=\d)/g, " no. ")
    .replace(/\b(GH)-(?=\d)/gi, "$1 ")
    .replace(/\/(issues|pull)\/(?=\d)/gi, "/$1 ")
    .replace(/\[((?:skip|no) (?:ci|actions)|(?:ci|actions) skip)\]/gi, "($1)")
    .replace(/\b([a-z]+(?:-[a-z]+)*-(?:by|of)|skip-checks|request-checks) ?:/gi, "$1")
    .replace(/ {2,}/g, " ");
}

function wrapped(paragraph: string): string {
  return paragraph.replace(WRAP, "$1$2\n").trimEnd();
}

export function commitMessage({ folder, status, verification }: Evidence): string {
  const { agent, patch, run_id } = status;
  const prose = paragraphsOf(headOf(join(folder, FILES.answer), MAX_READ));
  const paragraphs = prose.filter((paragraph) => !LEAD_IN.test(paragraph)).map(inert);
  const sentence = paragraphs[0]?.split(END_OF_SENTENCE)[0]?.replace(/[.:。]$/, "");
  const subject =
    sentence || inert(oneLine(`Change ${listSome(patch.files.map(({ path }) => path))}`, 200));
  let room = MAX_BODY;
  const body = paragraphs.filter((paragraph) => (room -= paragraph.length) >= 0);
  const isAllInSubject =
    subject.length <= MAX_SUBJECT && (body[0]?.length ?? 0) <= subject.length + 1;
  const trailers = [
    `Agent: ${describeAgent(agent)}`,
    `Proffer-Run: ${run_id}`,
    `Proof: ${verification ? testResultsOf(verification).sentence : "Not tested."}`,
  ];
  const parts = [
    clip(subject.trim(), MAX_SUBJECT),
    ...body.slice(isAllInSubject ? 1 : 0).map(wrapped),
    trailers.map((line) => inert(oneLine(line, 300))).join("\n"),
  ];
  return `${parts.join("\n\n")}\n`;
}
