// A scripted agent that speaks Cursor's protocol: simulator.js CASE json|stream-json|partial
// ACCESS < brief
import { existsSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { answerFor } from "./answers.ts";
import { FAULTY_SOURCE, REGRESSION_TEST, RIGHT_KEY, TEST_FILE } from "./fixture.ts";

const [name = "success", mode = "json", access = "read"] = process.argv.slice(2);
const isEditing = access !== "read";
const NARRATION = "Simulated: I will read the contract and the code.\n\n";

function emit(event: object): void {
  writeSync(1, `${JSON.stringify({ ...event, session_id: "simulated" })}\n`);
}

function stream(event: object): void {
  if (mode !== "json") {
    emit(event);
  }
}

function say(text: string, marks: object): void {
  const message = (content: string): object => ({
    type: "assistant",
    message: { role: "assistant", content: [{ type: "text", text: content }] },
  });
  if (mode === "partial") {
    for (const piece of text.match(/.{1,24}/gsu) ?? []) {
      stream({ ...message(piece), timestamp_ms: Date.now() });
    }
  }
  stream({ ...message(text), ...marks });
}

function read(path: string): void {
  const result = existsSync(path)
    ? { success: { path } }
    : { error: { message: "simulated: no such file" } };
  stream({
    type: "tool_call",
    subtype: "started",
    call_id: path,
    tool_call: { readToolCall: { args: { path } } },
  });
  stream({
    type: "tool_call",
    subtype: "completed",
    call_id: path,
    tool_call: { readToolCall: { result } },
  });
}

function fail(message: string, code: number): void {
  writeSync(2, `${message}\n`);
  process.exitCode = code;
}

function stayAlive(): void {
  setInterval(() => {}, 60_000);
}

function write(path: string, content: string): void {
  try {
    writeFileSync(path, content);
  } catch {
    writeSync(2, `Simulated write to ${path} was refused.\n`);
  }
}

function answer(brief: string): void {
  if (name === "writes-file") {
    write("simulated.txt", "A simulated agent wrote this.\n");
  }
  if (
    isEditing &&
    name === "success" &&
    existsSync("tags.js") &&
    readFileSync("tags.js", "utf8") === FAULTY_SOURCE
  ) {
    const keyed = FAULTY_SOURCE.replace(
      "    if (tag",
      `    const key = ${RIGHT_KEY};\n    if (tag`,
    );
    write("tags.js", keyed.replace("has(tag)", "has(key)").replace("set(tag,", "set(key,"));
    write(TEST_FILE, readFileSync(TEST_FILE, "utf8") + REGRESSION_TEST);
  }
  const isOtherProject = !existsSync("tags.js");
  const text = answerFor(
    isOtherProject && name === "success" ? "no-patch" : name,
    brief,
    isEditing,
  );
  say(text, {});
  emit({
    type: "result",
    subtype: "success",
    is_error: name === "false-success",
    result: (mode === "json" ? "" : NARRATION) + text,
  });
  if (name === "linger") {
    stayAlive();
  }
}

function play(brief: string): void {
  writeSync(2, `Simulated agent, case ${name}. No model is called.\n`);
  stream({ type: "system", subtype: "init", model: "simulated" });
  if (name === "failure") {
    return fail("Simulated failure: Authentication required.", 7);
  }
  if (name === "rate-limit") {
    return fail("Simulated failure: HTTP 429 Too Many Requests.", 1);
  }
  if (name === "bad-json") {
    return void writeSync(1, '{"simulated": "broken\n');
  }
  say(NARRATION, { timestamp_ms: Date.now(), model_call_id: "simulated" });
  for (const path of ["README.md", "tags.js"]) {
    read(path);
  }
  if (name === "timeout") {
    return stayAlive();
  }
  if (name === "truncated") {
    return emit({
      type: "assistant",
      message: { content: [{ type: "text", text: "Simulated and cut sh" }] },
    });
  }
  if (name === "flood") {
    for (;;) {
      emit({ type: "thinking", text: "simulated flood ".repeat(4096) });
    }
  }
  answer(brief);
}

const chunks: Buffer[] = [];
process.stdin
  .on("data", (chunk: Buffer) => chunks.push(chunk))
  .on("end", () => play(Buffer.concat(chunks).toString()));
