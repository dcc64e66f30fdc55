// How an agent gets to its model, and so what Proffer can keep from it.
import { isNone, isOpen } from "../options/hosts.ts";
import type { Request } from "../options/request.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import type { Adapter, ModelAccess } from "./adapter.ts";

function isSwitchedOn(value = ""): boolean {
  return !/^(?:|0|false|no|off)$/i.test(value);
}

/** The variable in `env` that sends the agent to Bedrock, Vertex or Azure. */
export function cloudVariableOf({ permissions }: Request, { vendor }: Adapter): string | undefined {
  return Object.keys(permissions.env).find(
    (name) => vendor?.cloudVariables?.test(name) && isSwitchedOn(permissions.env[name]),
  );
}

export function modelAccessOf(request: Request, adapter: Adapter): ModelAccess {
  if (!adapter.vendor) {
    return "own";
  }
  if (request.permissions.login) {
    return "login";
  }
  if (cloudVariableOf(request, adapter)) {
    return "cloud";
  }
  return adapter.vendor.gate ? "gate" : "key";
}

/** Whether a confined agent has a loopback of its own, and reaches only what Proffer passes on. */
export function hasLimitedNetwork(request: Request, adapter: Adapter): boolean {
  const { network } = request.permissions;
  return network.length > 0 ? !isOpen(network) : modelAccessOf(request, adapter) === "gate";
}

/**
 * Whether the agent starts a sandbox of its own. Behind the gate alone, the confinement already
 * keeps it from everything, and some systems let no sandbox start inside another.
 */
export function usesOwnSandbox(request: Request, adapter: Adapter, isolation: Isolation): boolean {
  const { sandbox, network } = request.permissions;
  if (sandbox !== "auto") {
    return sandbox === "enabled";
  }
  const hasOnlyGate =
    modelAccessOf(request, adapter) === "gate" && (network.length === 0 || isNone(network));
  return !(hasOnlyGate && isolation.kind === "confined");
}
