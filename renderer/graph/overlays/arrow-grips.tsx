import { useState } from "react";
import { Refusal } from "../../document/index.ts";
import { moveTransition, retargetTransition } from "../edits/state-edits.ts";
import { cardAt } from "../model/scene.ts";
import type { Spot } from "../routing/geometry.ts";
import type { CanvasRules, Link } from "../rules.ts";
import { aimAt } from "../session.ts";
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

/** The two ends of a selected arrow, which can be pulled to other states. */
export function ArrowGrips({ rules, link, points }: Pick<GripProps, "rules" | "link"> & { points: readonly Spot[] }) {
  const [start, tip] = [points[0], points.at(-1)];
  if (!start || !tip) return null;
  return (
    <>
      <Grip {...{ rules, link }} end="from" at={start} fixed={tip} />
      <Grip {...{ rules, link }} end="to" at={tip} fixed={start} />
    </>
  );
}
