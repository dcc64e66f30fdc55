import { afterAll, jest } from "@jest/globals";
import { cleanUp } from "./files.ts";
import fc from "fast-check";

jest.setTimeout(120_000);
// Seeded and quick by default. PROFFER_FUZZ=50000 turns every property into a long search with a
// new seed.
const fuzz = Number(process.env.PROFFER_FUZZ);
fc.configureGlobal(fuzz ? { numRuns: fuzz } : { seed: 20270102, numRuns: 300 });
if (fuzz) {
  jest.setTimeout(3_600_000);
}
afterAll(cleanUp);
