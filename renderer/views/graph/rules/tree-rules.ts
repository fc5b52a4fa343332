import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { catalogue, plain, Refusal, useDocuments } from "../../../model/document/index.ts";
import { moveBadge } from "../../../model/graph/edits/badge-edits.ts";
import { editBehaviour, freshId, reorder, setPositions, takeOut } from "../../../model/graph/edits/basics.ts";
import { bringVariables, graft } from "../../../model/graph/edits/clipping.ts";
import {
  addChild,
  addLoose,
  addToBackground,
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
import { type Card, cardAt } from "../../../model/graph/scene/scene.ts";
import {
  carriedBy,
  isDecorator,
  isFreeBadge,
  loneBadge,
  stackOf,
  topOf,
  wrappableOf,
} from "../../../model/graph/scene/stacks.ts";
import type { TreeScene } from "../../../model/graph/scene/tree-scene.ts";
import type { CanvasRules, Drag, Link } from "./rules.ts";

const cornerUnder = ({ x, y }: Spot): Point => [Math.round(x - 60), Math.round(y - 20)];

export function treeRules(path: string, canvas: Canvas & { kind: "tree" }, scene: TreeScene): CanvasRules {
  const cardOf = (id: string | undefined) => (id === undefined ? undefined : scene.cardOf(id));
  const baseOf = (card: Card | undefined) => cardOf(card?.stack?.base);
  const cardUnder = (spot: Spot) => cardAt(scene.cardsIn({ ...spot, width: 0, height: 0 }), spot);
  const selected = () => cardOf(useDocuments.getState().selection.ids.at(-1));
  const edit: CanvasRules["edit"] = (label, recipe) => editBehaviour(path, label, recipe);
  /** The way in which siblings follow each other. */
  const axis = scene.direction === "right" ? "y" : "x";
  const childrenOf = (parent: string | undefined) =>
    scene.cards.filter(
      ({ role, stack, isLoose }) => role === "node" && stack?.under === parent && (parent || !isLoose),
    );
  const placeAmong = (parent: string | undefined, spot: Spot, moved?: Card) =>
    childrenOf(parent).filter(({ id, box }) => id !== moved?.id && centreOf(box)[axis] < spot[axis]).length;
  const isCarried = (card: Card, ids: readonly string[]) =>
    carriedBy(scene, scene.cardsIn(card.box, [card.id]), ids).has(card.id);

  function targetOf({ ids, pointer }: Drag): Card | undefined {
    const under = cardUnder(pointer);
    if (!under || isCarried(under, ids)) return undefined;
    if (loneBadge(scene, ids)) return under;
    return baseOf(under)?.holds ? baseOf(under) : undefined;
  }

  function move(draft: Behaviour, card: Card, by: Spot): void {
    const [base = card, parent] = [baseOf(card), card.stack?.under];
    if (topOf(card) === canvas.root?.id) return;
    const moved = shift(base.box, by);
    // It passes a sibling once its leading edge is over that one's middle.
    const leading = shift(centreOf(moved), {
      x: (Math.sign(by.x) * moved.width) / 2,
      y: (Math.sign(by.y) * moved.height) / 2,
    });
    if (parent !== undefined || !card.isLoose) reorder(draft, topOf(card), placeAmong(parent, leading, base));
    else setPositions(draft, [[topOf(card), [Math.round(moved.x), Math.round(moved.y)]]]);
  }

  /** It takes the place of the badge that it is dropped on. On a card, it goes last. */
  function dropBadge(badge: Card, target: Card): void {
    const stack = stackOf(scene, target);
    const isFromAbove = badge.stack?.base === target.stack?.base && badge.box.y < target.box.y;
    const next = stack[stack.findIndex(({ id }) => id === target.id) + 1];
    const wrapped = (isFromAbove || target.isPinned) && next ? next : target;
    edit("Move decorator", (draft) => moveBadge(draft, badge.id, wrapped.id));
  }

  function dropCards(drag: Drag, link: Link | undefined): void {
    const [target, hit, linked] = [targetOf(drag), baseOf(cardUnder(drag.pointer)), cardOf(link?.to)];
    const under = hit && !isCarried(hit, drag.ids) ? hit : undefined;
    const held = new Map(drag.ids.flatMap((id) => cardOf(id) ?? []).map((card) => [topOf(card), card]));
    edit(link ? "Insert node" : "Move node", (draft) => {
      for (const [id, card] of held) {
        const parent = card.stack?.under;
        if (linked) {
          setPositions(draft, [[id, undefined]]);
          wrapNodes(draft, [wrappableOf(scene, linked)], takeOut<"node">(draft, id));
        } else if (target) attach(draft, id, target.id);
        else if (under && under.stack?.under !== parent) attach(draft, id, under.id);
        else if (under?.order) reorder(draft, id, under.order - 1);
        else move(draft, card, drag.by);
      }
    });
  }

  /** The first goes where a new node would, or right after `beside`. The others follow it. */
  function putAll(draft: Behaviour, nodes: BehaviourNode[], { at, beside }: { at?: Spot; beside?: string }): void {
    const near = baseOf(at ? cardUnder(at) : selected());
    let last = beside;
    for (const [place, node] of nodes.entries()) {
      const before = indexOf(draft).get(last ?? "");
      const parent = before?.parent?.kind === "node" ? before.parent.element : undefined;
      const now = canvasInside(plain(draft), canvas.state);
      if (parent && catalogue.nodes.get(parent.type)?.children === "many")
        addChild(draft, parent.id, node, Number(before?.path.at(-1)) + 1);
      else if (before?.path[0] === "background" && !before.parent)
        addToBackground(draft, node, Number(before.path[1]) + 1);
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
    direction: scene.direction,
    foldsToFit: scene.foldsToFit,
    canDrag: (card) => isFreeBadge(card) || topOf(card) !== canvas.root?.id,
    fitsInto({ ids }, link) {
      const [held, linked] = [ids.length === 1 ? cardOf(ids[0]) : undefined, cardOf(link.to)];
      if (!held || !linked || isCarried(linked, ids)) return false;
      if (isFreeBadge(held)) return true;
      // Its badges would have to go between it and its new child.
      return topOf(held) === held.id && (held.parent === undefined || (held.holds && held.parent !== link.from));
    },
    drop(drag, link) {
      const [badge, linked] = [loneBadge(scene, drag.ids), cardOf(link?.to)];
      if (!badge) return dropCards(drag, link);
      const target = targetOf(drag);
      if (linked) edit("Move decorator", (draft) => moveBadge(draft, badge.id, wrappableOf(scene, linked)));
      else if (target) dropBadge(badge, target);
    },
    move(label, steps) {
      edit(label, (draft) => {
        for (const [id, by] of steps) {
          const card = cardOf(id);
          if (card) move(draft, card, by);
        }
      });
    },
    endAt: (_from, at) => baseOf(cardUnder(at)),
    connect(from, to) {
      if (to.stack?.base === from || to.stack?.under === from) return;
      edit("Attach node", (draft) => {
        if (topOf(to) === canvas.root?.id) putAboveRoot(draft, canvas, from);
        else attach(draft, topOf(to), from, placeAmong(from, centreOf(to.box)));
        return to.id;
      });
    },
    add(item, { at, from, link } = {}) {
      edit(`Add ${"node" in item ? catalogue.nodes.get(item.node)?.label : "state"}`, (draft) => {
        if (!("node" in item)) throw new Refusal("States live in a machine. Add a machine node, and double-click it.");
        const node = newNode(draft, item.node);
        if (from !== undefined) return addChild(draft, from, node, at && placeAmong(from, at));
        const wrapped = link ? cardOf(link.to) : at && isDecorator(item.node) && cardUnder(at);
        if (wrapped) return wrapNodes(draft, [wrappableOf(scene, wrapped)], node);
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
      const machine = { id: freshId(draft, "machine"), type: "machine", states };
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
