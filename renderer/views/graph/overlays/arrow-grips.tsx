import { useState } from "react";
import { Refusal } from "../../../model/document/index.ts";
import { moveTransition, retargetTransition } from "../../../model/graph/edits/state-edits.ts";
import { STUB } from "../../../model/graph/routing/ports.ts";
import type { Spot } from "../../../model/graph/scene/geometry.ts";
import { type Card, cardAt, TITLE_MIDDLE } from "../../../model/graph/scene/scene.ts";
import { aimAt } from "../../../model/graph/session.ts";
import type { CanvasRules, Link } from "../rules/rules.ts";
import { usePull } from "./use-pull.ts";

interface GripProps {
  rules: CanvasRules;
  link: Link;
  end: "from" | "to";
  at: Spot;
  /** The end that stays. */
  fixed: Spot;
}

function Grip({ rules, link, end, at, fixed }: GripProps) {
  const [pointer, setPointer] = useState<Spot>();
  const pull = usePull(
    (now) => {
      setPointer(now?.pointer);
      aimAt(now && cardAt(rules.scene.cards, now.pointer)?.id);
    },
    (last) => {
      const card = cardAt(rules.scene.cards, last.pointer);
      if (card?.id === link[end]) return;
      rules.edit("Reconnect", (draft) => {
        if (!card) throw new Refusal("Drop the end of an arrow on a state.");
        if (end === "to") retargetTransition(draft, link.id, card.id, link.to);
        else moveTransition(draft, link.id, card.id);
      });
    },
  );
  const { x, y } = pointer ?? at;
  return (
    <>
      {pointer && (
        <svg className="grip-line" aria-hidden="true">
          <path d={`M${fixed.x} ${fixed.y}L${x} ${y}`} />
        </svg>
      )}
      <div
        className="grip nopan"
        title={end === "to" ? "Drag to change the target" : "Drag to change the source"}
        style={{ left: x, top: y }}
        {...pull}
      />
    </>
  );
}

/** The dot that starts a new transition, as cards.css places it. */
function dotOf({ box, role }: Card): Spot {
  return { x: box.x + box.width, y: box.y + (role === "group" ? TITLE_MIDDLE : box.height / 2) };
}

/** A grip that would cover a state's dot stands a little way along the arrow, so that the dot still adds a transition. */
function gripPlace(end: Spot, next: Spot, cards: readonly Card[]): Spot {
  const gapTo = ({ x, y }: Spot) => Math.hypot(x - end.x, y - end.y);
  if (!cards.some((card) => card.connects && gapTo(dotOf(card)) < STUB)) return end;
  const share = STUB / (gapTo(next) || 1);
  return { x: end.x + (next.x - end.x) * share, y: end.y + (next.y - end.y) * share };
}

/** The two ends of a selected arrow, which can be pulled to other states. */
export function ArrowGrips({ rules, link, points }: Pick<GripProps, "rules" | "link"> & { points: readonly Spot[] }) {
  const [start, second] = points;
  const [tip, lastBend] = points.toReversed();
  if (!start || !second || !tip || !lastBend) return null;
  const { cards } = rules.scene;
  return (
    <>
      <Grip {...{ rules, link }} end="from" at={gripPlace(start, second, cards)} fixed={tip} />
      <Grip {...{ rules, link }} end="to" at={gripPlace(tip, lastBend, cards)} fixed={start} />
    </>
  );
}
