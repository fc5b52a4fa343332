import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../schemas/formats/values.ts";
import { catalogue, Refusal, useDocuments } from "../document/index.ts";
import { draftOf, editBehaviour, setPositions } from "./edits/basics.ts";
import { makeRoom } from "./edits/make-room.ts";
import { newNode, setActivity } from "./edits/node-edits.ts";
import { removeAnyState, removeElements } from "./edits/remove.ts";
import { addState, addTransition, moveState } from "./edits/state-edits.ts";
import { STATE_LOOKS, type StateKind } from "./model/looks.ts";
import { type MachineScene, PADDING } from "./model/machine-scene.ts";
import { type Card, cardAt, withDescendants } from "./model/scene.ts";
import { anyStateKey, positionKeyOf } from "./model/state-faces.ts";
import { type Box, inflate, overlaps, type Spot, shift } from "./routing/geometry.ts";
import type { CanvasRules, Drag } from "./rules.ts";
import { type PaletteItem, useGraphSession } from "./session.ts";

const NEW_CARD = { width: 176, height: 70 };
const PITCH = { x: 400, y: 184 };
const ORIGIN = { x: 0, y: 0 };

export function machineRules(path: string, machineId: string, scene: MachineScene): CanvasRules {
  const { cards } = scene;
  const byId = new Map(cards.map((card) => [card.id, card]));
  const originOf = (card: Card | undefined) => (card && scene.origins.get(card.id)) ?? ORIGIN;

  /** The first change to the picture writes down the places that automatic layout chose. */
  const edit = (label: string, recipe: (draft: Behaviour) => unknown) =>
    editBehaviour(path, label, (draft) => {
      setPositions(draft, scene.positions);
      const result = recipe(draft);
      makeRoom(draft, machineId, cards);
      return result;
    });

  function positionIn(parent: Card | undefined, spot: Spot): Point {
    // A card that gains its first state grows round it from where it stands.
    if (parent?.role === "state") return [PADDING.left, parent.box.height + PADDING.top];
    const origin = originOf(parent);
    return [Math.round(spot.x - origin.x), Math.round(spot.y - origin.y)];
  }

  function freeSpot(parent: Card | undefined): Spot {
    const siblings = cards.filter((card) => card.parent === parent?.id);
    const isFree = (box: Box) => !siblings.some((card) => overlaps(inflate(card.box, 64), box));
    for (let at = 0; ; at++) {
      const spot = shift(
        { x: (at % 2) * PITCH.x, y: Math.floor(at / 2) * PITCH.y },
        { x: siblings[0]?.box.x ?? 0, y: siblings[0]?.box.y ?? 0 },
      );
      if (isFree({ ...spot, ...NEW_CARD })) return spot;
    }
  }

  const cornerFor = (parent: Card | undefined, at: Spot | undefined) =>
    at ? { x: at.x - NEW_CARD.width / 2, y: at.y - NEW_CARD.height / 2 } : freeSpot(parent);

  const createState = (
    draft: Behaviour,
    kind: StateKind,
    words: string,
    parent: Card | undefined,
    at: Spot | undefined,
  ) => addState(draft, parent?.id ?? machineId, kind, words, positionIn(parent, cornerFor(parent, at)));

  function add(item: PaletteItem, at?: Spot): void {
    const selected = byId.get(useDocuments.getState().selection.ids[0] ?? "");
    const aimed = at ? cardAt(cards, at) : selected;
    const group = aimed?.role === "group" ? aimed : byId.get(aimed?.parent ?? "");
    if ("node" in item) {
      const label = catalogue.nodes.get(item.node)?.label ?? item.node;
      edit(`Add ${label}`, (draft) => {
        const isOnGroupTitle = at && aimed?.header && at.y < aimed.box.y + aimed.header.height;
        const isOnState = aimed?.role === "state" && (at || (aimed.holds && !draftOf<"state">(draft, aimed.id).do));
        const id = aimed && (isOnState || isOnGroupTitle) ? aimed.id : createState(draft, "plain", label, group, at);
        setActivity(draft, id, newNode(draft, item.node));
        return id;
      });
    } else if (item.state === "any") {
      edit("Add Any state", (draft) => {
        if (byId.has(machineId)) throw new Refusal("This machine has its Any state already.");
        setPositions(draft, [[anyStateKey(machineId), positionIn(undefined, cornerFor(undefined, at))]]);
        return machineId;
      });
    } else {
      const kind = item.state;
      const parent = (at || kind === "history") && aimed?.holds ? aimed : group;
      const id = edit("Add state", (draft) => createState(draft, kind, STATE_LOOKS[kind].label, parent, at));
      if (id) useGraphSession.setState({ renaming: { id, isNew: true } });
    }
  }

  function targetOf({ ids, by, pointer }: Drag): Card | undefined {
    const held = byId.get(ids[0] ?? "");
    if (!held || held.role === "any") return undefined;
    const moving = withDescendants(cards, ids);
    const under = cardAt(cards, pointer, (card) => card.holds && !moving.has(card.id));
    const home = byId.get(held.parent ?? "");
    if (!home || (under && withDescendants(cards, [home.id]).has(under.id))) return under;
    // While it still touches its parent, the parent grows rather than lets go.
    return overlaps(home.box, shift(held.box, by)) ? home : under;
  }

  function drop(drag: Drag): void {
    const target = targetOf(drag);
    const first = byId.get(drag.ids[0] ?? "");
    if (!first) return;
    edit("Move state", (draft) => {
      const changesParent = target?.id !== first.parent;
      for (const card of drag.ids.flatMap((id) => byId.get(id) ?? [])) {
        const moves = changesParent && card.role !== "any";
        if (moves) moveState(draft, card.id, target?.id ?? machineId);
        const parent = moves ? target : byId.get(card.parent ?? "");
        const [x, y] = positionIn(parent, shift(originOf(card), drag.by));
        const among =
          parent?.role === "state" ? { x: originOf(card).x - first.box.x, y: originOf(card).y - first.box.y } : ORIGIN;
        setPositions(draft, [[positionKeyOf(card), [x + among.x, y + among.y]]]);
      }
    });
  }

  return {
    kind: "machine",
    scene,
    add,
    targetOf,
    drop,
    canDrag: () => true,
    connect(from, to, at) {
      const isOnTitle = to?.header && at.y < to.box.y + to.header.height;
      const isOpenSpace = !to || (to.role === "group" && !isOnTitle && withDescendants(cards, [to.id]).has(from));
      edit("Add transition", (draft) => {
        if (to?.role === "any") throw new Refusal("Transitions start from Any state; they cannot lead to it.");
        return addTransition(draft, from, isOpenSpace ? createState(draft, "plain", "State", to, at) : to.id);
      });
    },
    remove: (ids) =>
      edit("Delete", (draft) => {
        if (ids.includes(machineId)) removeAnyState(draft, machineId);
        removeElements(
          draft,
          ids.filter((id) => id !== machineId),
        );
      }),
  };
}
