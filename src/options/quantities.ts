const UNITS: Record<string, number> = {
  "": 1,
  b: 1,
  kb: 1e3,
  mb: 1e6,
  gb: 1e9,
  kib: 2 ** 10,
  mib: 2 ** 20,
  gib: 2 ** 30,
};

export const SECONDS_EXPECTED = "a finite number of seconds above 0, such as 900";
export const SIZE_EXPECTED = "a size of at least one byte, such as 64MiB";
export const FORMATS = ["json", "stream-json"] as const;

export function parseSeconds(text: string): number | undefined {
  const seconds = /^\+?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : 0;
  return seconds > 0 && Number.isFinite(seconds) ? seconds : undefined;
}

export function parseSize(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) *([kmg]i?b|b)?$/.exec(text.trim().toLowerCase()) ?? [];
  const bytes = Math.floor(Number(amount) * UNITS[unit]!);
  return bytes >= 1 && Number.isSafeInteger(bytes) ? bytes : undefined;
}
