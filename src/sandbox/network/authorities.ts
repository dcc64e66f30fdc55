// The certificate authorities that any of the agents would have trusted.
import { constants } from "node:fs";
import { delimiter, join } from "node:path";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { isFolder, mayAccess, namesIn, textOrEmpty } from "../../base/files.ts";
import type { Environment } from "../../base/host.ts";

const FILE_VARIABLES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "CODEX_CA_CERTIFICATE"];
const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/cert.pem",
];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export function trustedAuthorities(variables: Environment): SecureContext {
  const folders = (variables.SSL_CERT_DIR ?? "").split(delimiter).filter(isFolder);
  const files = [
    ...FILE_VARIABLES.flatMap((name) => variables[name] || []),
    ...folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name))),
    ...SYSTEM_BUNDLES,
  ];
  const own = files
    .filter((file) => !isFolder(file) && mayAccess(file, constants.R_OK))
    .flatMap((file) => textOrEmpty(file).match(CERTIFICATE) ?? []);
  return createSecureContext({ ca: [...new Set([...rootCertificates, ...own])] });
}

export { connect as connectSecurely } from "node:tls";
