// vitest loads a reporter from a file. The preloaded hook has already made this one.
export default function Reporter() {
  return globalThis[Symbol.for("proffer.vitest-reporter")];
}
