import { Judge } from "../../src/collector/judge.ts";
import { resultDialect } from "../../src/collector/result-dialect.ts";
import { Transcript } from "../../src/collector/transcript.ts";

export function cutAt(bytes: Buffer, cuts: readonly number[]) {
  const edges = [
    0,
    ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b),
    bytes.length,
  ];
  return edges.slice(1).map((end, at) => bytes.subarray(edges[at], end));
}

export function judge(
  output: string | Buffer,
  { format = "stream-json", partial = false, cuts = [] as number[], dialect = resultDialect } = {},
): any {
  let preview = "";
  const transcript = new Transcript(
    undefined,
    ({ kind, text }) => (preview += kind === "text" ? text : ""),
  );
  const judged = new Judge(dialect, { format: format as "json", partial }, transcript);
  for (const chunk of cutAt(Buffer.from(output), cuts)) {
    judged.framer.write(chunk);
  }
  return {
    ...judged.end(),
    preview,
    calls: transcript.toolCalls,
    warnings: [...transcript.warnings],
  };
}

export function assistant(text: string, marks = {}) {
  return {
    type: "assistant",
    message: { role: "assistant", content: [{ type: "text", text }] },
    ...marks,
  };
}
