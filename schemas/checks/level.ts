import type { Level } from "../formats/level.ts";
import { findObject, nameOfObject } from "../level-names.ts";
import { misspeltValue } from "../problems/advice.ts";
import type { Findings } from "../problems/findings.ts";
import { targetOfLink } from "../waypoint-links.ts";
import { checkUniqueIds, idsIn } from "./ids.ts";

export function checkLevel(findings: Findings, { bounds, objects = [] }: Level): void {
  checkUniqueIds(findings, idsIn("objects", objects));
  if (bounds.max[0] <= bounds.min[0] || bounds.max[1] <= bounds.min[1]) {
    findings.error(["bounds", "max"], '"max" must lie above and to the right of "min".');
  }
  const waypointIds = new Set(objects.filter(({ type }) => type === "waypoint").map(({ id }) => id));
  const routes = objects.filter(({ type }) => type === "route");
  for (const [index, object] of objects.entries()) {
    if (object.type === "waypoint") {
      for (const [place, link] of (object.links ?? []).map(targetOfLink).entries()) {
        if (waypointIds.has(link)) continue;
        const message = `There is no waypoint "${link}" to link to.`;
        const path = ["objects", index, "links", place];
        const advice = misspeltValue(message, link, waypointIds, { type: "remove", label: "Remove the link", path });
        findings.error(typeof object.links?.[place] === "string" ? path : [...path, "to"], advice, object.id);
      }
    } else if (object.type === "route" && object.branchOf && !findObject(routes, object.branchOf)) {
      const advice = misspeltValue(
        `There is no route "${object.branchOf}".`,
        object.branchOf,
        routes.map(nameOfObject),
      );
      findings.error(["objects", index, "branchOf"], advice, object.id);
    }
  }
}
