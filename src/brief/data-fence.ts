import { sha256 } from "../base/files.ts";

/**
 * Marks text as data. The tag holds the text's own digest, so the text cannot contain its closing
 * tag.
 */
export function asData(label: string, text: string): string {
  const tag = `data-${sha256(text).slice(0, 16)}`;
  return `<${tag} name="${label}">\n${text.replaceAll("\0", "\ufffd").replace(/\n$/, "")}\n</${tag}>`;
}
