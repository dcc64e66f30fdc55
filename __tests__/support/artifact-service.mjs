// A loopback stand-in for GitHub's artifact (results) service, so that tests drive the real
// @actions/artifact client. No dependencies; Node 20 or later.
//
//   const service = await startArtifactService();
//   await runAction({ env: { ...inputs, ...service.env } });  // spawn, never spawnSync: the server shares this event loop
//   service.files('review').get('status.json');               // Buffer
//   await service.close();
//
// Modelled on what the client sends and accepts, not on traffic recorded from GitHub. As on GitHub, a name is taken
// from CreateArtifact on, even if that upload never finishes (https://github.com/dotnet/orleans/issues/10961).

import { createHash, randomBytes, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { inflateRawSync } from "node:zlib";

const TWIRP_PREFIX = "/twirp/github.actions.results.api.v1.ArtifactService/";
// The blob SDK reads a URL on an IP address as /account/container/blob, so three segments are needed.
const BLOB_PREFIX = "/account/artifacts/";

class Refusal extends Error {
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * @typedef {'CreateArtifact'|'PutBlock'|'PutBlockList'|'FinalizeArtifact'|'ListArtifacts'|'GetSignedArtifactURL'|'GetBlob'|'DeleteArtifact'} Operation
 *
 * @param {object} [options]
 * @param {number} [options.failFirst] Fail this many `failOn` requests, then behave. `Infinity` is an outage.
 * @param {Operation} [options.failOn] Default `CreateArtifact`.
 * @param {number|'reset'|'hang'|'quota'} [options.failWith] An HTTP status (default 429, sent with `Retry-After: 1`,
 *   the one failure the client retries in 1 s rather than 8 s), a dropped connection, no answer, or a full storage quota.
 * @param {boolean} [options.duplicate409] Refuse a name that is taken (default true). False overwrites.
 * @param {string[]} [options.existing] Names that other jobs of the run have already taken.
 * @param {number} [options.delayMs] Added to every answer.
 * @param {number} [options.port] Default: any free port.
 */
export async function startArtifactService({
  failFirst = 0,
  failOn = "CreateArtifact",
  failWith = 429,
  duplicate409 = true,
  existing = [],
  delayMs = 0,
  port = 0,
  // The real service gives ids out in no order.
  idStep = 1,
} = {}) {
  const ids = { workflow_run_backend_id: randomUUID(), workflow_job_run_backend_id: randomUUID() };
  const token = unsignedJwt({
    scp: `Actions.Results:${ids.workflow_run_backend_id}:${ids.workflow_job_run_backend_id}`,
  });
  /** @type {Map<string, Buffer>} Finalized artifacts only: name to zip. */
  const artifacts = new Map();
  /** @type {{operation: string, name?: string, body?: any, bytes: number, status?: number|string, at: number}[]} */
  const requests = [];
  const uploads = new Map(); // name -> the latest upload begun under it
  const taken = new Set(existing);
  let failuresLeft = failFirst;
  let lastId = 1000;
  let origin;

  const signedUrl = (upload) => `${origin}${BLOB_PREFIX}${upload.id}?sig=${upload.sig}`;
  const finalized = (name) => {
    if (!artifacts.has(name)) {
      throw new Refusal(404, "not_found", "artifact not found");
    }
    return uploads.get(name);
  };

  const rpcs = {
    CreateArtifact({ name, mime_type: mimeType = "application/zip" }) {
      if (!name) {
        throw new Refusal(400, "invalid_argument", "name is required");
      }
      if (duplicate409 && taken.has(name)) {
        throw new Refusal(
          409,
          "already_exists",
          "an artifact with this name already exists on the workflow run",
        );
      }
      taken.add(name);
      lastId += idStep;
      const upload = {
        id: lastId,
        name,
        mimeType,
        sig: randomBytes(16).toString("hex"),
        blocks: new Map(),
      };
      artifacts.delete(name);
      uploads.set(name, upload);
      return { ok: true, signed_upload_url: signedUrl(upload) };
    },
    FinalizeArtifact({ name, size = "0", hash }) {
      const upload = uploads.get(name);
      if (!upload?.blob) {
        throw new Refusal(404, "not_found", "no committed blob under this name");
      }
      const digest = `sha256:${createHash("sha256").update(upload.blob).digest("hex")}`;
      if (Number(size) !== upload.blob.length) {
        throw new Refusal(400, "invalid_argument", "size differs from the blob");
      }
      if (hash && hash !== digest) {
        throw new Refusal(400, "invalid_argument", "hash differs from the blob");
      }
      Object.assign(upload, { digest, createdAt: new Date().toISOString() });
      artifacts.set(name, upload.blob);
      return { ok: true, artifact_id: String(upload.id) };
    },
    ListArtifacts({ name_filter: name, id_filter: id }) {
      const matches = [...artifacts.keys()]
        .map(finalized)
        .filter(
          (upload) =>
            (name === undefined || upload.name === name) &&
            (id === undefined || upload.id === Number(id)),
        );
      return {
        artifacts: matches.map((upload) => ({
          ...ids,
          database_id: String(upload.id),
          name: upload.name,
          size: String(upload.blob.length),
          created_at: upload.createdAt,
          digest: upload.digest,
        })),
      };
    },
    GetSignedArtifactURL: ({ name }) => ({ signed_url: signedUrl(finalized(name)) }),
    DeleteArtifact({ name }) {
      const { id } = finalized(name);
      for (const collection of [artifacts, uploads, taken]) {
        collection.delete(name);
      }
      return { ok: true, artifact_id: String(id) };
    },
  };

  const blobOperations = {
    PutBlock(upload, url, body) {
      upload.blocks.set(url.searchParams.get("blockid"), body);
      return { status: 201 };
    },
    // Blocks arrive in parallel and in any order; only this list says how they join.
    PutBlockList(upload, _url, body) {
      const listed = [...body.toString().matchAll(/<(?:Latest|Uncommitted|Committed)>([^<]*)</g)];
      const blocks = listed.map(([, blockId]) => upload.blocks.get(blockId));
      if (blocks.includes(undefined)) {
        throw new Refusal(400, "InvalidBlockList", "a listed block was never sent");
      }
      upload.blob = Buffer.concat(blocks);
      return { status: 201 };
    },
    GetBlob(upload) {
      if (!upload.blob) {
        throw new Refusal(404, "BlobNotFound", "nothing is committed");
      }
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(upload.name)}`;
      return {
        status: 200,
        headers: { "content-type": upload.mimeType, "content-disposition": disposition },
        body: upload.blob,
      };
    },
  };

  /** Fills in `record` and returns the function that produces the answer. */
  function route(request, body, record) {
    const url = new URL(request.url, origin);
    if (request.method === "POST" && url.pathname.startsWith(TWIRP_PREFIX)) {
      record.operation = url.pathname.slice(TWIRP_PREFIX.length);
      if (!Object.hasOwn(rpcs, record.operation)) {
        throw new Refusal(404, "bad_route", "no such method");
      }
      if (request.headers.authorization !== `Bearer ${token}`) {
        throw new Refusal(401, "unauthenticated", "wrong token");
      }
      record.body = parseObject(body);
      record.name = record.body.name;
      return () => json(200, rpcs[record.operation](record.body));
    }
    const upload = [...uploads.values()].find(({ id }) => url.pathname === BLOB_PREFIX + id);
    const operation = {
      "PUT block": "PutBlock",
      "PUT blocklist": "PutBlockList",
      "GET null": "GetBlob",
    }[`${request.method} ${url.searchParams.get("comp")}`];
    if (!upload || !operation) {
      throw new Refusal(404, "bad_route", "no such resource");
    }
    Object.assign(record, { operation, name: upload.name });
    if (url.searchParams.get("sig") !== upload.sig) {
      throw new Refusal(403, "AuthenticationFailed", "wrong signature");
    }
    return () => blobOperations[operation](upload, url, body);
  }

  function answer(request, body, record) {
    try {
      const produce = route(request, body, record);
      if (record.operation !== failOn || failuresLeft <= 0) {
        return produce();
      }
      failuresLeft -= 1;
      if (failWith === "reset" || failWith === "hang") {
        return { status: failWith };
      }
      if (failWith === "quota") {
        throw new Refusal(403, "permission_denied", "insufficient usage to create artifact");
      }
      throw new Refusal(failWith, "injected", "injected failure");
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      const reply = Object.hasOwn(blobOperations, record.operation)
        ? { status: error.status, headers: { "x-ms-error-code": error.code } }
        : json(error.status, { code: error.code, msg: error.message });
      if (error.status === 429) {
        reply.headers["retry-after"] = "1";
      }
      return reply;
    }
  }

  const server = createServer((request, response) => {
    const chunks = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      const body = Buffer.concat(chunks);
      const record = { operation: "unknown", bytes: body.length, at: Date.now() };
      requests.push(record);
      const reply = answer(request, body, record);
      record.status = reply.status;
      if (reply.status === "hang") {
        return;
      }
      const send = () =>
        reply.status === "reset"
          ? request.socket.destroy()
          : response.writeHead(reply.status, reply.headers).end(reply.body);
      if (delayMs > 0) {
        setTimeout(send, delayMs).unref();
      } else {
        send();
      }
    });
  });
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  origin = `http://127.0.0.1:${server.address().port}`;

  return {
    // ACTIONS_RUNTIME_URL is for act, which derives ACTIONS_RESULTS_URL from it. Leave GITHUB_SERVER_URL unset or
    // https://github.com: on most other values the client assumes GitHub Enterprise Server and refuses to upload.
    env: {
      ACTIONS_RESULTS_URL: `${origin}/`,
      ACTIONS_RUNTIME_URL: `${origin}/`,
      ACTIONS_RUNTIME_TOKEN: token,
    },
    artifacts,
    requests,
    /** The entries of a finalized artifact: path to bytes. */
    files(name) {
      if (!artifacts.has(name)) {
        throw new Error(`no artifact "${name}"; have: ${JSON.stringify([...artifacts.keys()])}`);
      }
      return unzip(artifacts.get(name));
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * Reads a zip of stored or deflated entries (no zip64, so under 4 GiB and 65,535 entries). Folders are left out.
 * @param {Buffer} zip
 * @returns {Map<string, Buffer>}
 */
export function unzip(zip) {
  const end = zip.lastIndexOf("PK\x05\x06", undefined, "latin1");
  if (end < 0) {
    throw new Error("not a zip archive");
  }
  const entries = new Map();
  // A streamed zip has no sizes in its local headers, so walk the central directory.
  let at = zip.readUInt32LE(end + 16);
  for (let left = zip.readUInt16LE(end + 10); left > 0; left -= 1) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const name = zip.toString("utf8", at + 46, nameEnd);
    const local = zip.readUInt32LE(at + 42);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    if (!name.endsWith("/")) {
      entries.set(name, zip.readUInt16LE(at + 10) === 0 ? data : inflateRawSync(data));
    }
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return entries;
}

function json(status, value) {
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(value) };
}

function parseObject(body) {
  try {
    const value = JSON.parse(body.toString());
    if (value !== null && typeof value === "object") {
      return value;
    }
  } catch {
    // Refused below, like any other body that is not an object.
  }
  throw new Refusal(400, "malformed", "the body is not a JSON object");
}

// The client decodes the token to find its run and job ids and checks no signature.
function unsignedJwt(claims) {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  return `${part({ alg: "none", typ: "JWT" })}.${part(claims)}.stand-in`;
}
