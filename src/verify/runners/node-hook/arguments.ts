// The arguments of this process, before the runner reads them.

/** The values of a flag, given as `--flag value` or `--flag=value`. */
export function valuesOf(flag: string): string[] {
  return process.argv.flatMap((word, at) => {
    if (word.startsWith(`${flag}=`)) {
      return word.slice(flag.length + 1);
    }
    return word === flag ? (process.argv[at + 1] ?? []) : [];
  });
}

export function addArguments(words: readonly string[]): void {
  const end = process.argv.indexOf("--");
  process.argv.splice(end === -1 ? process.argv.length : end, 0, ...words);
}
