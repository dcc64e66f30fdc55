// What the gate has to know about one vendor's API.
import { countIn, objectIn, type JsonObject } from "../../base/json.ts";

/** A model's reply, as far as it has arrived. */
export interface Reply {
  text: string;
  callsTool: boolean;
  /** `broken` until the API says how it ended. */
  ending: "complete" | "token_limit" | "refused" | "broken";
  /** Running totals, by the API's own kinds of token. */
  tokens: Record<string, number>;
}

export interface ModelApi {
  /** The model requests, matched whole on the raw text. A group `model` names the model. */
  paths: RegExp;
  /** The part of those paths that the service's own address already ends with. */
  prefix: string;
  /** The agent's own headers that the service needs. */
  headers: RegExp;
  /** Whether a field holds data that the service gives no meaning to, such as a tool's schema. */
  isFreeForm(name: string, parent: Fields): boolean;
  /** What a request asks of the service beyond an answer, by its top level. */
  problemAtTop(body: Fields): string | undefined;
  /** The same for one object anywhere in it. */
  problemIn(object: Fields): string | undefined;
  /** Takes note of one streamed event, or of a whole reply. */
  read(event: JsonObject, reply: Reply): void;
}

/**
 * An object's fields in any spelling. Google takes `file_data` for `fileData`, and some gateways
 * ignore letter case, so names are asked for in lower case and without underscores.
 */
export class Fields {
  private readonly values = new Map<string, unknown[]>();

  constructor(object: JsonObject) {
    for (const [name, value] of Object.entries(object)) {
      const plain = plainName(name);
      const values = this.values.get(plain) ?? [];
      values.push(value);
      this.values.set(plain, values);
    }
  }

  get names(): string[] {
    return [...this.values.keys()];
  }

  /** The field's values that are set, with a list as its items. */
  all(name: string): unknown[] {
    const values = this.values.get(name);
    return values ? values.flat().filter((value) => value !== null && value !== false) : [];
  }

  /** The same as objects. Any other value is an object with no fields. */
  objects(name: string): Fields[] {
    return this.all(name).map((value) => new Fields(objectIn(value)));
  }

  /** The field's one text. Where it holds anything else, that in JSON, which matches no word. */
  text(name: string): string | undefined {
    const values = this.values.get(name) ?? [];
    if (values.length > 1) {
      return JSON.stringify(values);
    }
    const first = values[0];
    if (first === undefined || first === null) {
      return undefined;
    }
    return typeof first === "string" ? first : JSON.stringify(first);
  }

  /** The first of `names`, given in the API's own spelling, that is set. */
  firstSet(names: readonly string[]): string | undefined {
    return names.find((name) => this.all(plainName(name)).length > 0);
  }
}

export function plainName(name: string): string {
  if (/^[a-z]*$/.test(name)) {
    return name;
  }
  // Upper case first, because some parsers take ſ for s and the kelvin sign for k.
  return name.toUpperCase().toLowerCase().replaceAll("_", "");
}

export function countTokens(reply: Reply, usage: unknown, kinds: readonly string[]): void {
  for (const kind of kinds) {
    const count = countIn(objectIn(usage)[kind]);
    if (count !== null) {
      reply.tokens[kind] = Math.max(count, reply.tokens[kind] ?? 0);
    }
  }
}

export function serverTool(name: string | undefined): string {
  return `the server-side tool ${name ?? "with no type"}`;
}

export function byReference(field: string): string {
  return `content by reference (${field})`;
}
