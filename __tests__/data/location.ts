import { join } from "node:path";

export function dataPath(...parts: string[]) {
  const folder = process.env.PROFFER_TEST_DATA;
  if (!folder) {
    throw new Error("Set PROFFER_TEST_DATA to the folder with the recorded data.");
  }
  return join(folder, ...parts);
}
