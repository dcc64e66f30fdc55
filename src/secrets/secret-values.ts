// Tells the secrets among variables, by their names and by their values. Pure but for `existsSync`.
import { existsSync } from "node:fs";
import type { Environment } from "../base/host.ts";
import { isObject, parseJsonOrUndefined } from "../base/json.ts";

export interface Secret {
  value: string;
  /** Where it came from, for a message. */
  name: string;
  /** A key or token of Proffer's own, which stays secret even if the repository holds it. */
  isOwn?: boolean;
}

/** No service issues a shorter secret, and replacing one would shred ordinary words. */
export const MIN_SECRET_LENGTH = 6;

/** Names that end by saying that they hold a secret, such as `API_KEYS`, `SSHPASS` or `TOKEN2`. */
const HOLDS_SECRET =
  /(?:(?:token|secret|pass(?:w(?:or)?d|phrase)|credential|(?:api|private|access|secret|signing|encryption|master|deploy|license|account|auth|ssh|app|session)[_-]?key)s?|[_-](?:pat|pwd|pass|pw)|(?:ssh|db|pg)pass|^(?:pat|pass)|authorization)(?:[_-]?\d*|[_-](?:prod|production|staging|dev|test|base))$/i;
/** Names that only have to do with secrets, such as `AUTH_PROVIDER` or `OPENAI_KEY2`. */
const NEAR_SECRET =
  /token|secret|pass|pwd|cred(?!it)|seed|key|auth(?!or)|webhook|cookie|salt|dsn|(?:^|[_-])sig(?:nature)?$/i;
/** Names that say what else the value is. */
const HOLDS_OTHER =
  /[_-](?:file|path|dir|sock|name|store|helper|type|mode|provider|backend|env|region|version|sha|ref|tag|fingerprint)$|max.*tokens$|(?:cache|public|publishable|comment|config|partition|sort|idempotency)[_-]?key|pull[_-]?secret/i;
const SETTING_NAME =
  /(?:^|[_-])(?:region|model|host|module|project|user|bucket|profile|branch|level|format|options|flags|opts|args|tz|lang|email|agent|title|label|url|endpoint|database|db|target|platform|arch|charset|encoding|alg|algo|algorithm|log|schema|suite|locale)(?:$|[_-])/i;

