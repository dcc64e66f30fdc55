// Loopback stand-ins for a remote service, a company's proxy and its certificate authority.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { connect, type AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { atEnd, newFolder, read } from "./files.ts";
import https from "node:https";

export interface Received {
  method: string;
  url: string;
  headers: http.IncomingHttpHeaders;
  body: string;
}

async function listen(server: http.Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  atEnd(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

type Answer = (response: http.ServerResponse, request: Received) => unknown;

export async function startServer(
  answer: Answer = (response) => response.end("served"),
  tls?: https.ServerOptions,
) {
  const requests: Received[] = [];
  const handle: http.RequestListener = (request, response) => {
    void text(request).then((body) => {
      const received = {
        method: request.method!,
        url: request.url!,
        headers: request.headers,
        body,
      };
      requests.push(received);
      answer(response, received);
    });
  };
  const port = await listen(tls ? https.createServer(tls, handle) : http.createServer(handle));
  return { port, requests, url: `http://127.0.0.1:${port}` };
}

/**
 * A proxy that takes every host to one port of the loopback, so that a test can have remote names.
 */
export async function startProxy(port: number) {
  const asked: { target: string; credentials: string | undefined }[] = [];
  const note = ({ url, headers }: http.IncomingMessage) =>
    asked.push({ target: url!, credentials: headers["proxy-authorization"] });
  const server = http.createServer((request, response) => {
    note(request);
    const { method, headers } = request;
    const { pathname, search } = new URL(request.url!);
    const sent = http.request({
      host: "127.0.0.1",
      port,
      method,
      headers,
      path: pathname + search,
    });
    request
      .pipe(sent)
      .on("response", (reply) => reply.pipe(response.writeHead(reply.statusCode!, reply.headers)));
  });
  server.on("connect", (request, client) => {
    note(request);
    const remote = connect(port, "127.0.0.1").on("error", () => client.destroy());
    client.on("error", () => remote.destroy()).write("HTTP/1.1 200 OK\r\n\r\n");
    client.pipe(remote).pipe(client);
  });
  const address = `127.0.0.1:${await listen(server)}`;
  return {
    asked,
    address,
    env: { http_proxy: `http://${address}`, https_proxy: `http://${address}` },
  };
}

/** A new authority, and a server's certificate for `name` that it signed. */
export function newAuthority(name: string) {
  const cwd = newFolder();
  const create = (file: string, subject: string, ...more: string[]) => {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"];
    const files = ["-keyout", `${file}.key`, "-out", `${file}.pem`];
    execFileSync("openssl", ["req", "-x509", ...key, ...files, "-subj", subject, ...more], {
      cwd,
      stdio: "pipe",
    });
  };
  create("authority", "/CN=Test authority");
  const extensions = [
    "-addext",
    `subjectAltName=DNS:${name}`,
    "-addext",
    "basicConstraints=CA:FALSE",
  ];
  create("server", `/CN=${name}`, "-CA", "authority.pem", "-CAkey", "authority.key", ...extensions);
  return {
    file: join(cwd, "authority.pem"),
    tls: { key: read(cwd, "server.key"), cert: read(cwd, "server.pem") },
  };
}
