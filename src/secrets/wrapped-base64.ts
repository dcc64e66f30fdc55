/** A text to search, and where each of its positions lies in the original. */
export interface TextReading {
  plain: string;
  originOf: (at: number) => number;
}

// A line break, plain or as a JSON escape, or the start of one where a chunk ends.
const BREAK = String.raw`(?:\r?\n|(?:\\r)?\\n|(?:\r|\\|\\r\\?)$)`;
// Encoders wrap at 60, 64 or 76 columns. Text that was held back may begin in the middle of such a
// line.
const WRAP = new RegExp(`${BREAK}(?<=(?:^[A-Za-z0-9+/]{1,59}|[A-Za-z0-9+/]{60})${BREAK})`, "g");

/**
 * The text without the line breaks that `base64` and its like put into their output, if it has any.
 */
export function unwrapped(text: string): TextReading[] {
  const wraps: { at: number; removed: number }[] = [];
  let removed = 0;
  const plain = text.replace(WRAP, (wrap: string, offset: number) => {
    const at = offset - removed;
    removed += wrap.length;
    wraps.push({ at, removed });
    return "";
  });
  const originOf = (at: number): number => {
    let [low, high] = [0, wraps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (wraps[middle]!.at <= at) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return at + (wraps[low - 1]?.removed ?? 0);
  };
  return wraps.length > 0 ? [{ plain, originOf }] : [];
}
