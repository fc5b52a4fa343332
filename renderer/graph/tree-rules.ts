import { catalogue, Refusal, useDocuments } from "../document/index.ts";
import { editBehaviour, reorder, setPositions } from "./edits/basics.ts";
import { addLoose, addToTree, attach, newNode, putAboveRoot } from "./edits/node-edits.ts";
import { removeElements } from "./edits/remove.ts";
import type { Canvas } from "./model/canvas.ts";
import { type Card, cardAt, type Scene, withDescendants } from "./model/scene.ts";
import { centreOf, shift } from "./routing/geometry.ts";
import type { CanvasRules, Drag } from "./rules.ts";

export function treeRules(path: string, canvas: Canvas & { kind: "tree" }, scene: Scene): CanvasRules {
  const { cards } = scene;
  const cardOf = (id: string | undefined) => cards.find((card) => card.id === id);
  const placeAmong = (parent: string, x: number, id?: string) =>
    cards.filter((card) => card.parent === parent && card.id !== id && centreOf(card.box).x < x).length;

  function targetOf({ ids, pointer }: Drag): Card | undefined {
    const moving = withDescendants(cards, ids);
    return cardAt(cards, pointer, (card) => card.holds && !moving.has(card.id));
  }

  return {
    kind: "tree",
    scene,
    targetOf,
    canDrag: (card) => card.id !== canvas.root?.id,
    drop(drag) {
      const target = targetOf(drag);
      editBehaviour(path, "Move node", (draft) => {
        for (const { id, parent, box } of drag.ids.flatMap((each) => cardOf(each) ?? [])) {
          const moved = shift(box, drag.by);
          if (target) attach(draft, id, target.id);
          else if (parent !== undefined) reorder(draft, id, placeAmong(parent, centreOf(moved).x, id));
          else setPositions(draft, [[id, [Math.round(moved.x), Math.round(moved.y)]]]);
        }
      });
    },
    connect(from, to) {
      if (!to || to.id === from || to.parent === from) return;
      editBehaviour(path, "Attach node", (draft) => {
        if (to.id === canvas.root?.id) putAboveRoot(draft, canvas, from);
        else attach(draft, to.id, from, placeAmong(from, centreOf(to.box).x));
        return to.id;
      });
    },
    add(item, at) {
      editBehaviour(path, `Add ${"node" in item ? catalogue.nodes.get(item.node)?.label : "state"}`, (draft) => {
        if (!("node" in item)) throw new Refusal("States live in a machine. Add a machine node, and double-click it.");
        const near = at ? cardAt(cards, at) : cardOf(useDocuments.getState().selection.ids[0]);
        if (!at || !canvas.root) return addToTree(draft, canvas, item.node, near?.id);
        if (!near)
          return addLoose(draft, canvas.state, newNode(draft, item.node), [
            Math.round(at.x - 60),
            Math.round(at.y - 20),
          ]);
        return addToTree(draft, canvas, item.node, near.id);
      });
    },
    remove: (ids) => editBehaviour(path, "Delete", (draft) => removeElements(draft, ids)),
  };
}
