import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { catalogue, plain, Refusal, useDocuments } from "../../../model/document/index.ts";
import { editBehaviour, freeName, reorder, setPositions, takeOut } from "../../../model/graph/edits/basics.ts";
import { bringVariables, graft, visitsIn } from "../../../model/graph/edits/clipping.ts";
import {
  addChild,
  addLoose,
  addToTree,
  attach,
  newNode,
  putAboveRoot,
  wrapNodes,
} from "../../../model/graph/edits/node-edits.ts";
import { removeElements } from "../../../model/graph/edits/remove.ts";
import { indexOf } from "../../../model/graph/scene/behaviour-index.ts";
import { type Canvas, canvasInside } from "../../../model/graph/scene/canvas.ts";
import { centreOf, type Spot, shift } from "../../../model/graph/scene/geometry.ts";
import { cardAt, type Scene, withDescendants } from "../../../model/graph/scene/scene.ts";
import type { CanvasRules, Drag } from "./rules.ts";

const cornerUnder = ({ x, y }: Spot): Point => [Math.round(x - 60), Math.round(y - 20)];

export function treeRules(path: string, canvas: Canvas & { kind: "tree" }, scene: Scene): CanvasRules {
  const { cards } = scene;
  const cardOf = (id: string | undefined) => cards.find((card) => card.id === id);
  const selected = () => cardOf(useDocuments.getState().selection.ids.at(-1));
  const edit: CanvasRules["edit"] = (label, recipe) => editBehaviour(path, label, recipe);
  const placeAmong = (parent: string, x: number, id?: string) =>
    cards.filter((card) => card.parent === parent && card.id !== id && centreOf(card.box).x < x).length;

  function targetOf({ ids, pointer }: Drag) {
    const under = cardAt(cards, pointer, (card) => card.holds);
    return under && !withDescendants(cards, ids).has(under.id) ? under : undefined;
  }

  function move(draft: Behaviour, id: string, by: Spot): void {
    const card = cardOf(id);
    if (!card || id === canvas.root?.id) return;
    const moved = shift(card.box, by);
    if (card.parent !== undefined) reorder(draft, id, placeAmong(card.parent, centreOf(moved).x, id));
    else setPositions(draft, [[id, [Math.round(moved.x), Math.round(moved.y)]]]);
  }

  /** The first goes where a new node would, or right after `beside`. The others follow it. */
  function putAll(draft: Behaviour, nodes: BehaviourNode[], { at, beside }: { at?: Spot; beside?: string }): void {
    const near = at ? cardAt(cards, at) : selected();
    let last = beside;
    for (const [place, node] of nodes.entries()) {
      const before = indexOf(draft).get(last ?? "");
      const parent = before?.parent?.kind === "node" ? before.parent.element : undefined;
      const now = canvasInside(plain(draft), canvas.state);
      if (parent && catalogue.nodes.get(parent.type)?.children === "many")
        addChild(draft, parent.id, node, Number(before?.path.at(-1)) + 1);
      else if (now.kind !== "tree" || beside !== undefined || (at && !near && canvas.root))
        addLoose(draft, canvas.state, node, at && place === 0 ? cornerUnder(at) : undefined);
      else addToTree(draft, now, node, near?.id);
      last = node.id;
    }
  }

  return {
    kind: "tree",
    canvas,
    scene,
    edit,
    targetOf,
    canDrag: (card) => card.id !== canvas.root?.id,
    fitsInto({ ids }, link) {
      const held = ids.length === 1 ? cardOf(ids[0]) : undefined;
      const isOffered = held && (held.parent === undefined || (held.holds && held.parent !== link.from));
      return !!isOffered && !withDescendants(cards, ids).has(link.to);
    },
    drop(drag, link) {
      const target = targetOf(drag);
      const moving = withDescendants(cards, drag.ids);
      const under = cardAt(cards, drag.pointer, (card) => !moving.has(card.id));
      edit(link ? "Insert node" : "Move node", (draft) => {
        for (const id of drag.ids) {
          if (link) {
            setPositions(draft, [[id, undefined]]);
            wrapNodes(draft, [link.to], takeOut<"node">(draft, id));
          } else if (target) attach(draft, id, target.id);
          else if (under && under.parent !== cardOf(id)?.parent) attach(draft, id, under.id);
          else move(draft, id, drag.by);
        }
      });
    },
    move(label, steps) {
      edit(label, (draft) => {
        for (const [id, by] of steps) move(draft, id, by);
      });
    },
    endAt: (_from, at) => cardAt(cards, at),
    connect(from, to) {
      if (to.id === from || to.parent === from) return;
      edit("Attach node", (draft) => {
        if (to.id === canvas.root?.id) putAboveRoot(draft, canvas, from);
        else attach(draft, to.id, from, placeAmong(from, centreOf(to.box).x));
        return to.id;
      });
    },
    add(item, { at, from, link } = {}) {
      edit(`Add ${"node" in item ? catalogue.nodes.get(item.node)?.label : "state"}`, (draft) => {
        if (!("node" in item)) throw new Refusal("States live in a machine. Add a machine node, and double-click it.");
        const node = newNode(draft, item.node);
        if (link) return wrapNodes(draft, [link.to], node);
        if (from !== undefined) return addChild(draft, from, node, at && placeAmong(from, at.x));
        putAll(draft, [node], { at });
        return node.id;
      });
    },
    placesOf: () => [],
    paste(draft, clipping, where) {
      const home = { canvas: canvas.state, state: canvas.state };
      const root = graft(draft, clipping, bringVariables(draft, clipping), home);
      const { children = [], states = [], transitions = [] } = root;
      if (transitions.length > 0 && states.length === 0) throw new Refusal("A transition can go only into a machine.");
      const taken = new Set([...indexOf(draft).keys(), ...visitsIn({ root }).map(({ element }) => element.id)]);
      const machine = { id: freeName("machine", (id) => taken.has(id)), type: "machine", states };
      const nodes = states.length > 0 ? [...children, machine] : children;
      setPositions(
        draft,
        nodes.map(({ id }) => [id, undefined]),
      );
      putAll(draft, nodes, where);
      return nodes.map(({ id }) => id);
    },
    remove: (ids) => edit("Delete", (draft) => removeElements(draft, ids)),
  };
}
