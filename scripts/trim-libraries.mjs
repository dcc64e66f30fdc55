// Bundler plugins that keep libraries from loading what Proffer never calls.

// @actions/core loads an HTTP stack at start-up for OIDC alone.
const withoutOidc = {
  name: "without-oidc",
  load: (id) =>
    id.endsWith("/@actions/core/lib/oidc-utils.js") ? "export const OidcClient = {};" : undefined,
};

// @actions/artifact needs Octokit only to reach another workflow run, with its option `findBy`.
const NO_OCTOKIT = "\0no-octokit";
const withoutOtherRuns = {
  name: "without-other-runs",
  resolveId(source, importer) {
    const isOctokit = /^@actions\/github|^@octokit\//.test(source);
    return isOctokit && importer?.includes("/@actions/artifact/") ? NO_OCTOKIT : undefined;
  },
  load: (id) =>
    id === NO_OCTOKIT
      ? `export const defaults = {}, requestLog = {}, retry = {};
         export function getOctokit() { throw new Error("findBy is not bundled."); }`
      : undefined,
};

// @actions/http-client needs undici only to give `fetch` a proxy.
const UNDICI_IMPORT = "import { ProxyAgent } from 'undici';";
const undiciOnDemand = {
  name: "undici-on-demand",
  transform(code, id) {
    if (!id.endsWith("/@actions/http-client/lib/index.js") || !code.includes(UNDICI_IMPORT)) {
      return undefined;
    }
    return code
      .replace(UNDICI_IMPORT, "")
      .replaceAll("new ProxyAgent(", 'new (require("undici").ProxyAgent)(');
  },
};

// tap-parser needs its YAML parser, nine tenths of its size, only for a failure in TAP.
const TAP_YAML_IMPORT = "import yaml from 'tap-yaml';";
const tapYamlOnDemand = {
  name: "tap-yaml-on-demand",
  transform(code, id) {
    if (!id.includes("/tap-parser/") || !code.includes(TAP_YAML_IMPORT)) {
      return undefined;
    }
    return code
      .replace(TAP_YAML_IMPORT, "")
      .replace(/\byaml\.(?=parse\(|stringify\()/g, 'require("tap-yaml").');
  },
};

// The storage client asks whether each body is a FormData, which none of ours is. Merely naming
// that class makes Node load its whole `fetch`.
const withoutFormData = {
  name: "without-form-data",
  transform: (code, id) =>
    id.includes("/ts-http-runtime/") && code.includes("instanceof FormData")
      ? code.replaceAll('typeof FormData !== "undefined"', "false")
      : undefined,
};

// src/report/prose.ts switches links and entities off, and their tables are half of markdown-it.
const MARKDOWN_STUBS = {
  entities: "export const decodeHTMLStrict = (text) => text;",
  "linkify-it": "export class LinkifyIt {}",
  mdurl: "export const parse = null, encode = null, decode = null, format = null;",
  "punycode.js": "export default null;",
};
const STUB = "\0markdown-stub:";
const withoutLinks = {
  name: "without-links",
  resolveId: (source, importer) =>
    source in MARKDOWN_STUBS && importer?.includes("/markdown-it/") ? STUB + source : undefined,
  load: (id) => (id.startsWith(STUB) ? MARKDOWN_STUBS[id.slice(STUB.length)] : undefined),
};

const PLUGINS = [
  withoutOidc,
  withoutOtherRuns,
  undiciOnDemand,
  tapYamlOnDemand,
  withoutFormData,
  withoutLinks,
];
const unused = new Set(PLUGINS.map(({ name }) => name));

function notingUse(plugin) {
  const hook = plugin.transform ? "transform" : "load";
  return {
    ...plugin,
    [hook](...args) {
      const code = plugin[hook](...args);
      if (code !== undefined) {
        unused.delete(plugin.name);
      }
      return code;
    },
  };
}

export const TRIM_LIBRARIES = PLUGINS.map(notingUse);

/** A plugin that matched nothing was written for another version of its library. */
export function requireAllTrimmed() {
  if (unused.size > 0) {
    throw new Error(`These plugins no longer match their library: ${[...unused].join(", ")}`);
  }
}
