import { toList } from "../../common/records.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import { walkFile } from "../../schemas/walk.ts";

/** Those that a behaviour hears or sends, those that the game declares, and those of the bodies in use. */
export function eventsOf({ behaviours, events = {} }: Bundle, catalogue: Catalogue): Set<string> {
  const names = Object.values(behaviours).flatMap((behaviour) => [
    ...Object.keys(catalogue.bodies.get(behaviour.body ?? "")?.events ?? {}),
    ...walkFile(behaviour).flatMap(({ kind, element }) => {
      if (kind !== "node") return kind === "transition" ? toList(element.on) : [];
      const specs = Object.entries(catalogue.nodes.get(element.type)?.params ?? {});
      const values = specs.map(([name, spec]) => spec.type === "event" && (element.params?.[name] ?? spec.default));
      return values.filter((value) => typeof value === "string");
    }),
  ]);
  return new Set([...names, ...Object.keys(events)].map((name) => name.replace(/\.\*?$/, "")));
}
