// Decides whether a request only asks a model for an answer. Pure.
import { messageOf } from "../../base/errors.ts";
import { isObject, parseJsonOrUndefined } from "../../base/json.ts";
import { membersWritten } from "../../collector/strict-json.ts";
import { Fields, plainName, type ModelApi } from "./model-api.ts";

/** These models browse without being given a tool. */
const SEARCHING_MODEL = /search|:online$/i;

export type CheckedRequest =
  | { problem: string }
  | {
      /**
       * Written anew, so that a repeated field cannot show the service what the check did not see.
       */
      payload: string;
      offersTools: boolean;
    };

function* objectsWithin(value: unknown, api: ModelApi): Generator<Fields> {
  const waiting = [value];
  while (waiting.length > 0) {
    const next = waiting.pop();
    if (Array.isArray(next)) {
      for (const item of next) {
        waiting.push(item);
      }
    } else if (isObject(next)) {
      const fields = new Fields(next);
      yield fields;
      for (const [name, child] of Object.entries(next)) {
        if (typeof child === "object" && !api.isFreeForm(plainName(name), fields)) {
          waiting.push(child);
        }
      }
    }
  }
}

/** `chosenModel` is the one that the user named, which may do as it likes. */
export function checkRequest(
  api: ModelApi,
  path: string,
  text: string,
  chosenModel?: string,
): CheckedRequest {
  try {
    membersWritten(text);
  } catch (error) {
    return { problem: `a body that ${messageOf(error)}` };
  }
  const body = parseJsonOrUndefined(text);
  if (!isObject(body)) {
    return { problem: "a body that is not a JSON object" };
  }

  const top = new Fields(body);
  const model = api.paths.exec(path)?.groups?.model ?? top.text("model") ?? "";
  if (model !== chosenModel && SEARCHING_MODEL.test(model)) {
    return { problem: `the searching model ${model}` };
  }
  let problem = api.problemAtTop(top);
  let offersTools = false;
  for (const object of objectsWithin(body, api)) {
    problem ??= api.problemIn(object);
    offersTools ||= object.all("tools").length > 0;
  }
  return problem ? { problem } : { payload: JSON.stringify(body), offersTools };
}