/** Such as `postgres` or `Production`. */
const PLAIN_WORD = /^(?:[A-Za-z][a-z]{0,13}|[A-Z]{1,14})$/;
const NUMBER_OR_VERSION = /^[+-]?v?\d+(?:[.:]\d+)*[a-z]{0,3}$/i;
/** The commonest form of a password that a person thinks up. */
const WORD_WITH_YEAR = /^[A-Z][a-z]{3,}\W?_?\d{3,}\W?$/;
const DATE = /^\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?$/;
const MAX_SHORT_SETTING = 16;
/** As in `root:PASSWORD@tcp(db)/app` and `jdbc:oracle:thin:scott/PASSWORD@//db`. */
const LOGIN_WITHOUT_SCHEME = /^(?:[\w.-]+:|jdbc:[\w:]+\/)(?!\/)([^\s:@]+)@(?:\w+\(|\/)/;
/** In a connection string, only a semicolon ends a value. */
const CONNECTION_PASSWORD = /(?:^|;)\s*(?:password|pwd)\s*=([^;"'{]+)/gi;
const URL_IN_TEXT = /\b[a-z][\w+.-]{0,30}:\/\/[^\s"'<>]+/gi;
const ASSIGNMENT =
  /(?:^|[\s;&,?{])(?:-{0,2}|["'])([\w.-]{1,64})(?:\s*=|["']:)\s*(?:"([^"]*)"|'([^']*)'|\{([^}]*)\}|([^\s;&]+))/g;

/** Whether a run of letters and digits is a word, a few joined words or a number. */
function isReadable(run: string): boolean {
  const parts = run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const isWord = (part: string): boolean =>
    part.length <= 15 && !/([a-z])\1{3}|[^aeiouy\d]{6}/i.test(part);
  return (
    parts.every(isWord) && (parts.length <= 2 || run.length < 8 || run.length / parts.length >= 3.5)
  );
}

/** Whether a text has a part that nobody would think up or read. */
export function looksRandom(text: string): boolean {
  return (text.match(/[A-Za-z0-9]{8,}/g) ?? []).some((run) => !isReadable(run));
}

function namesSecret(name: string): boolean {
  return HOLDS_SECRET.test(name) && !HOLDS_OTHER.test(name);
}

function isNearSecret(name: string): boolean {
  return NEAR_SECRET.test(name) && !HOLDS_OTHER.test(name);
}

/** Whether a value could be a secret at all, even under the name of one. */
function couldBeSecret(value: string): boolean {
  const isShortNumber = NUMBER_OR_VERSION.test(value) && value.length < 8;
  const isPath =
    /^(?:~|\.\.?)\/[\w./-]+$/.test(value) ||
    (value.startsWith("/") && value.length < 4096 && existsSync(value));
  const isWord = PLAIN_WORD.test(value) && !looksRandom(value);
  return value.length >= MIN_SECRET_LENGTH && !isWord && !isShortNumber && !isPath;
}

/** Such as `us-east-1`, `--max-old-space-size=4096`, `mysite.settings` or a sentence. */
function isPlainSetting(name: string, value: string): boolean {
  if (DATE.test(value) || (NUMBER_OR_VERSION.test(value) && value.length <= MAX_SHORT_SETTING)) {
    return true;
  }
  if (WORD_WITH_YEAR.test(value)) {
    return false;
  }
  const hasOnlyWords = /^[\w\s.,:/@=+~*-]+$/.test(value) && !looksRandom(value);
  const hasKnownForm = /^[-./~]|^[\w-]+(?:[./][\w-]+)+(?::\d+)?$/.test(value);
  const isShort = value.length <= MAX_SHORT_SETTING && !/[a-z]{3}\d|\d[a-z]{3}/i.test(value);
  return (
    hasOnlyWords && (hasKnownForm || isShort || SETTING_NAME.test(name) || HOLDS_OTHER.test(name))
  );
}

function isSecretField(name: string, value: string, isPassed: boolean): boolean {
  if (!couldBeSecret(value)) {
    return false;
  }
  const mayBeRandom = isPassed ? !HOLDS_OTHER.test(name) : isNearSecret(name);
  return (
    namesSecret(name) || (isPassed && isNearSecret(name)) || (mayBeRandom && looksRandom(value))
  );
}

function decoded(text: string): string {
  return new URLSearchParams(`v=${text.replaceAll("+", "%2B")}`).get("v") ?? text;
}

/** The password in a URL, and with `hasSecretPath` what makes a webhook's address secret. */
function secretsInUrl(url: string, hasSecretPath: boolean): string[] {
  const [, user = "", password, rest = ""] =
    /:\/\/(?:([^:/@]*)(?::([^/]*))?@)?[^/?#]*([^?#]*)/.exec(url) ?? [];
  // A lone name is a token only if it looks like one.
  const credential = password ?? (user.length >= 20 || looksRandom(user) ? user : "");
  const segments = hasSecretPath ? rest.split("/").filter(looksRandom) : [];
  return [credential, decoded(credential), ...segments].filter(couldBeSecret);
}

/** The value of an `Authorization` header, and what its base64 hides. */
function secretsInHeaders(text: string): string[] {
  const headers = [
    ...text.matchAll(/(?:^(?=\S+ \S+$)|authorization:\s*)(basic|bearer|token)\s+([^\s"]+)/gi),
  ];
  return headers.flatMap(([, scheme = "", value = ""]) => {
    const pair = scheme.toLowerCase() === "basic" ? Buffer.from(value, "base64").toString() : "";
    return [value, /^[ -~]*?:([ -~]*)$/.exec(pair)?.[1] ?? ""].filter(couldBeSecret);
  });
}

export function credentialsIn(text: string): string[] {
  const urls = text.match(URL_IN_TEXT) ?? [];
  return [...urls.flatMap((url) => secretsInUrl(url, false)), ...secretsInHeaders(text)];
}

function fieldsOfJson(json: unknown, name = ""): [name: string, value: string][] {
  if (typeof json === "string" || typeof json === "number") {
    return [[name, String(json)]];
  }
  if (isObject(json) && typeof json.name === "string" && "value" in json) {
    const { name: field, value, ...others } = json;
    return [...fieldsOfJson(value, field), ...fieldsOfJson(others, name)];
  }
  if (Array.isArray(json)) {
    return json.flatMap((item) => fieldsOfJson(item, name));
  }
  return isObject(json)
    ? Object.entries(json).flatMap(([key, value]) => fieldsOfJson(value, key))
    : [];
}

/** The secrets that a value holds as parts: in URLs, headers, JSON and connection strings. */
function partsOf(name: string, value: string, isPassed: boolean): string[] {
  if (/^[[{]/.test(value) && parseJsonOrUndefined(value) !== undefined) {
    return fieldsOfJson(parseJsonOrUndefined(value), name).flatMap(([field, text]) => [
      ...(!hasStructure(text) && isSecretField(field, text, isPassed) ? [text] : []),
      ...partsOf(field, text, isPassed),
    ]);
  }
  const hasSecretPath = isPassed || isNearSecret(name);
  const inUrls = (value.match(URL_IN_TEXT) ?? []).flatMap((url) =>
    secretsInUrl(url, hasSecretPath),
  );
  const inText = [...secretsInHeaders(value), ...assignedSecrets(value, isPassed)];
  // A title or a commit message may speak of passwords, and of tokens.
  const isProse = !hasSecretPath && /^\p{L}[^\s=]*\s/u.test(value) && !hasStructure(value);
  return [...inUrls, ...(isProse ? inText.filter(looksRandom) : inText)];
}

function assignedSecrets(value: string, isPassed: boolean): string[] {
  const assigned = [...value.matchAll(ASSIGNMENT)].flatMap(([, field = "", ...forms]) => {
    const text = forms.find((form) => form !== undefined) ?? "";
    const name = field.toLowerCase() === "pwd" ? "password" : field;
    const isSecret = isSecretField(name, text, false) || (isPassed && field === "code");
    return isSecret ? [text, decoded(text), text.replace(/,\w+=.*/, "")] : [];
  });
  const ofConnection = hasStructure(value) ? [...value.matchAll(CONNECTION_PASSWORD)] : [];
  const passwords = [...ofConnection, LOGIN_WITHOUT_SCHEME.exec(value)].map(
    (match) => match?.[1]?.trim() ?? "",
  );
  return [...assigned, ...passwords].filter(couldBeSecret);
}

function hasStructure(value: string): boolean {
  return /^[a-z][\w+.:-]*:\/\/\S+$|^[\w ]+=[^;]*;\s*[\w ]+=|^\{\s*"|^\[\s*[{"]/i.test(value);
}

function secretsInVariable(name: string, value: string, isPassed: boolean): string[] {
  const parts = partsOf(name, value, isPassed);
  // A list, or a value with a prefix, also turns up piece by piece.
  const pieces = value.split(/[\s,;]+/).filter((piece) => piece !== value && looksRandom(piece));
  const password = /^[\w.@-]+:(\S+)$/.exec(value)?.[1] ?? "";
  if (isNearSecret(name) && couldBeSecret(password)) {
    pieces.push(password);
  }
  if (hasStructure(value)) {
    // With no part that is known to be the secret, the name speaks for the whole.
    return parts.length === 0 && namesSecret(name) ? [value] : parts;
  }
  const isSecret =
    isSecretField(name, value, false) ||
    (isPassed && couldBeSecret(value) && (isNearSecret(name) || !isPlainSetting(name, value)));
  return isSecret ? [value, ...parts, ...pieces] : parts;
}

function secretsIn(env: Environment, isPassed: boolean): Secret[] {
  return Object.entries(env).flatMap(([name, value = ""]) =>
    [...new Set(secretsInVariable(name, value.trim(), isPassed))].map((secret) => ({
      name,
      value: secret,
    })),
  );
}

/** What the user hands to a process is secret, unless its value plainly is not. */
export function secretsAmongPassed(env: Environment): Secret[] {
  return secretsIn(env, true);
}

/**
 * Of the variables that merely surround Proffer, only those are secret whose name and value agree.
 */
export function secretsAmongAmbient(env: Environment): Secret[] {
  return secretsIn(env, false);
}
