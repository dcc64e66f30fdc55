// The network of one sandbox: the services that Proffer offers in it, and the variables that lead
// there.
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Server, type Socket } from "node:net";
import type { Environment } from "../../base/host.ts";
import { isLocalhost } from "../../options/hosts.ts";
import type { Listener } from "../../process/launch.ts";
import { PROXY_VARIABLES } from "../../process/programs.ts";
import { HostLog, type NetworkPolicy, type ProxiedNetwork } from "./policy.ts";
import { splice, type Service } from "./service.ts";

/** Below the range that the system hands out, and no usual port of a test. */
const FIRST_OWN_PORT = 18_471;
const LOOPBACK_NAMES = "localhost,.localhost,127.0.0.1,0.0.0.0,::1";

/** Most commands never use the proxy, so the HTTP stack is loaded for the first connection. */
function proxyOnDemand(policy: ProxiedNetwork): Service {
  let proxy: Promise<Service> | undefined;
  return {
    accept(socket) {
      proxy ??= import("./proxy.ts").then(({ FilteringProxy }) => new FilteringProxy(policy));
      void proxy.then((started) => started.accept(socket));
    },
    close: () => void proxy?.then((started) => started.close()),
  };
}

/** Leads to the same port on the machine's own loopback. */
function jobService(port: number, log: HostLog): Service {
  return {
    accept(socket) {
      log.note(`localhost:${port}`, true);
      splice(socket, connect({ host: "localhost", port, noDelay: true, autoSelectFamily: true }));
    },
    close() {},
  };
}

function proxyVariables(url: string | undefined): Environment {
  const variables: Environment = Object.fromEntries(
    PROXY_VARIABLES.map((name) => [name, undefined]),
  );
  if (!url) {
    return variables;
  }
  return {
    ...variables,
    HTTP_PROXY: url,
    http_proxy: url,
    HTTPS_PROXY: url,
    https_proxy: url,
    NO_PROXY: LOOPBACK_NAMES,
    no_proxy: LOOPBACK_NAMES,
    // Without this, Node ignores the others.
    NODE_USE_ENV_PROXY: "1",
  };
}

export class SandboxNetwork {
  /** The ports to open inside, where the sandbox has a loopback of its own. */
  readonly listeners: Listener[] = [];
  variables: Environment = {};
  private readonly services: Service[] = [];
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();

  constructor(private readonly policy: NetworkPolicy) {}

  async open(): Promise<void> {
    const { policy } = this;
    if (policy.access === "open") {
      return;
    }
    if (policy.access === "limited") {
      const ports = policy.named.filter(({ host }) => isLocalhost(host)).map(({ port }) => port!);
      for (const port of new Set(ports)) {
        this.listeners.push({ port, accept: this.acceptFor(jobService(port, policy.log)) });
      }
    }
    const proxy = policy.withoutProxy ? undefined : await this.serve(proxyOnDemand(policy));
    this.variables = proxyVariables(proxy);
  }

  /** Offers a service until the sandbox ends. Returns its address as a process in there sees it. */
  async serve(service: Service): Promise<string> {
    const accept = this.acceptFor(service);
    if (this.policy.access === "limited") {
      let port = FIRST_OWN_PORT;
      while (this.listeners.some((listener) => listener.port === port)) {
        port++;
      }
      this.listeners.push({ port, accept });
      return `http://127.0.0.1:${port}`;
    }
    const server = createServer(accept);
    this.servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  close(): void {
    for (const part of [...this.servers, ...this.services]) {
      part.close();
    }
    for (const socket of this.sockets) {
      socket.destroy();
    }
  }

  private acceptFor(service: Service): Listener["accept"] {
    this.services.push(service);
    return (socket) => {
      this.sockets.add(socket);
      socket.allowHalfOpen = true;
      socket.setNoDelay();
      socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
      service.accept(socket);
    };
  }
}
