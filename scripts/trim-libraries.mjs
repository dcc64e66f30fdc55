// Bundler plugins that keep GitHub's toolkit from loading what Proffer never calls.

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

export const TRIM_LIBRARIES = [withoutOidc, withoutOtherRuns, undiciOnDemand, tapYamlOnDemand];
