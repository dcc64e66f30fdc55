import * as core from "@actions/core";
import { observeWatch, type Leftover } from "../system/watchdog.ts";

/** A folder that has yet to reach the artifact service. */
export interface Shipment {
  folder: string;
  name: string;
}

const owed = new Map<string, Shipment>();

function save(name: string, json: string): void {
  if (process.env.GITHUB_STATE) core.saveState(name, json);
}

/** Tells the post step to upload this if the main step does not live to. */
export function owe(shipment: Shipment): void {
  save("shipments", JSON.stringify([...owed.set(shipment.folder, shipment).values()]));
}

export function discharge(folder: string): void {
  owed.delete(folder);
  save("shipments", JSON.stringify([...owed.values()]));
}

export function saveLeftoversFromNowOn(): void {
  observeWatch((listed) => save("leftovers", listed));
}

export function savedWork(): { shipments: Shipment[]; leftovers: Leftover[] } {
  const read = <T>(name: string): T[] => JSON.parse(core.getState(name) || "[]") as T[];
  // By now a process id may be someone else's, so only the marks count.
  const leftovers = read<Leftover>("leftovers").map((leftover) =>
    "marks" in leftover ? { marks: leftover.marks } : leftover,
  );
  return { shipments: read<Shipment>("shipments"), leftovers };
}
