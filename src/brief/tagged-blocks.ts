import { withLineFeeds } from "../base/text.ts";

export interface TaggedBlock {
  /** To the end of the answer, if the block is never closed. */
  content: string;
  isClosed: boolean;
  /** The content, and all that follows it. */
  toEnd: string;
  /** The answer without the block. */
  rest: string;
}

/** The last code block with this language tag. */
export function lastTaggedBlock(answer: string, tag: string): TaggedBlock | undefined {
  const text = withLineFeeds(answer);
  const opening = [
    ...text.matchAll(
      new RegExp(`^[ \\t]{0,8}(\`{3,}|~{3,})[ \\t]*(?:json[ \\t]+)?${tag}[ \\t]*\\n`, "gim"),
    ),
  ].at(-1);
  if (!opening) {
    return undefined;
  }
  const start = opening.index + opening[0].length;
  const closing = new RegExp(`^[ \\t]{0,8}${opening[1]![0]}{3,}[ \\t]*$`, "m").exec(
    text.slice(start),
  );
  if (!closing) {
    return { content: text.slice(start), toEnd: text.slice(start), isClosed: false, rest: text };
  }
  const end = start + closing.index;
  return {
    content: text.slice(start, end),
    toEnd: text.slice(start),
    isClosed: true,
    rest: text.slice(0, opening.index) + text.slice(end + closing[0].length),
  };
}
