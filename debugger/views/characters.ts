// What the character verbs show. Each view takes the values that its rule's `show` gives, and in the preview the body too.
import { PHASES } from "../../compiler/characters/attack.ts";
import type { Node } from "../../compiler/core/elements.ts";
import { worldOf } from "../../runtime/debug.ts";
import type { Working } from "../../runtime/index.ts";
import type { Body } from "../../runtime/world.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import { showPick } from "./picking.ts";
import { showListen, showLook } from "./senses.ts";
import type { View } from "./view.ts";

const attack: View = ({ values: [phase = 0, share], working }) => {
  for (const [at, label] of PHASES.entries()) {
    const bar = at < phase ? 1 : at === phase ? share : 0;
    working.row({ label: label[0]!.toUpperCase() + label.slice(1), bar, marked: at === phase ? "now" : undefined });
  }
};

const shoot: View = ({ values: [fired = 0, shots = 1, share], working }) => {
  working.row({ label: "Wind-up", bar: share, marked: fired === 0 ? "now" : undefined });
  working.row({ label: "Fired", value: `${fired} of ${shots}`, bar: fired / shots });
};

const keepDistance: View = ({ node, values: [distance = 0, id = 0], body, working }) => {
  const target = node.params.target ? body?.world.living(id) : body?.world.player;
  if (target) working.circle(target, distance, { tone: "goal", dashed: true });
  working.row({ label: "Keeps", value: distance, unit: "m" });
};

const patrol: View = ({ values: [next = 0, waited = -1], body, working }) => {
  const waypoint = body?.world.level.all("waypoint")[next - 1];
  if (waypoint) working.point({ x: waypoint.at[0], y: waypoint.at[1] }, { tone: "goal" });
  working.row({
    label: waited < 0 ? "Heads for" : "Waits at",
    value: waypoint?.name ?? waypoint?.id ?? `waypoint ${next}`,
  });
  if (waited >= 0)
    working.row({ label: "Has waited", value: waited, unit: "s", bar: waypoint?.wait && waited / waypoint.wait });
};

const VIEWS: Record<string, View> = {
  ...{ attack, shoot, patrol },
  look: showLook,
  listen: showListen,
  "pick-point": showPick,
  "keep-distance": keepDistance,
};

export function showCharacter(node: Node, given: Facts, body: unknown, working: Working): void {
  if (!node.spec.asksWorld) return;
  VIEWS[node.spec.type]?.({ node, given, values: given.map(Number), body: worldOf(body) && (body as Body), working });
}
